import BrioGeometry
import BrioPicture
import Foundation

/// Something that is laid out and drawn. Frames are in the coordinates of the stage, before any effect moves them, so
/// each element can animate to its new place under its own transaction.
@MainActor
@_spi(Engine) open class Element {
  package let graph: ViewGraph
  package let scope: TransactionScope?
  package private(set) weak var node: Node?
  private var parentLink: Link?
  /// What its children find it by.
  private var link: Link?
  /// Where layout has put it, which is where an animation will end.
  package private(set) var frame: CGRect = .zero
  /// What it was offered when it was placed.
  package private(set) var proposal: ProposedViewSize = .unspecified
  /// That of its parent, when it was placed.
  package private(set) var safeArea: SafeArea?
  /// That of the elements inside. It starts as `safeArea`, and `placeContent` may change it.
  package private(set) var contentSafeArea: SafeArea?
  package private(set) var needsPlacement: Bool = true
  package private(set) var hasBeenPlaced: Bool = false
  /// False once its view has been removed, though a transition may still show it.
  package private(set) var isPresent: Bool
  /// The view trees that it shows besides any content that it wraps.
  package var childLists: [ChildList] = []
  /// Whether the layout around it depends on a guide from inside it.
  var hasGivenGuide: Bool = false
  /// Makes `presentedFrame` valid even if it does not draw in its frame.
  package var keepsPresentedFrame: Bool = false
  var observation: ObservationLease?
  private var awaitsPlacement: Bool = false
  private var animatedFrame = Animated<Vector4>()
  private var sizes: [(proposal: ProposedViewSize, size: CGSize)] = []
  private var cachedPicture: Picture?

  public required init(node: Node) {
    graph = node.graph
    scope = node.scope
    isPresent = node.isPresent
    self.node = node
  }

  deinit { link?.element = nil }

  /// A weak reference that the element clears itself. A real one would move the element's reference count to a side
  /// table, and that cost a fifth of the time to draw a large scene.
  private final class Link: @unchecked Sendable {
    unowned(unsafe) var element: Element?
    init(_ element: Element) { self.element = element }
  }

  /// Nil once the parent has been freed.
  package final var parent: Element? {
    get { parentLink?.element }
    set {
      if let newValue, newValue.link == nil { newValue.link = Link(newValue) }
      parentLink = newValue?.link
    }
  }

  // MARK: To override

  /// By default it takes all that is offered.
  open func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
  /// Whether `measure` answers this offer without regard to the content.
  open func hasOwnSize(for proposal: ProposedViewSize) -> Bool { false }
  /// Places the elements inside, now that `frame` and `proposal` are set.
  open func placeContent() {}
  /// The position of a guide that it or something inside it sets, from its own top left.
  open func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? { nil }
  open func draw(_ moment: inout Moment) -> Picture { Picture() }
  /// False saves animating the frame of an element whose `draw` does not use it.
  open var drawsInItsFrame: Bool { true }
  /// False if its children's places have no leading side.
  open var mirrorsChildren: Bool { true }
  open var traits: Traits { Traits() }
  /// The innermost `transition` modifier on it.
  var transitionModifier: TransitionElement? { nil }
  /// The node of the view that it stands for, inside all modifiers.
  package var origin: Node? { node }
  /// The axis of the stack that its children are in, for spacers and dividers.
  open var stackAxis: Axis? { nil }
  /// How it moves what it draws, once animations have ended.
  open var settledTransform: Homography? { nil }
  open func presentedTransform(_ moment: inout Moment) -> Homography? { settledTransform }
  /// The name of the coordinate space that its frame defines.
  var coordinateSpaceName: AnyHashable? { nil }

  /// The elements inside that input can reach, from back to front.
  open var subviews: [Element] { childLists.flatMap(\.shownElements) }
  /// False if input passes it by, with all that is inside it.
  open var isReachable: Bool { true }
  /// True if it keeps touches from its subviews.
  open var catchesTouches: Bool { false }
  /// False if neither it nor its subviews can be touched at a point.
  open func admits(_ point: CGPoint, _ moment: inout Moment) -> Bool { true }
  /// Whether it can itself be touched at a point.
  open func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool {
    drawsInItsFrame && presentedFrame(&moment).contains(point)
  }

  open func presenceDidChange() {}

  open func unmount() {
    setPresent(false)
    for list in childLists { list.unmount() }
    observation?.end()
  }

  final func setPresent(_ isPresent: Bool) {
    guard isPresent != self.isPresent else { return }
    self.isPresent = isPresent
    for list in childLists { list.host.setPresent(isPresent) }
    presenceDidChange()
  }

  // MARK: Layout

  package final var transaction: Transaction { scope?.transaction ?? graph.transaction }

  package final func size(for proposal: ProposedViewSize) -> CGSize {
    for entry in sizes where entry.proposal == proposal { return entry.size }
    let measured = measure(proposal)
    let size = CGSize(
      width: measured.width > 0 ? measured.width : 0, height: measured.height > 0 ? measured.height : 0)
    if sizes.count == 12 { sizes.removeFirst() }
    sizes.append((proposal, size))
    return size
  }

  package final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(size: size(for: proposal), element: self, proposal: proposal)
  }

  /// Puts its top left corner at `origin`, with the size that it chooses for the proposal.
  package final func place(at origin: CGPoint, proposal: ProposedViewSize) {
    var newFrame = CGRect(origin: origin.finite, size: size(for: proposal).finite)
    if graph.hasRightToLeftViews, let parent { newFrame = parent.mirrored(newFrame) }
    let area = graph.hasSafeArea ? parent?.contentSafeArea : nil
    guard needsPlacement || newFrame != frame || proposal != self.proposal || area !== safeArea else { return }
    frame = newFrame
    self.proposal = proposal
    if graph.hasSafeArea { (safeArea, contentSafeArea) = (area, area) }
    needsPlacement = false
    hasBeenPlaced = true
    if drawsInItsFrame || keepsPresentedFrame {
      animate(&animatedFrame, to: Vector4(graph.pixelsPerPoint.map(newFrame.rounded) ?? newFrame))
    }
    placeContent()
  }

  /// For `placeContent`, before it places anything.
  package final func setContentSafeArea(_ area: SafeArea?) {
    contentSafeArea = area
    if area != nil { graph.hasSafeArea = true }
  }

  /// Its size may have changed.
  package final func setNeedsLayout() {
    guard !needsPlacement || !sizes.isEmpty else { return }
    needsPlacement = true
    sizes.removeAll(keepingCapacity: true)
    parent?.childNeedsLayout()
  }

  /// Its own size stays as it is if `hasOwnSize` says so for every offer, and then nothing around it need be laid out.
  open func childNeedsLayout() {
    guard !needsPlacement, !hasGivenGuide, sizes.allSatisfy({ hasOwnSize(for: $0.proposal) }) else {
      return setNeedsLayout()
    }
    guard !awaitsPlacement else { return }
    awaitsPlacement = true
    graph.placeAgain { [self] in
      awaitsPlacement = false
      if !needsPlacement { placeContent() }
    }
  }

  // MARK: Drawing

  /// What it draws. A picture in which nothing is moving is kept until something changes.
  package final func picture(_ moment: inout Moment) -> Picture {
    if let cachedPicture { return cachedPicture }
    var own = Moment(time: moment.time)
    let picture = draw(&own)
    if own.isMoving { moment.isMoving = true } else { cachedPicture = picture }
    return picture
  }

  package final func setNeedsDisplay() {
    guard cachedPicture.take() != nil else { return }
    parent?.setNeedsDisplay()
  }

  /// Has another picture take the place of its own while `body` runs.
  package final func withStandIn<Result>(_ picture: Picture, _ body: () -> Result) -> Result {
    let own = cachedPicture
    cachedPicture = picture
    parent?.setNeedsDisplay()
    defer {
      cachedPicture = own
      parent?.setNeedsDisplay()
    }
    return body()
  }

  /// The frame as it is shown, partway through any animation.
  package final func presentedFrame(_ moment: inout Moment) -> CGRect { moment.sample(animatedFrame).rect }

  /// Changes a value, under the animation in effect, and redraws if it is new.
  package final func animate<Value>(_ animated: inout Animated<Value>, to target: Value) {
    guard animated.target != target else { return }
    animated.set(target, transaction: transaction, time: graph.time)
    setNeedsDisplay()
  }
}
