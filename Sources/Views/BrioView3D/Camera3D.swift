import BrioGeometry
import BrioPicture
import Foundation

/// A perspective camera that stays upright.
public struct Camera3D: Hashable, Sendable {
  /// The side of the film, in millimetres, that the view's shorter side stands for.
  private static let filmSide: Double = 24

  /// Where it stands, in the scene's units.
  public var position: SIMD3<Double>
  /// What is in the middle of the view. Whatever is nearer than a thousandth of the way there is cut off.
  public var target: SIMD3<Double>
  /// In millimetres, as on a 35 mm camera, whose 24 mm side is the view's shorter one.
  public var focalLength: Double

  /// By default it has all of a ball of radius 1 around the origin in view.
  public init(position: SIMD3<Double> = SIMD3(0, 0, 4.4), target: SIMD3<Double> = .zero, focalLength: Double = 50) {
    (self.position, self.target, self.focalLength) = (position, target, focalLength)
  }

  /// From space to the camera's own coordinates.
  var view: Affine3D {
    let back = (position - target).direction ?? SIMD3(0, 0, 1)
    let right = SIMD3(0, 1, 0).cross(back).direction ?? SIMD3(1, 0, 0)
    let up = back.cross(right)
    return Affine3D.translation(-position).then(
      Affine3D(x: SIMD3(right.x, up.x, back.x), y: SIMD3(right.y, up.y, back.y), z: SIMD3(right.z, up.z, back.z)))
  }

  func emptyScene(size: CGSize, studio: Double) -> ScenePaint {
    ScenePaint(
      moments: [], lights: [], studio: studio, centre: Point(size.width / 2, size.height / 2),
      focalLength: focalLength / Self.filmSide * min(size.width, size.height),
      near: max((position - target).length / 1000, 1e-9))
  }
}
