import BrioPicture
import BrioViewDrawing
import Foundation

/// A number in a shader, or a vector of up to four. Operations work component by component, and a single number goes
/// with every component of a vector.
///
/// It stands for a different value at each pixel, so it cannot be tested with `if`; use `select`.
public struct ShaderValue: Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
  let parts: [Term]
  /// The first mistake that went into it.
  let problem: String?

  init(parts: [Term], problem: String? = nil) { (self.parts, self.problem) = (parts, problem) }

  /// One component, the same at every pixel.
  public init(_ number: Double) { self.init(parts: [Term(.number(number))]) }
  public init(floatLiteral value: Double) { self.init(value) }
  public init(integerLiteral value: Int) { self.init(Double(value)) }
  /// Two components: x and y.
  public init(_ point: CGPoint) { self.init(parts: [point.x, point.y].map { Term(.number($0)) }) }
  /// Two components: the width and the height.
  public init(_ size: CGSize) { self.init(CGPoint(x: size.width, y: size.height)) }
  /// Red, green, blue and alpha, as the colour is where the shader is drawn.
  public init(_ color: Color) { self.init(parts: (0..<4).map { Term(.color(color, channel: $0)) }) }

  /// The first component, or red.
  public var x: ShaderValue { components(0..<1) }
  /// The second component, or green.
  public var y: ShaderValue { components(1..<2) }
  /// The third component, or blue.
  public var z: ShaderValue { components(2..<3) }
  /// The fourth component.
  public var alpha: ShaderValue { components(3..<4) }
  /// The first two components.
  public var xy: ShaderValue { components(0..<2) }
  /// The first three components.
  public var rgb: ShaderValue { components(0..<3) }

  var scalars: [ShaderValue] { parts.indices.map { components($0..<$0 + 1) } }

  private func components(_ range: Range<Int>) -> ShaderValue {
    guard range.upperBound <= parts.count else {
      return mistaken("a value with \(parts.count) components has no component \(range.upperBound).")
    }
    return ShaderValue(parts: Array(parts[range]), problem: problem)
  }

  func mistaken(_ message: String) -> ShaderValue { ShaderValue(parts: [parts[0]], problem: problem ?? message) }

  /// The operation on each component.
  init(_ operation: ShaderProgram.Operation, _ values: ShaderValue...) {
    let sizes = Set(values.map(\.parts.count)).subtracting([1])
    let problem =
      values.lazy.compactMap(\.problem).first
      ?? (sizes.count > 1
        ? "vectors of \(sizes.min() ?? 0) and \(sizes.max() ?? 0) components cannot be combined." : nil)
    self.init(
      parts: (0..<(sizes.min() ?? 1)).map { index in
        Term(operation, values.map { $0.parts[$0.parts.count == 1 ? 0 : index] })
      },
      problem: problem)
  }
}

extension ShaderValue {
  /// Adds component by component.
  public static func + (a: ShaderValue, b: ShaderValue) -> ShaderValue { ShaderValue(.add, a, b) }
  /// Subtracts component by component.
  public static func - (a: ShaderValue, b: ShaderValue) -> ShaderValue { ShaderValue(.subtract, a, b) }
  /// Multiplies component by component; see also `dot`.
  public static func * (a: ShaderValue, b: ShaderValue) -> ShaderValue { ShaderValue(.multiply, a, b) }
  /// Divides component by component. A divisor that is the same for all pixels costs only a multiplication.
  public static func / (a: ShaderValue, b: ShaderValue) -> ShaderValue {
    b.parts.allSatisfy(\.isUniform) ? a * ShaderValue(.divide, 1, b) : ShaderValue(.divide, a, b)
  }
  /// Adds a number to each component.
  @_disfavoredOverload public static func + (a: ShaderValue, b: Double) -> ShaderValue { a + ShaderValue(b) }
  /// Subtracts a number from each component.
  @_disfavoredOverload public static func - (a: ShaderValue, b: Double) -> ShaderValue { a - ShaderValue(b) }
  /// Multiplies each component by a number.
  @_disfavoredOverload public static func * (a: ShaderValue, b: Double) -> ShaderValue { a * ShaderValue(b) }
  /// Divides each component by a number.
  @_disfavoredOverload public static func / (a: ShaderValue, b: Double) -> ShaderValue { a / ShaderValue(b) }
  /// Adds each component to a number.
  @_disfavoredOverload public static func + (a: Double, b: ShaderValue) -> ShaderValue { ShaderValue(a) + b }
  /// Subtracts each component from a number.
  @_disfavoredOverload public static func - (a: Double, b: ShaderValue) -> ShaderValue { ShaderValue(a) - b }
  /// Multiplies a number by each component.
  @_disfavoredOverload public static func * (a: Double, b: ShaderValue) -> ShaderValue { ShaderValue(a) * b }
  /// Divides a number by each component.
  @_disfavoredOverload public static func / (a: Double, b: ShaderValue) -> ShaderValue { ShaderValue(a) / b }
  /// Negates each component.
  public static prefix func - (a: ShaderValue) -> ShaderValue { ShaderValue(0) - a }
  /// Adds in place. A single number becomes a vector if the other is one.
  public static func += (a: inout ShaderValue, b: ShaderValue) { a = a + b }
  /// Subtracts in place. A single number becomes a vector if the other is one.
  public static func -= (a: inout ShaderValue, b: ShaderValue) { a = a - b }
  /// Multiplies in place. A single number becomes a vector if the other is one.
  public static func *= (a: inout ShaderValue, b: ShaderValue) { a = a * b }
  /// Divides in place. A single number becomes a vector if the other is one.
  public static func /= (a: inout ShaderValue, b: ShaderValue) { a = a / b }
}
