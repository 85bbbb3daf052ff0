@_spi(Engine) import BrioViewInput

/// Follows a stage's input, closely enough to tell what of it is secret.
@MainActor
package protocol InputObserver: AnyObject {
  /// Called before the scene gets the event, which may be the last thing that it does. Typing comes letter by letter.
  /// - Parameter field: The one that has the focus.
  func willSend(_ entry: Script.Entry, to field: FieldState?)
  func fieldDidChange(_ field: FieldState)
}
