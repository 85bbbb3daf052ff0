@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// How a line goes from one point to the next.
public enum InterpolationMethod: Hashable, Sendable {
  case linear, monotone, stepStart, stepCenter, stepEnd
  case cardinal(tension: CGFloat)
  case catmullRom(alpha: CGFloat)

  public static var cardinal: Self { .cardinal(tension: 0) }
  public static var catmullRom: Self { .catmullRom(alpha: 0.5) }

  fileprivate var reversed: Self { self == .stepStart ? .stepEnd : self == .stepEnd ? .stepStart : self }
}

/// A line through points, or the area between two such lines.
struct SeriesShape: Shape {
  var upper: [CGPoint]
  var lower: [CGPoint] = []
  var method: InterpolationMethod = .linear

  /// Each point is given from the one before, so that those which come or go do so at the end of the line.
  var animatableData: AnimatablePair<VariableVector, VariableVector> {
    get { AnimatablePair(Self.steps(upper), Self.steps(lower)) }
    set { (upper, lower) = (Self.points(newValue.first), Self.points(newValue.second)) }
  }

  func path(in rect: CGRect) -> Path {
    var path = Path()
    Self.add(upper, method, to: &path)
    Self.add(lower.reversed(), method.reversed, to: &path)
    if !lower.isEmpty { path.closeSubpath() }
    return path
  }

  private static func steps(_ points: [CGPoint]) -> VariableVector {
    VariableVector(values: zip([.zero] + points, points).flatMap { [Double($1.x - $0.x), Double($1.y - $0.y)] })
  }

  private static func points(_ steps: VariableVector) -> [CGPoint] {
    stride(from: 0, to: steps.values.count - 1, by: 2).reduce(into: []) { points, index in
      points.append(
        CGPoint(x: (points.last?.x ?? 0) + steps.values[index], y: (points.last?.y ?? 0) + steps.values[index + 1]))
    }
  }

  private static func add(_ given: [CGPoint], _ method: InterpolationMethod, to path: inout Path) {
    let points = given.indices.filter { $0 == 0 || given[$0] != given[$0 - 1] }.map {
      SIMD2<Double>(given[$0].x, given[$0].y)
    }
    func place(_ point: SIMD2<Double>) -> CGPoint { CGPoint(x: point.x, y: point.y) }
    guard let first = points.first else { return }
    if path.isEmpty { path.move(to: place(first)) } else { path.addLine(to: place(first)) }
    for index in points.indices.dropFirst() {
      let (start, end) = (points[index - 1], points[index])
      switch method {
      case .linear: break
      case .stepStart, .stepCenter, .stepEnd:
        let x = method == .stepStart ? start.x : method == .stepEnd ? end.x : (start.x + end.x) / 2
        path.addLine(to: CGPoint(x: x, y: start.y))
        path.addLine(to: CGPoint(x: x, y: end.y))
      case .monotone, .cardinal, .catmullRom:
        let leaving = handle(at: start, toward: end, behind: index > 1 ? points[index - 2] : nil, method)
        let arriving = handle(
          at: end, toward: start, behind: index + 1 < points.count ? points[index + 1] : nil, method)
        path.addCurve(to: place(end), control1: place(leaving), control2: place(arriving))
        continue
      }
      path.addLine(to: place(end))
    }
  }

  /// The control point beside a point, on the stretch to its neighbour.
  private static func handle(
    at point: SIMD2<Double>, toward next: SIMD2<Double>, behind: SIMD2<Double>?, _ method: InterpolationMethod
  ) -> SIMD2<Double> {
    let ahead = next - point
    guard let back = behind.map({ point - $0 }) else { return point + ahead / 3 }
    switch method {
    case .cardinal(let tension):
      return point + (ahead + back) * (1 - Double(tension)) / 6
    case .catmullRom(let alpha):
      let (before, after) = (pow((back * back).sum(), Double(alpha) / 2), pow((ahead * ahead).sum(), Double(alpha) / 2))
      let tangent = back / before - (back + ahead) / (before + after) + ahead / after
      return point + tangent * after / 3
    default:
      // The harmonic mean of the two slopes, or none at a peak, never overshoots.
      let (first, second) = (back.y / back.x, ahead.y / ahead.x)
      let slope = first * second > 0 && (first * second).isFinite ? 2 * first * second / (first + second) : 0
      return point + SIMD2(1, slope) * ahead.x / 3
    }
  }
}
