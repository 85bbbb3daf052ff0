import BrioPicture
import Foundation

// These have the names and meanings of GLSL's and Metal's. Angles are in radians.

/// A vector of the components of some values, such as `vector(color.rgb, 1)`.
public func vector(_ first: ShaderValue, _ rest: ShaderValue...) -> ShaderValue {
  let joined = ShaderValue(
    parts: first.parts + rest.flatMap(\.parts), problem: first.problem ?? rest.lazy.compactMap(\.problem).first)
  return joined.parts.count <= 4
    ? joined : joined.mistaken("a vector has at most 4 components, not \(joined.parts.count).")
}

/// The sine of an angle in radians.
public func sin(_ angle: ShaderValue) -> ShaderValue { ShaderValue(.sine, angle) }
/// The cosine of an angle in radians.
public func cos(_ angle: ShaderValue) -> ShaderValue { sin(angle + Double.pi / 2) }
/// The tangent of an angle in radians.
public func tan(_ angle: ShaderValue) -> ShaderValue { sin(angle) / cos(angle) }
/// The angle of the point (x, y), from -π to π.
public func atan2(_ y: ShaderValue, _ x: ShaderValue) -> ShaderValue { ShaderValue(.arctangent, y, x) }
/// The square root, of a value that should not be below 0.
public func sqrt(_ value: ShaderValue) -> ShaderValue { ShaderValue(.squareRoot, value) }
/// The power of e.
public func exp(_ value: ShaderValue) -> ShaderValue { ShaderValue(.exp2, value * M_LOG2E) }
/// The natural logarithm, of a value that should be above 0.
public func log(_ value: ShaderValue) -> ShaderValue { ShaderValue(.log2, value) * M_LN2 }
/// A base below 0 counts as 0.
public func pow(_ base: ShaderValue, _ exponent: ShaderValue) -> ShaderValue {
  select(base, ShaderValue(.exp2, ShaderValue(.log2, base) * exponent), select(abs(exponent), 0, 1))
}

/// Each component without its sign.
public func abs(_ value: ShaderValue) -> ShaderValue { ShaderValue(.magnitude, value) }
/// Rounded down, so -0.5 gives -1.
public func floor(_ value: ShaderValue) -> ShaderValue { ShaderValue(.floor, value) }
/// From 0 to below 1, for negative values too.
public func fract(_ value: ShaderValue) -> ShaderValue { value - floor(value) }
/// The lesser, component by component.
public func min(_ a: ShaderValue, _ b: ShaderValue) -> ShaderValue { ShaderValue(.minimum, a, b) }
/// The greater, component by component.
public func max(_ a: ShaderValue, _ b: ShaderValue) -> ShaderValue { ShaderValue(.maximum, a, b) }
/// Each component kept from `low` to `high`. If those cross, it is `high`.
public func clamp(_ value: ShaderValue, _ low: ShaderValue, _ high: ShaderValue) -> ShaderValue {
  min(max(value, low), high)
}
/// `a` at 0 and `b` at 1.
public func mix(_ a: ShaderValue, _ b: ShaderValue, _ amount: ShaderValue) -> ShaderValue {
  ShaderValue(.mix, a, b, amount)
}
/// 0 below the edge, and 1 from it on.
public func step(_ edge: ShaderValue, _ value: ShaderValue) -> ShaderValue { select(edge - value, 0, 1) }

/// `above` where the condition is above 0, and `otherwise` elsewhere.
public func select(_ condition: ShaderValue, _ above: ShaderValue, _ otherwise: ShaderValue) -> ShaderValue {
  ShaderValue(.select, condition, above, otherwise)
}

/// Eases from 0 at one edge to 1 at the other, which may be the lower.
public func smoothstep(_ start: ShaderValue, _ end: ShaderValue, _ value: ShaderValue) -> ShaderValue {
  let scale = ShaderValue(1) / (end - start)
  return ShaderValue(.ease, ShaderValue(.multiplyAdd, value, scale, -start * scale))
}

/// One number: the sum of the products of the components.
public func dot(_ a: ShaderValue, _ b: ShaderValue) -> ShaderValue {
  let products = (a * b).scalars
  return products.dropFirst().reduce(products[0]) { $0 + $1 }
}

/// One number: the Euclidean length.
public func length(_ value: ShaderValue) -> ShaderValue {
  value.parts.count == 2 ? ShaderValue(.hypotenuse, value.x, value.y) : sqrt(dot(value, value))
}

/// One number: the length of the difference.
public func distance(_ a: ShaderValue, _ b: ShaderValue) -> ShaderValue { length(a - b) }
/// Scaled to a length of 1. Zero stays zero.
public func normalize(_ value: ShaderValue) -> ShaderValue { value / max(length(value), 1e-20) }

/// Smooth noise from -1 to 1 at a place of one to three components, with about one hill for each unit.
///
/// - Parameter octaves: From 1 to 12. Each adds detail at twice the frequency and half the strength.
public func noise(_ place: ShaderValue, octaves: Int = 1) -> ShaderValue {
  let weights = (0..<Swift.min(Swift.max(octaves, 1), 12)).map { 1 / Double(1 << $0) }
  // The shift keeps the octaves from all being 0 at the same places.
  let layers = weights.enumerated().map { octave, weight in
    (octave == 0 ? place : place / weight + 17.3 * Double(octave)).spatial(.noise) * (weight / weights.reduce(0, +))
  }
  return layers.dropFirst().reduce(layers[0]) { $0 + $1 }
}

/// A number from 0 to 1 that is the same for the same place, of one to three components, and unrelated for any other.
public func random(_ place: ShaderValue) -> ShaderValue { place.spatial(.random) }

extension ShaderValue {
  fileprivate func spatial(_ operation: ShaderProgram.Operation) -> ShaderValue {
    guard parts.count <= 3 else { return mistaken("noise takes 1 to 3 components, not \(parts.count).") }
    let axes = scalars + [0, 0]
    return ShaderValue(operation, axes[0], axes[1], axes[2])
  }
}
