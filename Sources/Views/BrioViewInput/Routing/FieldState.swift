/// A text field as it is at one moment.
@_spi(Engine) public struct FieldState {
  /// No other field of the stage has it.
  package let number: Int
  package let text: String
  package let isSecure: Bool

  package init(number: Int, text: String, isSecure: Bool) {
    self.number = number
    self.text = text
    self.isSecure = isSecure
  }
}
