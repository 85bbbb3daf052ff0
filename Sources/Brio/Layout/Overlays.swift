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

  /// Covers this view with a style.
  public func overlay(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    overlay(style, in: Rectangle())
  }

  /// Lays a filled shape over this view.
  public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
    overlay { shape.fill(style, style: fillStyle) }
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

  /// Fills the space behind this view with a style.
  public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background(style, in: Rectangle())
  }

  /// Fills the space behind this view with the background style.
  public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View { background(BackgroundStyle()) }

  /// Lays a filled shape under this view.
  public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle())
    -> some View
  {
    background { shape.fill(style, style: fillStyle) }
  }

  /// Lays a shape, filled with the background style, under this view.
  public func background(in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
    background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
  }

  /// Shows this view only as far as other views are opaque.
  public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
    wrapped(in: SecondaryElement.self, .init(role: .mask, view: mask(), alignment: alignment))
  }

  /// Shows this view only as far as another is opaque.
  @_disfavoredOverload
  public func mask(_ mask: some View) -> some View { self.mask { mask } }

  /// Draws a line just inside the view's edges.
  public func border(_ content: some ShapeStyle, width: CGFloat = 1) -> some View {
    overlay { Rectangle().strokeBorder(content, lineWidth: width) }
  }
}

/// A view with others that follow its frame.
private final class SecondaryElement: WrapperElement, ConfigurableElement {
  struct Settings {
    enum Role { case overlay, background, mask }

    let role: Role
    let view: any View
    let alignment: Alignment
  }

  private lazy var secondary: ChildList = ChildList(owner: self)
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
    let primary: Picture = content.picture(&moment)
    let other: Picture = secondary.picture(&moment)
    guard role != .mask else { return primary.asOneLeaf { Layer($0, mask: Layer.Mask(other)) } }
    var picture: Picture = role == .overlay ? primary : other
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
    var traits: Traits = content.traits
    if traits.spacing == .text, role == .background { traits.spacing = .standard }
    return traits
  }
}
