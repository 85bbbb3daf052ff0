import Foundation

/// Something that is laid out and drawn. Frames are in the coordinates of the stage, before any effect moves them, so
/// each element can animate to its new place under its own transaction.
@MainActor
class Element {
  let graph: ViewGraph
  let scope: TransactionScope?
  private(set) weak var node: Node?
  private var parentLink: Link?
  /// What its children find it by.
  private var link: Link?
  /// Where layout has put it, which is where an animation will end.
  private(set) var frame: CGRect = .zero
  /// What it was offered when it was placed.
  private(set) var proposal: ProposedViewSize = .unspecified
  private(set) var needsPlacement: Bool = true
  private(set) var hasBeenPlaced: Bool = false
  /// The view trees that it shows besides any content that it wraps.
  var childLists: [ChildList] = []
  /// Whether the layout around it depends on a guide from inside it.
  var hasGivenGuide: Bool = false
  /// Makes `presentedFrame` valid even if it does not draw in its frame.
  var keepsPresentedFrame: Bool = false
  var observation: ObservationLease?
  private var awaitsPlacement: Bool = false
  private var animatedFrame: Animated<Vector4> = Animated()
  private var sizes: [(proposal: ProposedViewSize, size: CGSize)] = []
  private var cachedPicture: Picture?

  required init(node: Node) {
    graph = node.graph
    scope = node.scope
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
  final var parent: Element? {
    get { parentLink?.element }
    set {
      if let newValue, newValue.link == nil { newValue.link = Link(newValue) }
      parentLink = newValue?.link
    }
  }

  // MARK: To override

  /// By default it takes all that is offered.
  func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
  /// Whether `measure` answers this offer without regard to the content.
  func hasOwnSize(for proposal: ProposedViewSize) -> Bool { false }
  /// Places the elements inside, now that `frame` and `proposal` are set.
  func placeContent() {}
  /// The position of a guide that it or something inside it sets, from its own top left.
  func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? { nil }
  func draw(_ moment: inout Moment) -> Picture { Picture() }
  /// False saves animating the frame of an element whose `draw` does not use it.
  var drawsInItsFrame: Bool { true }
  var traits: Traits { Traits() }
  /// The axis of the stack that its children are in, for spacers and dividers.
  var stackAxis: Axis? { nil }
  /// How it moves what it draws, once animations have ended.
  var settledTransform: Homography? { nil }
  func presentedTransform(_ moment: inout Moment) -> Homography? { settledTransform }
  /// The name of the coordinate space that its frame defines.
  var coordinateSpaceName: AnyHashable? { nil }

  /// The elements inside that input can reach, from back to front.
  var subviews: [Element] { childLists.flatMap(\.shownElements) }
  /// False if input passes it by, with all that is inside it.
  var isReachable: Bool { true }
  /// True if it keeps touches from its subviews.
  var catchesTouches: Bool { false }
  /// False if neither it nor its subviews can be touched at a point.
  func admits(_ point: CGPoint, _ moment: inout Moment) -> Bool { true }
  /// Whether it can itself be touched at a point.
  func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool {
    drawsInItsFrame && presentedFrame(&moment).contains(point)
  }

  func unmount() {
    for list in childLists { list.unmount() }
    observation?.end()
  }

  // MARK: Layout

  final var transaction: Transaction { scope?.transaction ?? graph.transaction }

  final func size(for proposal: ProposedViewSize) -> CGSize {
    for entry in sizes where entry.proposal == proposal { return entry.size }
    let measured: CGSize = measure(proposal)
    let size: CGSize = CGSize(
      width: measured.width > 0 ? measured.width : 0, height: measured.height > 0 ? measured.height : 0)
    if sizes.count == 12 { sizes.removeFirst() }
    sizes.append((proposal, size))
    return size
  }

  final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(size: size(for: proposal), element: self, proposal: proposal)
  }

  /// Puts its top left corner at `origin`, with the size that it chooses for the proposal.
  final func place(at origin: CGPoint, proposal: ProposedViewSize) {
    let newFrame: CGRect = CGRect(origin: origin.finite, size: size(for: proposal).finite)
    guard needsPlacement || newFrame != frame || proposal != self.proposal else { return }
    frame = newFrame
    self.proposal = proposal
    needsPlacement = false
    hasBeenPlaced = true
    if drawsInItsFrame || keepsPresentedFrame { animate(&animatedFrame, to: Vector4(newFrame)) }
    placeContent()
  }

  /// Its size may have changed.
  final func setNeedsLayout() {
    guard !needsPlacement || !sizes.isEmpty else { return }
    needsPlacement = true
    sizes.removeAll(keepingCapacity: true)
    parent?.childNeedsLayout()
  }

  /// Its own size stays as it is if `hasOwnSize` says so for every offer, and then nothing around it need be laid out.
  func childNeedsLayout() {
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
  final func picture(_ moment: inout Moment) -> Picture {
    if let cachedPicture { return cachedPicture }
    var own: Moment = Moment(time: moment.time)
    let picture: Picture = draw(&own)
    if own.isMoving { moment.isMoving = true } else { cachedPicture = picture }
    return picture
  }

  final func setNeedsDisplay() {
    guard cachedPicture.take() != nil else { return }
    parent?.setNeedsDisplay()
  }

  /// Has another picture take the place of its own while `body` runs.
  final func withStandIn<Result>(_ picture: Picture, _ body: () -> Result) -> Result {
    let own: Picture? = cachedPicture
    cachedPicture = picture
    parent?.setNeedsDisplay()
    defer {
      cachedPicture = own
      parent?.setNeedsDisplay()
    }
    return body()
  }

  /// The frame as it is shown, partway through any animation.
  final func presentedFrame(_ moment: inout Moment) -> CGRect { moment.sample(animatedFrame).rect }

  /// Changes a value, under the animation in effect, and redraws if it is new.
  final func animate<Value>(_ animated: inout Animated<Value>, to target: Value) {
    guard animated.target != target else { return }
    animated.set(target, transaction: transaction, time: graph.time)
    setNeedsDisplay()
  }
}
