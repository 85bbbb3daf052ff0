import BrioPicture

extension Double {
  /// With nine significant digits or more, as a map's coordinates need, and no exponent, which PDF does not allow.
  var written: String {
    guard abs(self) >= 1e-12 else { return "0" }
    let size: Double = Swift.min(abs(self), 1e15)
    var (unit, places): (Double, Int) = (1000, 3)
    while size * unit < 1e8 { (unit, places) = (unit * 10, places + 1) }
    var digits: String = String(Int((size * unit).rounded()))
    digits = String(repeating: "0", count: Swift.max(places + 1 - digits.count, 0)) + digits
    let decimals: String = String(digits.suffix(places).reversed().drop { $0 == "0" }.reversed())
    return (self < 0 ? "-" : "") + digits.dropLast(places) + (decimals.isEmpty ? "" : "." + decimals)
  }
}

extension Sequence<Double> {
  var written: String { map(\.written).joined(separator: " ") }
}

extension Affine {
  var written: String { [a, b, c, d, tx, ty].written }
}

extension BezierPath {
  /// - Parameter segment: Joins a verb and its written points.
  func written(_ segment: (Verb, String) -> String) -> String {
    var rest: ArraySlice<Point> = points[...]
    return verbs.map { verb in
      let own: ArraySlice<Point> = rest.prefix(verb == .cubic ? 3 : verb == .close ? 0 : 1)
      rest = rest.dropFirst(own.count)
      return segment(verb, own.flatMap { [$0.x, $0.y] }.written)
    }.joined()
  }
}
