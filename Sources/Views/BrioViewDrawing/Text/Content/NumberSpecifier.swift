import Foundation

/// Numbers in `printf` formats, with the separators of a locale.
enum NumberSpecifier {
  /// The argument is given the type that the format names, so a wrong format cannot read stray memory.
  static func format(_ number: Double, whole: Int, as specifier: String, locale: Locale) -> String {
    var result = ""
    var rest: Substring = specifier[...]
    while let character = rest.popFirst() {
      guard character == "%" else {
        result.append(character)
        continue
      }
      let flags: Substring = rest.prefix { "0123456789+-. #".contains($0) }
      rest = rest.dropFirst(flags.count).drop { "lhqz".contains($0) }
      guard let kind = rest.popFirst() else { break }
      let isModest = flags.split { !$0.isNumber }.allSatisfy { $0.count <= 2 } && flags.count { $0 == "." } <= 1
      let format = "%" + (isModest ? flags : "")
      switch kind {
      case "%": result += "%"
      case "d", "i", "u": result += grouped(String(format: format + "ld", whole), locale: locale)
      case "x", "X", "o": result += String(format: format + "l\(kind)", whole)
      case "f", "F", "e", "E", "g", "G": result += grouped(String(format: format + "\(kind)", number), locale: locale)
      default: result += String(format: "%g", number)
      }
    }
    return result
  }

  static func grouped(_ number: String, locale: Locale) -> String {
    let american = grouped(number)
    guard locale != Surroundings.defaultLocale else { return american }
    let (group, point) = (locale.groupingSeparator ?? ",", locale.decimalSeparator ?? ".")
    return american.map { $0 == "," ? group : $0 == "." ? point : String($0) }.joined()
  }

  private static func grouped(_ number: String) -> String {
    let sign: Substring = number.prefix { !$0.isNumber }
    var digits = Array(number.dropFirst(sign.count).prefix(while: \.isNumber))
    let tail: Substring = number.dropFirst(sign.count + digits.count)
    for position in stride(from: digits.count - 3, to: 0, by: -3) { digits.insert(",", at: position) }
    return sign + String(digits) + tail
  }
}
