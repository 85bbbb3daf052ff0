import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Has the size of its content, but places it in a frame that takes in the unsafe edges.
final class ReachingElement: WrapperElement, ConfigurableElement {
  private var edges: Edge.Set = []
  private var area: SafeArea?

  func configure(_ edges: Edge.Set, in _: EnvironmentValues) {
    if edges != self.edges { setNeedsLayout() }
    self.edges = edges
  }

  override func placeContent() {
    let reach = directed(safeAreaInsets).keeping(edges)
    guard reach != EdgeInsets() else {
      setContentSafeArea(safeArea)
      return super.placeContent()
    }
    area = .make(
      inner: frame.inset(by: directed(reach), times: -1), outer: frame.inset(by: safeAreaInsets, times: -1),
      reusing: area)
    setContentSafeArea(area)
    let bounds = frame.inset(by: reach, times: -1)
    let offer = ProposedViewSize(
      width: reach[.horizontal] > 0 ? bounds.width : proposal.width,
      height: reach[.vertical] > 0 ? bounds.height : proposal.height)
    // Content that does not grow goes to the edge that has opened, or stays between two.
    func share(_ before: CGFloat, _ after: CGFloat) -> CGFloat {
      (before > 0) == (after > 0) ? 0.5 : before > 0 ? 0 : 1
    }
    let anchor = UnitPoint(x: share(reach.leading, reach.trailing), y: share(reach.top, reach.bottom))
    content.place(at: anchor.origin(of: content.size(for: offer), pinnedAt: anchor.point(in: bounds)), proposal: offer)
  }
}

/// Pads its content, and makes the padding part of the unsafe area. A bar at one edge decides that edge's padding.
final class InsetElement: WrapperElement, ConfigurableElement {
  struct Bar {
    let view: any View
    let edge: Edge
    let alignment: Alignment
    let gap: CGFloat
  }

  struct Settings {
    var padding = EdgeInsets()
    var bar: Bar?
    /// Whether the safe area around the element is left out.
    var startsAfresh: Bool = false
  }

  private lazy var bars = ChildList(owner: self)
  private var settings = Settings()
  private var area: SafeArea?

  func configure(_ new: Settings, in environment: EnvironmentValues) {
    let old = settings
    settings = new
    if (new.padding, new.bar?.edge, new.bar?.alignment, new.bar?.gap)
      != (old.padding, old.bar?.edge, old.bar?.alignment, old.bar?.gap)
    {
      setNeedsLayout()
    }
    if let bar = new.bar { bars.update(bar.view, in: environment) }
  }

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    let padding = padding(for: proposal)
    return ProposedViewSize(
      width: proposal.width.map { max($0 - padding[.horizontal], 0) },
      height: proposal.height.map { max($0 - padding[.vertical], 0) })
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let (size, padding) = (super.measure(proposal), padding(for: proposal))
    return CGSize(width: size.width + padding[.horizontal], height: size.height + padding[.vertical])
  }

  override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    let padding = padding(for: proposal)
    return super.explicitAlignment(key, proposal: proposal).map {
      $0 + (key.axis == .horizontal ? padding.leading : padding.top)
    }
  }

  override func placeContent() {
    if let bar = settings.bar {
      setContentSafeArea(safeArea)
      bars.placeAll(in: frame, alignment: bar.alignment)
    }
    let padding = padding(for: proposal)
    let outer = settings.startsAfresh ? frame : frame.inset(by: safeAreaInsets, times: -1)
    area = .make(inner: frame.inset(by: directed(padding)), outer: outer, reusing: area)
    setContentSafeArea(area)
    content.place(at: frame.inset(by: padding).origin, proposal: contentProposal(for: proposal))
  }

  override func draw(_ moment: inout Moment) -> Picture {
    var picture = content.picture(&moment)
    if settings.bar != nil { picture.append(contentsOf: bars.picture(&moment)) }
    return picture
  }

  override var subviews: [Element] { [content] + (settings.bar == nil ? [] : bars.shownElements) }

  private func padding(for proposal: ProposedViewSize) -> EdgeInsets {
    guard let bar = settings.bar, let size = bars.elements.first?.size(for: proposal) else { return settings.padding }
    let thickness = bar.edge == .top || bar.edge == .bottom ? size.height : size.width
    return EdgeInsets(Edge.Set(bar.edge), thickness > 0 ? thickness + bar.gap : 0)
  }
}
