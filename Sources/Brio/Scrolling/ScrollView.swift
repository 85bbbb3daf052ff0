import Foundation

/// A window onto content that may be larger than it. It is moved by a `ScrollViewProxy`; no input reaches a stage.
public struct ScrollView<Content: View>: View {
  public var axes: Axis.Set
  /// Indicators show only under a finger.
  public var showsIndicators: Bool
  public var content: Content

  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.showsIndicators = showsIndicators
    self.content = content()
  }

  public var body: some View { ElementView(ScrollElement.self, (axes, content)).coordinateSpace(.scrollView) }
}

/// When a scroll view shows its indicators.
public enum ScrollIndicatorVisibility: Hashable, Sendable {
  case automatic, visible, hidden, never
}

/// Where a scroll view comes to rest after a flick.
public enum ScrollTargetBehavior: Hashable, Sendable {
  case paging, viewAligned
}

/// Which part of a scroll view margins apply to.
public enum ContentMarginPlacement: Hashable, Sendable {
  case automatic, scrollContent
}

extension EnvironmentValues {
  private enum ScrollClipKey: EnvironmentKey { static var defaultValue: Bool { true } }
  private enum MarginsKey: EnvironmentKey { static var defaultValue: EdgeInsets { EdgeInsets() } }

  fileprivate var clipsScrollViews: Bool {
    get { self[ScrollClipKey.self] }
    set { self[ScrollClipKey.self] = newValue }
  }

  fileprivate var contentMargins: EdgeInsets {
    get { self[MarginsKey.self] }
    set { self[MarginsKey.self] = newValue }
  }
}

extension View {
  /// Lets the content of scroll views show beyond their frames.
  public func scrollClipDisabled(_ disabled: Bool = true) -> some View { environment(\.clipsScrollViews, !disabled) }

  /// Adds space around the content of scroll views.
  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  )
    -> some View
  {
    environment(\.contentMargins, EdgeInsets(edges, length ?? 0))
  }

  /// Adds space around the content of scroll views.
  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }
}

/// These matter only under a finger, so they draw the view untouched, with a warning.
extension View {
  public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
    -> some View
  {
    awaitingInput()
  }

  public func scrollDisabled(_ disabled: Bool) -> some View { awaitingInput() }
  public func scrollTargetLayout(isEnabled: Bool = true) -> some View { awaitingInput() }
  public func scrollTargetBehavior(_ behavior: ScrollTargetBehavior) -> some View { awaitingInput() }
}

final class ScrollElement: Element, ConfigurableElement {
  private lazy var children: ChildList = ChildList(owner: self)
  private var axes: Axis.Set = .vertical
  private var content: (view: any View, environment: EnvironmentValues)?
  /// The size that the content has been told of.
  private var container: CGSize?
  private var offset: Animated<CGPoint.AnimatableData> = Animated()

  func configure(_ settings: (axes: Axis.Set, content: any View), in environment: EnvironmentValues) {
    if settings.axes != axes { setNeedsLayout() }
    axes = settings.axes
    content = (settings.content, environment)
    showContent()
    setNeedsDisplay()
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let size: CGSize = children.elements.first?.size(for: offer(proposal)) ?? .zero
    return CGSize(
      width: axes.contains(.horizontal) ? proposal.width ?? size.width : size.width,
      height: axes.contains(.vertical) ? proposal.height ?? size.height : size.height)
  }

  override func placeContent() {
    let size: CGSize = CGSize(
      width: proposal.width?.finite ?? frame.width, height: proposal.height?.finite ?? frame.height)
    if container != size {
      container = size
      showContent()
    }
    if !children.elements.isEmpty { children.place(0, at: frame.origin, proposal: offer(proposal)) }
    scroll(to: settledOffset)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let shift: CGPoint.AnimatableData = moment.sample(offset)
    let moved: Picture = Picture(Layer(children.picture(&moment), transform: .translation(-shift.first, -shift.second)))
    guard content?.environment.clipsScrollViews == true else { return moved }
    return Picture(Layer(moved, clip: Layer.Clip(Outline(rect: Rect(presentedFrame(&moment))))))
  }

  override var settledTransform: Homography? { Homography(.translation(-settledOffset.x, -settledOffset.y)) }

  /// Brings a point of the target to the same point of the frame or, with no anchor, moves just enough to show it.
  func reveal(_ target: Element, anchor: UnitPoint?) {
    let place: CGRect = localFrame(of: target)
    func shift(_ axis: Axis) -> CGFloat {
      let start: CGFloat = place.origin[axis]
      let excess: CGFloat = place.size[axis] - frame.size[axis]
      guard let anchor else { return start < 0 ? start : max(min(start + excess, start), 0) }
      return start + excess * (axis == .horizontal ? anchor.x : anchor.y)
    }
    scroll(to: CGPoint(x: settledOffset.x + shift(.horizontal), y: settledOffset.y + shift(.vertical)))
  }

  /// Nil leaves an axis as it is.
  func scroll(toX x: CGFloat?, y: CGFloat?) { scroll(to: CGPoint(x: x ?? settledOffset.x, y: y ?? settledOffset.y)) }

  var geometry: ScrollGeometry {
    ScrollGeometry(
      contentOffset: settledOffset, contentSize: children.elements.first?.frame.size ?? .zero, containerSize: frame.size
    )
  }

  private var settledOffset: CGPoint { offset.target.map { CGPoint(x: $0.first, y: $0.second) } ?? .zero }

  private func scroll(to point: CGPoint) {
    let size: CGSize = children.elements.first?.frame.size ?? .zero
    func clamped(_ axis: Axis) -> CGFloat { max(min(point[axis].finite, size[axis] - frame.size[axis]), 0) }
    animate(&offset, to: AnimatablePair(clamped(.horizontal), clamped(.vertical)))
  }

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width, height: axes.contains(.vertical) ? nil : proposal.height
    )
  }

  private func showContent() {
    guard var (view, environment) = content else { return }
    let margins: EdgeInsets = environment.contentMargins
    let outer: CGSize = container ?? environment.containerSize
    environment.containerSize = CGSize(
      width: outer.width - margins.leading - margins.trailing, height: outer.height - margins.top - margins.bottom)
    environment.contentMargins = EdgeInsets()
    let views: AnyView = AnyView(view)
    view = VStack { views }.padding(margins)
    children.update(view, in: environment)
  }
}
