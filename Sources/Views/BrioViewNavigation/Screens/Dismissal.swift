import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// Closes the sheet, or pops the screen, that a view is on.
public struct DismissAction: Sendable {
  fileprivate let dismisser: Dismisser?

  /// Does nothing in a view that is not presented.
  @MainActor @preconcurrency public func callAsFunction() { dismisser?.action() }
}

/// The older way to dismiss a view.
public struct PresentationMode {
  fileprivate let dismisser: Dismisser?

  /// Whether the view is on a sheet or a pushed screen.
  public var isPresented: Bool { dismisser != nil }
  /// Closes the sheet or pops the screen.
  @MainActor @preconcurrency public func dismiss() { dismisser?.action() }
}

/// An object, so that the environment stays the same while the action is renewed.
@MainActor
final class Dismisser {
  var action: () -> Void = {}

  func doing(_ action: @escaping () -> Void) -> Dismisser {
    self.action = action
    return self
  }
}

extension EnvironmentValues {
  private enum DismisserKey: EnvironmentKey { static var defaultValue: Dismisser? { nil } }

  var dismisser: Dismisser? {
    get { self[DismisserKey.self] }
    set { self[DismisserKey.self] = newValue }
  }

  /// Closes the sheet, or pops the screen, that the view is on.
  public var dismiss: DismissAction { DismissAction(dismisser: dismisser) }
  /// Whether the view is on a sheet or a pushed screen.
  public var isPresented: Bool { dismisser != nil }
  /// The older way to dismiss a view.
  public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(dismisser: dismisser)) }
}

extension Binding {
  /// True while there is a value. Setting it to false clears that.
  func isPresent<Wrapped>() -> Binding<Bool> where Value == Wrapped? {
    Binding<Bool>(get: { wrappedValue != nil }, set: { if !$0 { wrappedValue = nil } })
  }
}
