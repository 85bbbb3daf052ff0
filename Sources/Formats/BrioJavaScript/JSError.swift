/// An error that a script can catch.
package struct JSError: Error, Sendable {
  package let message: String
  package internal(set) var line: Int?
  var name: String = "Error"
  /// The script threw a value, which the interpreter holds.
  var isThrownValue: Bool = false

  package init(_ message: String) { self.message = message }

  static func syntax(_ message: String, line: Int? = nil) -> JSError {
    var error = JSError(message)
    (error.name, error.line) = ("SyntaxError", line)
    return error
  }
}
