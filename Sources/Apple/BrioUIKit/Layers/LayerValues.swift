import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A value that animates as a list of numbers.
@MainActor
protocol LayerValue: Sendable {
  var numbers: [Double] { get }
  /// Numbers that are missing count as zero.
  init(numbers: [Double])
}

extension [Double] {
  subscript(padded index: Int) -> Double { index < count ? self[index] : 0 }

  func adding(_ other: [Double], times factor: Double = 1) -> [Double] {
    (VariableVector(values: self) + VariableVector(values: other).scaled(by: factor)).values
  }

  func mixed(with other: [Double], by amount: Double) -> [Double] {
    adding(other.adding(self, times: -1), times: amount)
  }
}

extension Double: LayerValue {
  var numbers: [Double] { [self] }
  init(numbers: [Double]) { self = numbers[padded: 0] }
}

extension CGPoint: LayerValue {
  var numbers: [Double] { [x, y] }
  init(numbers: [Double]) { self.init(x: numbers[padded: 0], y: numbers[padded: 1]) }
}

extension CGSize: LayerValue {
  var numbers: [Double] { [width, height] }
  init(numbers: [Double]) { self.init(width: numbers[padded: 0], height: numbers[padded: 1]) }
}

extension CGRect: LayerValue {
  var numbers: [Double] { origin.numbers + size.numbers }
  init(numbers: [Double]) {
    self.init(origin: CGPoint(numbers: numbers), size: CGSize(numbers: Array(numbers.dropFirst(2))))
  }
}

extension CGColor: LayerValue {
  var numbers: [Double] { (0..<4).map { [parts = Vector4(color.rgba(in: CurrentStage.environment))] in parts[$0] } }

  init(numbers: [Double]) {
    self.init(color: Color(Vector4(SIMD4((0..<4).map { numbers[padded: $0] })).color))
  }
}

struct ColorList: LayerValue {
  var colors: [CGColor] = []
  var numbers: [Double] { colors.flatMap(\.numbers) }
}

extension ColorList {
  init(numbers: [Double]) {
    colors = stride(from: 0, to: numbers.count, by: 4).map { CGColor(numbers: Array(numbers[$0...].prefix(4))) }
  }
}

struct NumberList: LayerValue {
  var numbers: [Double] = []
}

/// Seven numbers for each segment: its kind, and three points. A line is a cubic curve, so that either can become the other.
extension Path: LayerValue {
  private enum Kind: Double {
    case move = 0
    case curve, close
  }

  var numbers: [Double] {
    var numbers: [Double] = []
    var last = Point.zero
    func add(_ kind: Kind, _ first: Point, _ second: Point, _ end: Point) {
      numbers += [kind.rawValue, first.x, first.y, second.x, second.y, end.x, end.y]
      last = end
    }
    bezier.forEachSegment { segment in
      switch segment {
      case .move(let end): add(.move, end, end, end)
      case .line(let start, let end): add(.curve, start + (end - start) * (1 / 3), end + (start - end) * (1 / 3), end)
      case .cubic(let curve): add(.curve, curve.control1, curve.control2, curve.end)
      case .close: add(.close, last, last, last)
      }
    }
    return numbers
  }

  init(numbers: [Double]) {
    self.init()
    for start in stride(from: 0, to: numbers.count - 6, by: 7) {
      func point(_ index: Int) -> CGPoint {
        CGPoint(x: numbers[start + 2 * index + 1], y: numbers[start + 2 * index + 2])
      }
      switch Kind(rawValue: numbers[start].rounded()) ?? .curve {
      case .move: move(to: point(2))
      case .curve: addCurve(to: point(2), control1: point(0), control2: point(1))
      case .close: closeSubpath()
      }
    }
  }

  /// The numbers of a path, with its last point repeated until there are so many.
  static func padding(_ numbers: [Double], to count: Int) -> [Double] {
    let end = Array(numbers.suffix(2))
    let filler = [Kind.curve.rawValue] + end + end + end
    return end.count < 2 ? numbers : numbers + repeatElement(filler, count: max(count - numbers.count, 0) / 7).joined()
  }
}

/// Translation, scale and rotation about x, y and z, then shear in the plane, and perspective. They apply in the order
/// scale, shear, rotation, translation, perspective.
extension CATransform3D: LayerValue {
  static let angles: Range<Int> = 6..<9

  var numbers: [Double] {
    func dot(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> Double { (a * b).sum() }
    func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
      SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    }
    var (x, y, z) = (SIMD3<Double>(m11, m12, m13), SIMD3<Double>(m21, m22, m23), SIMD3<Double>(m31, m32, m33))
    let depths = SIMD3(x.z, y.z, z.z)
    let perspective = dot(depths, depths) > 0 ? dot(depths, SIMD3(m14, m24, m34)) / dot(depths, depths) : 0
    var scale = SIMD3(dot(x, x), 0, dot(z, z)).squareRoot()
    if dot(cross(x, y), z) < 0 { scale.x.negate() }
    x = scale.x != 0 ? x / scale.x : SIMD3(1, 0, 0)
    let lean = dot(x, y)
    y -= x * lean
    scale.y = dot(y, y).squareRoot()
    y = scale.y > 0 ? y / scale.y : cross(SIMD3(0, 0, 1), x)
    z = cross(x, y)
    let pitch = asin(min(max(-x.z, -1), 1))
    var turn = abs(x.z) < 1 - 1e-12 ? SIMD3(atan2(y.z, z.z), pitch, atan2(x.y, x.x)) : SIMD3(0, pitch, atan2(-y.x, y.y))
    // Every rotation has two sets of angles, and a flip about y is to stay one.
    if abs(turn.x) + abs(turn.z) > .pi + abs(.pi - 2 * abs(turn.y)) / 2 {
      turn = SIMD3(turn.x - copysign(.pi, turn.x), copysign(.pi, turn.y) - turn.y, turn.z - copysign(.pi, turn.z))
    }
    return [
      m41, m42, m43, scale.x, scale.y, scale.z, turn.x, turn.y, turn.z, scale.y > 0 ? lean / scale.y : 0, perspective,
    ]
  }

  init(numbers: [Double]) {
    func value(_ index: Int) -> CGFloat { numbers[padded: index] }
    var (shear, perspective) = (CATransform3DIdentity, CATransform3DIdentity)
    (shear.m21, perspective.m34) = (value(9), value(10))
    self = [
      shear, CATransform3DMakeRotation(value(6), 1, 0, 0), CATransform3DMakeRotation(value(7), 0, 1, 0),
      CATransform3DMakeRotation(value(8), 0, 0, 1), CATransform3DMakeTranslation(value(0), value(1), value(2)),
      perspective,
    ].reduce(CATransform3DMakeScale(value(3), value(4), value(5)), CATransform3DConcat)
  }
}
