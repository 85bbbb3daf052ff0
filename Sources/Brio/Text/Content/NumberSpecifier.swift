import Foundation

/// Numbers in `printf` formats, grouped as in American English.
enum NumberSpecifier {
  /// The argument is given the type that the format names, so a wrong format cannot read stray memory.
  static func format(_ number: Double, whole: Int, as specifier: String) -> String {
    var result: String = ""
    var rest: Substring = specifier[...]
    while let character = rest.popFirst() {
      guard character == "%" else {
        result.append(character)
        continue
      }
      let flags: Substring = rest.prefix { "0123456789+-. #".contains($0) }
      rest = rest.dropFirst(flags.count).drop { "lhqz".contains($0) }
      guard let kind = rest.popFirst() else { break }
      let isModest: Bool = flags.split { !$0.isNumber }.allSatisfy { $0.count <= 2 } && flags.count { $0 == "." } <= 1
      let format: String = "%" + (isModest ? flags : "")
      switch kind {
      case "%": result += "%"
      case "d", "i", "u": result += grouped(String(format: format + "ld", whole))
      case "x", "X", "o": result += String(format: format + "l\(kind)", whole)
      case "f", "F", "e", "E", "g", "G": result += grouped(String(format: format + "\(kind)", number))
      default: result += String(format: "%g", number)
      }
    }
    return result
  }

  static func grouped(_ number: String) -> String {
    let sign: Substring = number.prefix { !$0.isNumber }
    var digits: [Character] = Array(number.dropFirst(sign.count).prefix(while: \.isNumber))
    let tail: Substring = number.dropFirst(sign.count + digits.count)
    for position in stride(from: digits.count - 3, to: 0, by: -3) { digits.insert(",", at: position) }
    return sign + String(digits) + tail
  }
}
