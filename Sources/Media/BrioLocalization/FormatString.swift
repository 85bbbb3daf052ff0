/// A translation, divided at its `printf` specifiers.
package struct FormatString {
  package enum Part: Equatable {
    case literal(String)
    /// The index counts from 0, and the specifier is without its position.
    case argument(Int, specifier: String)
    /// `%#@name@`, which stands for one of several plural forms.
    case variable(String, argument: Int)
  }

  package private(set) var parts: [Part] = []

  package init(_ format: String) {
    var rest = format[...]
    var next = 0
    while let percent = rest.firstIndex(of: "%") {
      parts.append(.literal(String(rest[..<percent])))
      rest = rest[percent...].dropFirst()
      var tail = rest
      let digits = tail.prefix(while: \.isNumber)
      let position = tail.dropFirst(digits.count).first == "$" ? Int(digits).map { $0 - 1 } : nil
      if position != nil { tail = tail.dropFirst(digits.count + 1) }
      let flags = tail.prefix { "0123456789+-.#lhqz".contains($0) }
      tail = tail.dropFirst(flags.count)
      guard let kind = tail.popFirst(), "@diuxXofFeEgGs".contains(kind) else {
        parts.append(.literal("%"))
        if rest.first == "%" { rest.removeFirst() }
        continue
      }
      if flags == "#", kind == "@" {
        let name = tail.prefix { $0 != "@" }
        parts.append(.variable(String(name), argument: position ?? next))
        tail = tail.dropFirst(name.count + 1)
      } else {
        parts.append(.argument(position ?? next, specifier: "%\(flags)\(kind)"))
      }
      if position == nil { next += 1 }
      rest = tail
    }
    parts.append(.literal(String(rest)))
  }
}
