import BrioPicture
import Foundation

extension View {
  /// Lays views over this one. They are offered its size, and do not affect layout.
  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    wrapped(in: SecondaryElement.self, .init(role: .overlay, view: content(), alignment: alignment))
  }

  /// Lays a view over this one.
  @_disfavoredOverload
  public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
    self.overlay(alignment: alignment) { overlay }
  }

  /// Lays views under this one. They are offered its size, and do not affect layout.
  public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    wrapped(in: SecondaryElement.self, .init(role: .background, view: content(), alignment: alignment))
  }

  /// Lays a view under this one.
  @_disfavoredOverload
  public func background(_ background: some View, alignment: Alignment = .center) -> some View {
    self.background(alignment: alignment) { background }
  }

  /// Shows this view only as far as other views are opaque.
  public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
    wrapped(in: SecondaryElement.self, .init(role: .mask, view: mask(), alignment: alignment))
  }

  /// Shows this view only as far as another is opaque.
  @_disfavoredOverload
  public func mask(_ mask: some View) -> some View { self.mask { mask } }

}

/// A view with others that follow its frame.
private final class SecondaryElement: WrapperElement, ConfigurableElement {
  struct Settings {
    enum Role { case overlay, background, mask }

    let role: Role
    let view: any View
    let alignment: Alignment
  }

  private lazy var secondary = ChildList(owner: self)
  private var role: Settings.Role = .overlay
  private var alignment: Alignment = .center

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    if settings.alignment != alignment { setNeedsLayout() }
    (role, alignment) = (settings.role, settings.alignment)
    secondary.update(settings.view, in: environment)
  }

  override func placeContent() {
    super.placeContent()
    secondary.placeAll(in: frame, alignment: alignment, guides: content.dimensions(for: proposal))
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let primary = content.picture(&moment)
    let other = secondary.picture(&moment)
    guard role != .mask else { return primary.asOneLeaf { Layer($0, mask: Layer.Mask(other)) } }
    var picture = role == .overlay ? primary : other
    picture.append(contentsOf: role == .overlay ? other : primary)
    return picture
  }

  override var subviews: [Element] {
    switch role {
    case .overlay: [content] + secondary.shownElements
    case .background: secondary.shownElements + [content]
    case .mask: [content]
    }
  }

  override var traits: Traits {
    var traits = content.traits
    if traits.spacing == .text, role == .background { traits.spacing = .standard }
    return traits
  }
}
