import Foundation

/// Takes a stage's input to the views that it is meant for.
@MainActor
final class InputRouter {
  let focus: Focus = Focus()
  let arena: GestureArena
  private(set) var marks: TouchMarks = TouchMarks()
  private let clock: StageClock
  private var contact: Contact?
  private var contactCount: Int = 0
  private var hovered: [HoverElement] = []
  /// Where the pointer hovers.
  private var pointer: CGPoint?
  /// Until some view has asked about hovering, no time is spent on it.
  fileprivate var isHoverWanted: Bool = false

  init(clock: StageClock) {
    self.clock = clock
    arena = GestureArena(clock: clock)
  }

  func send(_ event: InputEvent, root: Element?) {
    guard let root else { return }
    func path(to point: CGPoint) -> [Element] { root.path(to: point, at: clock.now) ?? [] }
    switch event {
    case .down(let point):
      focus.hideRing()
      begin(at: point, isPinch: false, path: path(to: point))
    case .move(let point):
      if contact == nil || pointer != nil { pointer = point }
      moveFinger(to: point, in: root.graph)
    case .up(let point):
      moveFinger(to: point, in: root.graph)
      if contact?.pinch == nil { lift() }
    case .pinch(let centre, let scale, let radians):
      if contact?.pinch == nil { begin(at: centre, isPinch: true, path: path(to: centre)) }
      contact?.pinch = (scale, radians)
      contact?.move(to: centre, time: clock.now)
      report()
    case .pinchEnd:
      if contact?.pinch != nil { lift() }
    case .leave:
      pointer = nil
    case .scroll(let point, let amount):
      ScrollElement.turnWheel(by: amount, over: path(to: point).compactMap { $0 as? ScrollElement })
    case .type(let text):
      // One at a time, since the scene may answer each, or move the focus on.
      for character in text {
        focus.control?.insert(String(character))
        root.graph.settle()
      }
    case .paste(let text):
      focus.control?.insert(text)
    case .key(let stroke):
      press(stroke, root: root)
    case .clipboard, .tilt, .resize:
      break
    }
    updateHover(root: root)
  }

  /// Also called for each frame, since views move under a pointer that is still.
  func updateHover(root: Element?) {
    guard isHoverWanted, contact == nil, let root else { return }
    root.graph.settle()
    hover(over: pointer.flatMap { root.path(to: $0, at: clock.now) } ?? [])
  }

  func stop() {
    arena.abandon()
    focus.abandon()
    hovered = []
  }

  private func begin(at point: CGPoint, isPinch: Bool, path: [Element]) {
    contactCount += 1
    var new: Contact = Contact(number: contactCount, at: point, time: clock.now)
    if isPinch { new.pinch = (1, 0) }
    contact = new
    marks.show(new)
    arena.begin(new, path: path)
  }

  private func moveFinger(to point: CGPoint, in graph: ViewGraph) {
    guard contact?.pinch == nil, contact?.location != point else { return }
    contact?.move(to: point, time: clock.now)
    report()
    graph.settle()
  }

  private func lift() {
    contact?.lift(time: clock.now)
    report()
    contact = nil
  }

  private func report() {
    guard let contact else { return }
    marks.show(contact)
    arena.update(contact)
  }

  private func hover(over path: [Element]) {
    let old: [HoverElement] = hovered
    hovered = path.compactMap { $0 as? HoverElement }
    for element in old where !hovered.contains(where: { $0 === element }) { element.action?(false) }
    for element in hovered where !old.contains(where: { $0 === element }) { element.action?(true) }
  }

  private func press(_ stroke: Keystroke, root: Element) {
    if stroke.key == .tab { return focus.moveOn(backward: stroke.hasShift, in: root) }
    if focus.control?.handle(stroke) == true { return }
    if stroke.key == .escape { return focus.move(to: nil) }
    guard stroke.key == .pageup || stroke.key == .pagedown else { return }
    let around: [ScrollElement] = focus.control?.lineage.compactMap { $0 as? ScrollElement } ?? []
    (around.first ?? root.outermost(ScrollElement.self, where: \.isReachable).first)?
      .turnPage(backward: stroke.key == .pageup)
  }
}

extension View {
  /// Runs an action when the pointer comes over the view, and when it leaves.
  public func onHover(perform action: @escaping (Bool) -> Void) -> some View { wrapped(in: HoverElement.self, action) }
}

private final class HoverElement: WrapperElement, ConfigurableElement {
  private(set) var action: ((Bool) -> Void)?

  func configure(_ action: @escaping (Bool) -> Void, in _: EnvironmentValues) {
    self.action = action
    graph.input.isHoverWanted = true
  }

  override func unmount() {
    super.unmount()
    action = nil
  }
}
