import Foundation

/// Takes a stage's input to the views that it is meant for.
@MainActor
final class InputRouter {
  var isEditingText: Bool { false }
  func send(_ event: InputEvent, root: Element?) {}
}
