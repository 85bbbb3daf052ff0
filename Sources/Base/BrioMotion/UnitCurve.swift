/// An easing: progress as a function of time, both from 0 to 1.
public struct UnitCurve: Hashable, Sendable {
  enum Shape: Hashable {
    case bezier(CubicEasing)
    case penner(PennerEasing, PennerEasing.Ends)
  }

  let shape: Shape

  init(_ shape: Shape) { self.shape = shape }

  package init(x1: Double, y1: Double, x2: Double, y2: Double) {
    shape = .bezier(CubicEasing(x1: x1, y1: y1, x2: x2, y2: y2))
  }

  /// Even speed.
  public static let linear: UnitCurve = .init(.bezier(.linear))
  /// Starts slowly.
  public static let easeIn: UnitCurve = .init(x1: 0.42, y1: 0, x2: 1, y2: 1)
  /// Ends slowly.
  public static let easeOut: UnitCurve = .init(x1: 0, y1: 0, x2: 0.58, y2: 1)
  /// Starts and ends slowly.
  public static let easeInOut: UnitCurve = .init(x1: 0.42, y1: 0, x2: 0.58, y2: 1)
  /// A quarter circle that starts slowly.
  public static let circularEaseIn: UnitCurve = .easeIn(.circular)
  /// A quarter circle that ends slowly.
  public static let circularEaseOut: UnitCurve = .easeOut(.circular)
  /// Two quarter circles.
  public static let circularEaseInOut: UnitCurve = .easeInOut(.circular)

  /// One of Robert Penner's easings, at the start.
  public static func easeIn(_ easing: PennerEasing) -> UnitCurve { UnitCurve(.penner(easing, .start)) }
  /// One of Robert Penner's easings, at the end.
  public static func easeOut(_ easing: PennerEasing) -> UnitCurve { UnitCurve(.penner(easing, .end)) }
  /// One of Robert Penner's easings, at both ends.
  public static func easeInOut(_ easing: PennerEasing) -> UnitCurve { UnitCurve(.penner(easing, .both)) }

  /// The progress when a fraction of the time has passed. The fraction is clamped to 0...1.
  public func value(at progress: Double) -> Double {
    guard progress > 0 else { return 0 }
    guard progress < 1 else { return 1 }
    switch shape {
    case .bezier(let easing): return easing.value(at: progress)
    case .penner(let easing, let ends): return easing.value(at: progress, ends: ends)
    }
  }

  /// The slope of the curve.
  public func velocity(at progress: Double) -> Double {
    let before = min(max(progress - 1e-5, 0), 1 - 1e-5)
    let after = max(min(progress + 1e-5, 1), 1e-5)
    return (value(at: after) - value(at: before)) / (after - before)
  }
}
