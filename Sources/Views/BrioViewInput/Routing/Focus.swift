@_spi(Engine) import BrioViewCore
import Foundation

/// Which control has the keyboard.
@MainActor
package final class Focus {
  /// How many items with no control in them Tab looks past.
  private static let lazyReach: Int = 100

  package private(set) var control: ControlElement?
  /// The `focused` modifiers around it, kept because a control that has been removed no longer knows them.
  private var watchers: [FocusWatcherElement] = []

  package func move(to new: ControlElement?) {
    guard new !== control else { return }
    let (old, oldWatchers) = (control, watchers)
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
      var controls = root.outermost(ControlElement.self, where: \.isReachable).filter(\.isEnabled)
      if backward { controls.reverse() }
      return controls.drop { $0 !== control }.dropFirst().first ?? controls.first
    }
    // The next one may be in an item that a lazy layout has yet to make.
    if let control, let layout = control.lineage.compactMap({ $0 as? any LazyContainerElement }).first {
      func isLast() -> Bool {
        let inside = layout.outermost(ControlElement.self, where: \.isReachable).filter(\.isEnabled)
        return (backward ? inside.first : inside.last) === control
      }
      for distance in 1...Self.lazyReach {
        guard isLast(), layout.seek(backward ? -distance : distance, from: control) else { break }
      }
    }
    let next = following()
    move(to: next)
    if let next { next.enclosingScrollingElement?.reveal(next, anchor: nil) }
  }

  /// A ring is for the keyboard, so a touch takes it away. A text field keeps its caret.
  func hideRing() {
    if control?.takesText == false { move(to: nil) }
  }

  /// Lets go of the views, and runs none of the scene's code.
  func abandon() { (control, watchers) = (nil, []) }
}
