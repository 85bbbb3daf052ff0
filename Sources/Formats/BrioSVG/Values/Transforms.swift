import BrioGeometry
import Glibc

extension Affine {
  /// Reads a list of transforms, in SVG's form or in CSS's.
  init?(transformList text: String, ruler: Ruler) {
    guard let calls = text == "none" ? [] : Call.list(text) else { return nil }
    self = .identity
    for call in calls {
      guard let step = Affine(call, ruler: ruler) else { return nil }
      self = step.then(self)
    }
  }

  private init?(_ call: Call, ruler: Ruler) {
    let numbers = call.argument.numbers
    let lengths = Length.list(call.argument) ?? []
    switch call.name {
    case "matrix" where numbers.count == 6:
      self.init(a: numbers[0], b: numbers[1], c: numbers[2], d: numbers[3], tx: numbers[4], ty: numbers[5])
    case "translate" where (1...2).contains(lengths.count), "translatex" where lengths.count == 1:
      self = .translation(
        ruler.measure(lengths[0], along: .x), lengths.count == 2 ? ruler.measure(lengths[1], along: .y) : 0)
    case "translatey" where lengths.count == 1: self = .translation(0, ruler.measure(lengths[0], along: .y))
    case "scale" where (1...2).contains(numbers.count): self = .scale(numbers[0], numbers[numbers.count - 1])
    case "scalex" where numbers.count == 1: self = .scale(numbers[0], 1)
    case "scaley" where numbers.count == 1: self = .scale(1, numbers[0])
    case "rotate" where numbers.count == 3:
      self = Affine.rotation(radians: numbers[0] * .pi / 180).about(Point(numbers[1], numbers[2]))
    default:
      guard let angle = call.argument.radians, ["rotate", "skewx", "skewy"].contains(call.name) else { return nil }
      self = call.name == "rotate" ? .rotation(radians: angle) : .identity
      if call.name == "skewx" { c = tan(angle) }
      if call.name == "skewy" { b = tan(angle) }
    }
  }

  func about(_ pivot: Point) -> Affine {
    Affine.translation(-pivot.x, -pivot.y).then(self).then(.translation(pivot.x, pivot.y))
  }

  /// From the unit square to a box.
  init(unitSquareTo box: Rect) { self.init(a: box.width, b: 0, c: 0, d: box.height, tx: box.minX, ty: box.minY) }
}
