@_spi(Engine) import BrioViewCore

/// A value that views follow, and that layout or another view's update may set. Only its readers are updated.
@MainActor
package final class Signal<Value> {
  private var stored: Value
  private let readers = Readers()

  package init(_ value: Value) { stored = value }

  package var value: Value {
    get {
      readers.addCurrentReader()
      return stored
    }
    set {
      guard !areEquivalent(stored, newValue) else { return }
      stored = newValue
      readers.invalidateAll()
    }
  }

  /// Reads it without following it.
  package var current: Value { stored }
}
