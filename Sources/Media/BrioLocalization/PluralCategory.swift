/// The form that a word takes after a number, by the cardinal rules of the Unicode CLDR.
package enum PluralCategory: String {
  case zero, one, two, few, many, other

  /// A language that is not listed follows English.
  package init(of number: Double, language: String) {
    guard let count = Int(exactly: abs(number)) else {
      self = abs(number) < 2 && ["fr", "pt"].contains(language) ? .one : .other
      return
    }
    let (units, tens) = (count % 10, count % 100)
    let isFew = (2...4).contains(units) && !(12...14).contains(tens)
    let isOne = units == 1 && tens != 11
    self =
      switch language {
      case "ja", "ko", "zh", "yue", "th", "vi", "id", "ms", "km", "lo", "my": .other
      case "fr", "pt", "hi", "bn", "fa", "gu", "kn", "am", "hy", "pa", "zu": count <= 1 ? .one : .other
      case "ru", "uk", "be": isOne ? .one : isFew ? .few : .many
      case "hr", "sr", "bs": isOne ? .one : isFew ? .few : .other
      case "is", "mk": isOne ? .one : .other
      case "pl": count == 1 ? .one : isFew ? .few : .many
      case "cs", "sk": count == 1 ? .one : (2...4).contains(count) ? .few : .other
      case "ro": count == 1 ? .one : count == 0 || (1...19).contains(tens) ? .few : .other
      case "lt": units == 0 || (11...19).contains(tens) ? .other : units == 1 ? .one : .few
      case "lv": units == 0 || (11...19).contains(tens) ? .zero : units == 1 ? .one : .other
      case "sl": tens == 1 ? .one : tens == 2 ? .two : (3...4).contains(tens) ? .few : .other
      case "he": count == 1 ? .one : count == 2 ? .two : .other
      case "ar": count < 3 ? [.zero, .one, .two][count] : (3...10).contains(tens) ? .few : tens > 10 ? .many : .other
      default: count == 1 ? .one : .other
      }
  }
}
