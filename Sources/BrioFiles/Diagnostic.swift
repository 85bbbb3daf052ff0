/// Something in the input that Brio does not draw as its author meant.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
  public let message: String
  /// The file and the place in it where this first occurs.
  public let location: String?

  package init(_ message: String, at location: String? = nil) {
    self.message = message
    self.location = location
  }

  public var description: String { location.map { "\($0): \(message)" } ?? message }
}
