import BrioMotion

/// An angle. Positive ones turn clockwise on screen.
public struct Angle: Hashable, Comparable, AdditiveArithmetic, Animatable, Sendable {
  /// A whole turn is 2π. More than a turn is kept as it is.
  public var radians: Double

  /// No turn at all.
  public init() { radians = 0 }
  /// A whole turn is 2π.
  public init(radians: Double) { self.radians = radians }
  /// A whole turn is 360.
  public init(degrees: Double) { radians = degrees * .pi / 180 }

  /// A whole turn is 2π.
  public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
  /// A whole turn is 360.
  public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }
  /// No turn at all.
  public static var zero: Angle { Angle() }

  /// A whole turn is 360. It is worked out from `radians`, so it may be off in the last digit.
  public var degrees: Double {
    get { radians * 180 / .pi }
    set { self = Angle(degrees: newValue) }
  }

  public var animatableData: Double {
    get { radians }
    set { radians = newValue }
  }

  public static func < (lhs: Angle, rhs: Angle) -> Bool { lhs.radians < rhs.radians }
  public static func + (lhs: Angle, rhs: Angle) -> Angle { Angle(radians: lhs.radians + rhs.radians) }
  public static func - (lhs: Angle, rhs: Angle) -> Angle { Angle(radians: lhs.radians - rhs.radians) }
  public static func * (lhs: Angle, rhs: Double) -> Angle { Angle(radians: lhs.radians * rhs) }
  public static func / (lhs: Angle, rhs: Double) -> Angle { Angle(radians: lhs.radians / rhs) }
  public static prefix func - (angle: Angle) -> Angle { Angle(radians: -angle.radians) }
}
