import BrioClock
import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Lays out, moves and clips a scroll view's content. Layout sees the offset of each frame, so that lazy stacks and
/// geometry readers keep up.
final class ScrollElement: Element, ConfigurableElement {
  struct Settings {
    let axes: Axis.Set
    let showsIndicators: Bool
    let content: any View
  }

  /// Faster than this, in points a second, a touch stops the content and does not reach it.
  private static let catchingSpeed: CGFloat = 100

  private(set) var axes: [Axis] = []
  private(set) var options = ScrollOptions()
  /// Horizontal, then vertical.
  private var tracks = [ScrollTrack(), ScrollTrack()]
  /// Whether the viewer, and not code, made the last move.
  var isPositionedByUser: Bool = false
  var isDragging: Bool = false
  var wheelRest: StageClock.Event?
  /// How far it shows its content beyond its frame, under bars. Leading is left.
  private(set) var insets = EdgeInsets() { didSet { if insets != oldValue { setNeedsDisplay() } } }
  private var area: SafeArea?
  private lazy var children = ChildList(owner: self)
  private var content: (view: any View, environment: EnvironmentValues)?
  /// The size that the content has been told of.
  private var container: CGSize?
  private var indicators = ScrollIndicators()
  private var awaitsFrame: Bool = false

  subscript(axis: Axis) -> ScrollTrack { tracks[Int(axis.rawValue)] }
  var offset: CGPoint { CGPoint(x: self[.horizontal].offset, y: self[.vertical].offset) }
  /// The way to the right or the left in which its content goes on.
  var forward: CGFloat { isRightToLeft ? -1 : 1 }
  var phase: ScrollPhase { isDragging ? .interacting : tracks.map(\.phase).first(where: { $0 != .idle }) ?? .idle }

  var geometry: ScrollGeometry {
    ScrollGeometry(
      contentOffset: CGPoint(x: offset.x - insets.leading, y: offset.y - insets.top),
      contentSize: children.elements.first?.frame.size ?? .zero, containerSize: frame.size, contentInsets: insets)
  }

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    let newAxes = Axis.allCases.filter(settings.axes.includes)
    if newAxes != axes { setNeedsLayout() }
    axes = newAxes
    options = environment.scrollOptions
    for index in tracks.indices { tracks[index].bounces = options.bounces && graph.controlAppearance.scrollViewsBounce }
    options.enclosingAxes.formUnion(settings.axes)
    if !environment.isEnabled { options.isDisabled = true }
    if options.isDisabled { graph.input.arena.withdraw(self) }
    indicators.axes = settings.showsIndicators ? axes.filter { !options.hiddenIndicators.includes($0) } : []
    indicators.color = Color.primary.rgba(in: environment)
    content = (settings.content, environment)
    showContent()
    setNeedsDisplay()
  }

  override func presenceDidChange() {
    if !isPresent { graph.input.arena.withdraw(self) }
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let size = children.elements.first?.size(for: offer(proposal)) ?? .zero
    return CGSize(
      width: axes.contains(.horizontal) ? proposal.width ?? size.width : size.width,
      height: axes.contains(.vertical) ? proposal.height ?? size.height : size.height)
  }

  override func placeContent() {
    let size = CGSize(
      width: proposal.width?.finite ?? frame.width, height: proposal.height?.finite ?? frame.height)
    insets = safeAreaInsets
    area = safeArea?.opening(axes, reusing: area)
    setContentSafeArea(area)
    if container != size {
      container = size
      showContent()
    }
    if !children.elements.isEmpty { children.place(0, at: frame.origin, proposal: offer(proposal)) }
    change(along: Axis.allCases) { track, axis in
      let length = axes.contains(axis) ? children.elements.first?.frame.size[axis] ?? 0 : 0
      let before = track
      track.fit(content: length, viewport: frame.size[axis], transaction: transaction, time: graph.time)
      // It keeps to its anchor as the content grows, until it is scrolled away.
      guard let share = options.startAnchor?[axis], before.phase == .idle,
        abs(before.offset - share * before.limit) < 0.5
      else { return }
      track.move(to: share * track.limit, transaction: transaction, time: graph.time)
    }
    tellBars()
  }

  override func draw(_ moment: inout Moment) -> Picture {
    var picture = Picture(Layer(children.picture(&moment), transform: .translation(-forward * offset.x, -offset.y)))
    if options.clips { picture = Picture(Layer(picture, clip: Layer.Clip(Outline(rect: Rect(window(&moment)))))) }
    picture.append(contentsOf: indicators.picture(of: self, in: presentedFrame(&moment), &moment))
    return picture
  }

  override var settledTransform: Homography? { Homography(.translation(-forward * offset.x, -offset.y)) }

  override func presentedTransform(_ moment: inout Moment) -> Homography? {
    Homography(
      .translation(
        -forward * self[.horizontal].state(at: moment.time).offset, -self[.vertical].state(at: moment.time).offset))
  }

  override func admits(_ point: CGPoint, _ moment: inout Moment) -> Bool { !options.clips || covers(point, &moment) }
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { window(&moment).contains(point) }
  override var catchesTouches: Bool { tracks.contains { abs($0.state(at: graph.time).velocity) > Self.catchingSpeed } }

  /// The one way in which the offset changes. By default it is along each axis that scrolls.
  func change(along chosen: [Axis]? = nil, _ body: (inout ScrollTrack, Axis) -> Void) {
    let before = (offset, phase)
    for axis in chosen ?? axes {
      var track = self[axis]
      body(&track, axis)
      tracks[Int(axis.rawValue)] = track
    }
    if offset != before.0, isPositionedByUser { indicators.lastMove = graph.time }
    if (offset, phase) != before { didChange() }
    guard !awaitsFrame, phase == .decelerating || phase == .animating else { return }
    awaitsFrame = true
    graph.onNextFrame { [weak self, graph] in
      self?.awaitsFrame = false
      self?.change { track, _ in track.advance(to: graph.time) }
    }
  }

  /// Redraws, and has those that watch layout look again.
  func didChange() {
    tellBars()
    setNeedsDisplay()
    graph.placeAgain {}
  }

  /// Brings a point of the target to the same point of the frame or, with no anchor, moves just enough to show it.
  func reveal(_ target: Element, anchor: UnitPoint?) {
    let place = mirrored(
      CGRect(target.toStage.then(toStage.inverse ?? Homography(.identity)).apply(Rect(target.frame))))
    isPositionedByUser = false
    change { track, axis in
      let inner = frame.inset(by: options.margins)
      let start = place.origin[axis] - inner.origin[axis]
      let excess = place.size[axis] - inner.size[axis]
      let shift =
        anchor.map { start + excess * $0[axis] } ?? (start < 0 ? start : max(min(start + excess, start), 0))
      track.move(to: track.offset + shift, transaction: transaction, time: graph.time)
    }
  }

  /// Nil leaves an axis as it is.
  func scroll(toX x: CGFloat?, y: CGFloat?) {
    isPositionedByUser = false
    change { track, axis in
      if let target = axis == .horizontal ? x : y { track.move(to: target, transaction: transaction, time: graph.time) }
    }
  }

  private func window(_ moment: inout Moment) -> CGRect {
    presentedFrame(&moment).inset(by: insets, times: -1)
  }

  private func tellBars() {
    guard axes.contains(.vertical), isPresent, let environment = content?.environment else { return }
    if insets.top > 0 { environment.scrolledUnderTopBar?.value = offset.y }
    if insets.bottom > 0, node?.isVisible == true {
      environment.isScrolledUnderBottomBar?.value = offset.y < self[.vertical].limit - 1
    }
  }

  private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
    ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width, height: axes.contains(.vertical) ? nil : proposal.height
    )
  }

  private func showContent() {
    guard var (view, environment) = content else { return }
    environment.containerSize = CGRect(size: container ?? environment.containerSize).inset(by: options.margins).size
    environment.scrollOptions = ScrollOptions(
      isDisabled: options.isDisabled, hiddenIndicators: options.hiddenIndicators, enclosingAxes: options.enclosingAxes)
    if axes.contains(.vertical) { (environment.scrolledUnderTopBar, environment.isScrolledUnderBottomBar) = (nil, nil) }
    let views = AnyView(view)
    view = VStack { views }.padding(options.margins)
    children.update(view, in: environment)
  }
}

extension Element {
  final var enclosingScrollView: ScrollElement? {
    lineage.dropFirst().lazy.compactMap { $0 as? ScrollElement }.first { _ in true }
  }
}

extension Axis.Set {
  func includes(_ axis: Axis) -> Bool { rawValue & (1 << axis.rawValue) != 0 }
}

extension UnitPoint {
  package subscript(axis: Axis) -> CGFloat { axis == .horizontal ? x : y }
}
