/// Something in the input that Brio does not draw as its author meant.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
  /// What is lost or changed and, where there is one, the cure.
  public let message: String
  /// The file and the place in it where this first occurs.
  public let location: String?

  package init(_ message: String, at location: String? = nil) {
    self.message = message
    self.location = location
  }

  /// The location, if there is one, and then the message.
  public var description: String { location.map { "\($0): \(message)" } ?? message }
}
