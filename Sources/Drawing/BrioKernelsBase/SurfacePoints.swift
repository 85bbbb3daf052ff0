import BrioKernelInterface
import CSIMD

/// What the vertices give each pixel of a tile, from one triangle or from several that face the same way.
struct SurfacePoints {
  private(set) var position: Vectors
  private(set) var normal: Vectors
  private(set) var uv: (u: Floats, v: Floats)
  private(set) var color: Vectors
  private(set) var alpha: Floats
  /// The directions in which the texture runs right and up, as in glTF. They are set only for a normal map.
  private(set) var tangents = (right: Vectors(.zero), up: Vectors(.zero))
  /// Those of the first triangle, which tell how much textures shrink.
  let slopes: TextureSlopes
  let isBack: Bool
  /// The square of how far the texture moves from one pixel to the next. It is 0 if there is none.
  private let pace: Float
  private let hasTangents: Bool

  @inline(__always)
  init(on triangle: SceneJob.Triangle, _ shape: ScreenTriangle, at centres: ScreenTriangle.Centres, of job: SceneJob) {
    let (first, material) = (job.vertices[Int(triangle.x)], job.material(of: triangle))
    let (toSecond, toThird) = (f_sub(job.vertices[Int(triangle.y)], first), f_sub(job.vertices[Int(triangle.z)], first))
    // They are kept within the triangle, since a pixel whose centre is outside may still have samples in it.
    let weights = shape.weights((centres.0.atLeast(0), centres.1.atLeast(0), centres.2.atLeast(0)))
    @inline(__always) func value(_ slot: Int, _ weights: ScreenTriangle.Weights) -> Floats {
      Floats(first[slot]) + weights.second * Floats(toSecond[slot]) + weights.third * Floats(toThird[slot])
    }
    @inline(__always) func vectors(_ slot: Int) -> Vectors {
      Vectors(value(slot, weights), value(slot + 1, weights), value(slot + 2, weights))
    }
    (position, normal, color, alpha) = (vectors(0), vectors(3), vectors(8), value(11, weights))
    (uv, isBack) = ((value(6, weights), value(7, weights)), triangle.w < 0)
    let unbounded = shape.weights(centres)
    slopes = TextureSlopes(value(6, unbounded), value(7, unbounded))
    pace = Footprint(slopes, scale: material.pointee.texels).squaredLength
    hasTangents = material.pointee.normalMap != nil
    guard hasTangents else { return }
    let sign: Float = toSecond[6] * toThird[7] < toThird[6] * toSecond[7] ? -1 : 1
    @inline(__always) func along(_ second: Float, _ third: Float) -> Vectors {
      Vectors(
        SIMD3(toSecond[0], toSecond[1], toSecond[2]) * (sign * second) + SIMD3(toThird[0], toThird[1], toThird[2])
          * (sign * third))
    }
    tangents = (along(toThird[7], -toSecond[7]), along(toThird[6], -toSecond[6]))
  }

  /// Returns false, and takes nothing, if the other's textures need another mipmap.
  @inline(__always)
  mutating func take(_ other: SurfacePoints, where mask: Ints) -> Bool {
    guard other.pace <= 1.5 * pace, pace <= 1.5 * other.pace else { return false }
    @inline(__always) func pick(_ new: Vectors, _ old: Vectors) -> Vectors {
      Vectors(mask.select(new.x, old.x), mask.select(new.y, old.y), mask.select(new.z, old.z))
    }
    (position, normal, color) = (pick(other.position, position), pick(other.normal, normal), pick(other.color, color))
    (uv, alpha) = ((mask.select(other.uv.u, uv.u), mask.select(other.uv.v, uv.v)), mask.select(other.alpha, alpha))
    if hasTangents { tangents = (pick(other.tangents.right, tangents.right), pick(other.tangents.up, tangents.up)) }
    return true
  }
}
