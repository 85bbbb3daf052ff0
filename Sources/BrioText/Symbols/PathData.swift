import BrioGeometry
import Glibc

extension BezierPath {
  /// Reads the `d` attribute of an SVG path, up to its first error.
  package init(pathData: some StringProtocol) {
    var reader: PathDataReader = PathDataReader(bytes: Array(pathData.utf8))
    while reader.readSegment() {}
    self = reader.path
  }

  /// An elliptical arc from the current point, by the conversion in appendix B.2 of SVG 2.
  fileprivate mutating func addArc(radii: Point, degrees: Double, isLarge: Bool, isClockwise: Bool, to end: Point) {
    let start: Point = currentPoint ?? end
    let shape: Affine = Affine.scale(abs(radii.x), abs(radii.y)).then(.rotation(radians: degrees * .pi / 180))
    // The work is done where the ellipse is a unit circle, grown if it cannot span the chord.
    guard let half = shape.inverse?.applyToVector((end - start) * 0.5), let along = half.normalized else {
      return addLine(to: end)
    }
    let radius: Double = max(half.length, 1)
    let rise: Double = (radius * radius - half.lengthSquared).squareRoot()
    let center: Point = half + along.perpendicular * (rise.isNaN ? 0 : isLarge == isClockwise ? -rise : rise)
    let small: Double = 2 * asin(min(half.length / radius, 1))
    let sweep: Double = (isLarge ? 2 * .pi - small : small) * (isClockwise ? 1 : -1)
    let pieces: Int = max(Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)), 1)
    let turn: Affine = .rotation(radians: sweep / Double(pieces))
    let handle: Double = 4.0 / 3 * tan(sweep / Double(pieces) / 4)
    func placed(_ point: Point) -> Point { start + shape.applyToVector(center + point) }
    var from: Point = -center
    for piece in 1...pieces {
      let to: Point = turn.applyToVector(from)
      addCubic(
        control1: placed(from + from.perpendicular * handle), control2: placed(to - to.perpendicular * handle),
        to: piece == pieces ? end : placed(to))
      from = to
    }
  }
}

private struct PathDataReader {
  let bytes: [UInt8]
  var position: Int = 0
  var path: BezierPath = BezierPath()
  var command: Character = " "
  /// The last curve's kind and last control point, which a smooth curve mirrors.
  var control: (isCubic: Bool, point: Point)?

  mutating func readSegment() -> Bool {
    skipSeparators()
    guard position < bytes.count else { return false }
    let next: Character = Character(Unicode.Scalar(bytes[position]))
    if next.isLetter {
      command = next
      position += 1
    }
    let current: Point = path.currentPoint ?? .zero
    let base: Point = command.isLowercase ? current : .zero
    let previous: (isCubic: Bool, point: Point)? = control.take()
    func mirrored(isCubic: Bool) -> Point {
      previous.flatMap { $0.isCubic == isCubic ? current * 2 - $0.point : nil } ?? current
    }
    switch command {
    case "M", "m":
      guard let end = point(from: base) else { return false }
      path.move(to: end)
      command = command == "M" ? "L" : "l"
    case "L", "l":
      guard let end = point(from: base) else { return false }
      path.addLine(to: end)
    case "H", "h":
      guard let x = number() else { return false }
      path.addLine(to: Point(base.x + x, current.y))
    case "V", "v":
      guard let y = number() else { return false }
      path.addLine(to: Point(current.x, base.y + y))
    case "C", "c", "S", "s":
      guard let first = "Ss".contains(command) ? mirrored(isCubic: true) : point(from: base),
        let second = point(from: base), let end = point(from: base)
      else { return false }
      path.addCubic(control1: first, control2: second, to: end)
      control = (true, second)
    case "Q", "q", "T", "t":
      guard let first = "Tt".contains(command) ? mirrored(isCubic: false) : point(from: base),
        let end = point(from: base)
      else { return false }
      path.addQuadratic(control: first, to: end)
      control = (false, first)
    case "A", "a":
      guard let radii = point(from: .zero), let degrees = number(), let isLarge = flag(), let isClockwise = flag(),
        let end = point(from: base)
      else { return false }
      path.addArc(radii: radii, degrees: degrees, isLarge: isLarge, isClockwise: isClockwise, to: end)
    case "Z", "z":
      path.close()
      command = " "
    default:
      return false
    }
    return true
  }

  private mutating func skipSeparators() {
    while position < bytes.count, bytes[position] <= 32 || bytes[position] == UInt8(ascii: ",") { position += 1 }
  }

  private mutating func take(_ allowed: String) -> Bool {
    guard position < bytes.count, allowed.utf8.contains(bytes[position]) else { return false }
    position += 1
    return true
  }

  private mutating func flag() -> Bool? {
    skipSeparators()
    return take("1") ? true : take("0") ? false : nil
  }

  private mutating func number() -> Double? {
    skipSeparators()
    let start: Int = position
    _ = take("+-")
    while take("0123456789") {}
    if take(".") { while take("0123456789") {} }
    if take("eE") {
      _ = take("+-")
      while take("0123456789") {}
    }
    return Double(String(decoding: bytes[start..<position], as: UTF8.self)).flatMap { $0.isFinite ? $0 : nil }
  }

  private mutating func point(from base: Point) -> Point? {
    guard let x = number(), let y = number() else { return nil }
    return base + Point(x, y)
  }
}
