import Foundation

/// Which control has the keyboard.
@MainActor
final class Focus {
  /// How many items with no control in them Tab looks past.
  private static let lazyReach: Int = 100

  private(set) var control: ControlElement?
  /// The `focused` modifiers around it, kept because a control that has been removed no longer knows them.
  private var watchers: [FocusWatcherElement] = []

  func move(to new: ControlElement?) {
    guard new !== control else { return }
    let (old, oldWatchers): (ControlElement?, [FocusWatcherElement]) = (control, watchers)
    control = new
    watchers = new?.lineage.compactMap { $0 as? FocusWatcherElement } ?? []
    for watcher in oldWatchers where !watchers.contains(where: { $0 === watcher }) { watcher.report(false) }
    for watcher in watchers { watcher.report(true) }
    old?.focusDidChange()
    new?.focusDidChange()
  }

  /// To the next control in the order of drawing, and from the last back to the first.
  func moveOn(backward: Bool, in root: Element) {
    func following() -> ControlElement? {
      var controls: [ControlElement] = root.outermost(ControlElement.self, where: \.isReachable).filter(\.isEnabled)
      if backward { controls.reverse() }
      return controls.drop { $0 !== control }.dropFirst().first ?? controls.first
    }
    // The next one may be in an item that a lazy layout has yet to make.
    if let control, let layout = control.lineage.compactMap({ $0 as? LazyStackElement }).first {
      func isLast() -> Bool {
        let inside: [ControlElement] = layout.outermost(ControlElement.self, where: \.isReachable).filter(\.isEnabled)
        return (backward ? inside.first : inside.last) === control
      }
      for distance in 1...Self.lazyReach {
        guard isLast(), layout.seek(backward ? -distance : distance, from: control) else { break }
      }
    }
    let next: ControlElement? = following()
    move(to: next)
    if let next { next.enclosingScrollView?.reveal(next, anchor: nil) }
  }

  /// A ring is for the keyboard, so a touch takes it away. A text field keeps its caret.
  func hideRing() {
    if control?.takesText == false { move(to: nil) }
  }

  /// Lets go of the views, and runs none of the scene's code.
  func abandon() { (control, watchers) = (nil, []) }
}

/// Something that can have the keyboard.
class ControlElement: WrapperElement {
  private(set) var isEnabled: Bool = true
  private(set) var tint: RGBA = .black

  var takesText: Bool { false }
  var takesArrowKeys: Bool { false }
  /// False if the key means nothing to it.
  func handle(_ stroke: Keystroke) -> Bool { false }
  func insert(_ text: String) {}
  func focusDidChange() { setNeedsDisplay() }

  final var isFocused: Bool { graph.input.focus.control === self }
  override var drawsInItsFrame: Bool { true }

  final func adopt(_ environment: EnvironmentValues) {
    isEnabled = environment.isEnabled
    if !isEnabled { resign() }
    var color: RGBA = Color.accentColor.rgba(in: environment)
    if case .color(let chosen) = TintShapeStyle().primitive(in: environment) { color = chosen }
    if color != tint, isFocused { setNeedsDisplay() }
    tint = color
  }

  override func unmount() {
    super.unmount()
    isEnabled = false
    resign()
  }

  private func resign() {
    guard isFocused else { return }
    graph.afterUpdate { [self] in
      if isFocused { graph.input.focus.move(to: nil) }
    }
  }
}

extension View {
  /// Lets Tab reach the view, and Space or Return work it.
  func workedByKeyboard(_ action: @escaping () -> Void) -> some View {
    wrapped(in: KeyedElement.self, [.space: action, .return: action])
  }

  /// Lets Tab reach the view, and the arrow keys work it.
  func adjustedByKeyboard(_ adjust: @escaping (_ direction: Double) -> Void) -> some View {
    let (less, more): (() -> Void, () -> Void) = ({ adjust(-1) }, { adjust(1) })
    return wrapped(in: KeyedElement.self, [.left: less, .down: less, .right: more, .up: more])
  }
}

private final class KeyedElement: ControlElement, ConfigurableElement {
  private var actions: [Keystroke.Key: () -> Void] = [:]

  func configure(_ actions: [Keystroke.Key: () -> Void], in environment: EnvironmentValues) {
    self.actions = actions
    adopt(environment)
  }

  override var takesArrowKeys: Bool { actions[.left] != nil }
  override func handle(_ stroke: Keystroke) -> Bool { actions[stroke.key]?() != nil }

  override func draw(_ moment: inout Moment) -> Picture {
    var picture: Picture = content.picture(&moment)
    guard isFocused else { return picture }
    let ring: Path = Path(roundedRect: presentedFrame(&moment).insetBy(dx: -3, dy: -3), cornerRadius: 9)
    picture.append(Drawing(Outline(ring.bezier, .stroke(Pen(width: 3))), paint: .color(tint.faded(by: 0.6))))
    return picture
  }
}
