import Glibc

/// The `d` attribute of an SVG path, read up to its first error.
package struct PathData: Sendable {
  package fileprivate(set) var path = BezierPath()
  /// The indices of the verbs that end inside an arc, which is several curves here but one segment in the text.
  package fileprivate(set) var arcJoints: Set<Int> = []
  package fileprivate(set) var hasError: Bool = false

  package init(_ path: BezierPath) { self.path = path }

  /// Stops once it has more than `mostPoints`.
  package init(_ text: some StringProtocol, mostPoints: Int = .max) {
    var reader = PathDataReader(scanner: NumberScanner(text))
    while !reader.scanner.isAtEnd, !reader.data.hasError, reader.data.path.points.count <= mostPoints {
      reader.data.hasError = !reader.readSegment()
    }
    self = reader.data
  }
}

extension BezierPath {
  package init(pathData: some StringProtocol) { self = PathData(pathData).path }

  /// An elliptical arc from the current point, by the conversion in appendix B.2 of SVG 2.
  fileprivate mutating func addArc(radii: Point, degrees: Double, isLarge: Bool, isClockwise: Bool, to end: Point) {
    let start = currentPoint ?? end
    let shape = Affine.scale(abs(radii.x), abs(radii.y)).then(.rotation(radians: degrees * .pi / 180))
    // The work is done where the ellipse is a unit circle, grown if it cannot span the chord.
    guard let half = shape.inverse?.applyToVector((end - start) * 0.5), let along = half.normalized else {
      return addLine(to: end)
    }
    let radius = max(half.length, 1)
    let rise = (radius * radius - half.lengthSquared).squareRoot()
    let center = half + along.perpendicular * (rise.isNaN ? 0 : isLarge == isClockwise ? -rise : rise)
    let small = 2 * asin(min(half.length / radius, 1))
    let sweep = (isLarge ? 2 * .pi - small : small) * (isClockwise ? 1 : -1)
    let pieces = max(Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)), 1)
    let turn: Affine = .rotation(radians: sweep / Double(pieces))
    let handle = 4.0 / 3 * tan(sweep / Double(pieces) / 4)
    func placed(_ point: Point) -> Point { start + shape.applyToVector(center + point) }
    var from = -center
    for piece in 1...pieces {
      let to = turn.applyToVector(from)
      addCubic(
        control1: placed(from + from.perpendicular * handle), control2: placed(to - to.perpendicular * handle),
        to: piece == pieces ? end : placed(to))
      from = to
    }
  }
}

private struct PathDataReader {
  var scanner: NumberScanner
  var data = PathData(BezierPath())
  /// In upper case.
  var command: Unicode.Scalar = " "
  var isRelative: Bool = false
  /// The last curve's kind and last control point, which a smooth curve mirrors.
  var control: (isCubic: Bool, point: Point)?

  mutating func readSegment() -> Bool {
    if let letter = scanner.letter() { (command, isRelative) = (Unicode.Scalar(letter & ~32), letter & 32 != 0) }
    guard command == "M" || !data.path.isEmpty else { return false }
    let current = data.path.currentPoint ?? .zero
    let base = isRelative ? current : .zero
    let previous = control.take()
    func mirrored(isCubic: Bool) -> Point {
      previous.flatMap { $0.isCubic == isCubic ? current * 2 - $0.point : nil } ?? current
    }
    switch command {
    case "M":
      guard let end = point(from: base) else { return false }
      data.path.move(to: end)
      command = "L"
    case "L":
      guard let end = point(from: base) else { return false }
      data.path.addLine(to: end)
    case "H":
      guard let x = scanner.number() else { return false }
      data.path.addLine(to: Point(base.x + x, current.y))
    case "V":
      guard let y = scanner.number() else { return false }
      data.path.addLine(to: Point(current.x, base.y + y))
    case "C", "S":
      guard let first = command == "S" ? mirrored(isCubic: true) : point(from: base),
        let second = point(from: base), let end = point(from: base)
      else { return false }
      data.path.addCubic(control1: first, control2: second, to: end)
      control = (true, second)
    case "Q", "T":
      guard let first = command == "T" ? mirrored(isCubic: false) : point(from: base), let end = point(from: base)
      else { return false }
      data.path.addQuadratic(control: first, to: end)
      control = (false, first)
    case "A":
      guard let radii = point(from: .zero), let degrees = scanner.number(), let isLarge = flag(),
        let isClockwise = flag(), let end = point(from: base)
      else { return false }
      let first = data.path.verbs.count + (data.path.verbs.last == .close ? 1 : 0)
      data.path.addArc(radii: radii, degrees: degrees, isLarge: isLarge, isClockwise: isClockwise, to: end)
      data.arcJoints.formUnion(first..<data.path.verbs.count - 1)
    case "Z":
      data.path.close()
      command = " "
    default:
      return false
    }
    return true
  }

  private mutating func flag() -> Bool? { scanner.take("1") ? true : scanner.take("0") ? false : nil }

  private mutating func point(from base: Point) -> Point? {
    guard let x = scanner.number(), let y = scanner.number() else { return nil }
    return base + Point(x, y)
  }
}
