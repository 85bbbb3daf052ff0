@_spi(Engine) import BrioViewCore
import Foundation
import Observation

/// A scene with a change to the view of its window.
package struct ModifiedScene: Scene {
  package let base: any Scene
  package let change: (AnyView) -> any View

  package var body: Never { fatalError("A modified scene is shown by Brio itself and has no body to ask for.") }
}

extension Scene {
  package func changingWindow(_ change: @escaping (AnyView) -> any View) -> some Scene {
    ModifiedScene(base: self, change: change)
  }

  /// Sets a value in the environment of the window.
  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some Scene {
    changingWindow { $0.environment(keyPath, value) }
  }

  /// Puts an object in the environment of the window.
  public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some Scene {
    changingWindow { $0.environment(object) }
  }

  /// Runs an action with the old and the new value when a value changes.
  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
  ) -> some Scene {
    changingWindow { $0.onChange(of: value, initial: initial, action) }
  }

  /// Runs an action when a value changes.
  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Runs an action with the new value when a value changes.
  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some Scene {
    changingWindow { $0.onChange(of: value, perform: action) }
  }
}
