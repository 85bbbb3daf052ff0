import BrioGeometry
import Foundation

/// A perspective mapping of the plane, as a 3 x 3 matrix that multiplies the row (x, y, 1).
public struct ProjectionTransform: Equatable, Sendable {
  /// How much of x goes into the new x.
  public var m11: CGFloat = 1
  /// How much of x goes into the new y.
  public var m12: CGFloat = 0
  /// How much of x goes into the divisor, which gives perspective.
  public var m13: CGFloat = 0
  /// How much of y goes into the new x.
  public var m21: CGFloat = 0
  /// How much of y goes into the new y.
  public var m22: CGFloat = 1
  /// How much of y goes into the divisor, which gives perspective.
  public var m23: CGFloat = 0
  /// What is added to the new x.
  public var m31: CGFloat = 0
  /// What is added to the new y.
  public var m32: CGFloat = 0
  /// What is added to the divisor; 1 without perspective.
  public var m33: CGFloat = 1

  /// The transform that leaves every point where it is.
  public init() {}
  /// The same mapping, with no perspective.
  public init(_ m: CGAffineTransform) { self.init(Homography(Affine(m))) }

  /// What a 3D transform does to the plane z = 0, seen from the front.
  public init(_ m: CATransform3D) {
    (m11, m12, m13, m21, m22, m23, m31, m32, m33) = (m.m11, m.m12, m.m14, m.m21, m.m22, m.m24, m.m41, m.m42, m.m44)
  }

  package init(_ h: Homography) {
    (m11, m12, m13, m21, m22, m23, m31, m32, m33) = (h.x.x, h.y.x, h.w.x, h.x.y, h.y.y, h.w.y, h.x.z, h.y.z, h.w.z)
  }

  package var homography: Homography {
    Homography(x: SIMD3(m11, m21, m31), y: SIMD3(m12, m22, m32), w: SIMD3(m13, m23, m33))
  }

  /// Compares exactly, with no allowance for rounding.
  public var isIdentity: Bool { self == ProjectionTransform() }
  /// Whether the divisor is exactly 1 everywhere, so that there is no perspective.
  public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

  /// This transform, followed by another.
  public func concatenating(_ rhs: ProjectionTransform) -> ProjectionTransform {
    ProjectionTransform(homography.then(rhs.homography))
  }

  /// The inverse, or this transform if it has none.
  public func inverted() -> ProjectionTransform { homography.inverse.map(ProjectionTransform.init) ?? self }
}
