import BrioKernelInterface
import CSIMD

/// A triangle's corners and material, and what it looks like at the pixels of a tile.
struct TriangleShader {
  typealias Weights = (second: Floats, third: Floats)

  let material: UnsafePointer<SceneJob.Material>
  private let job: SceneJob
  private let (first, toSecond, toThird): (SceneJob.Vertex, SceneJob.Vertex, SceneJob.Vertex)
  private let isBack: Bool

  @inline(__always)
  init(_ triangle: SceneJob.Triangle, job: SceneJob) {
    (self.job, isBack, first) = (job, triangle.w < 0, job.vertices[Int(triangle.x)])
    material = job.materials + Int(isBack ? ~triangle.w : triangle.w)
    (toSecond, toThird) = (f_sub(job.vertices[Int(triangle.y)], first), f_sub(job.vertices[Int(triangle.z)], first))
  }

  /// - Parameters:
  ///   - weights: Kept within the triangle, since a pixel whose centre is outside may still have samples in it.
  ///   - unbounded: As they go on beyond it, which tells how fast textures shrink.
  /// - Returns: sRGB from 0 to 1, not premultiplied.
  @inline(never)
  func shade(_ weights: Weights, unbounded: Weights) -> (colors: Colors, alpha: Floats) {
    @inline(__always) func value(_ slot: Int, _ weights: Weights) -> Floats {
      Floats(first[slot]) + weights.second * Floats(toSecond[slot]) + weights.third * Floats(toThird[slot])
    }
    let (u, v) = (value(6, weights), value(7, weights))
    @inline(__always) func map(_ map: SurfaceMaterial.Map) -> UnsafePointer<TextureSource>? {
      material.pointee.maps[map.rawValue]
    }
    @inline(__always) func read(_ texture: UnsafePointer<TextureSource>) -> Ints {
      texture.pointee.sample(unitU: u, unitV: v, slopes: (value(6, unbounded), value(7, unbounded)))
    }
    let tint = material.pointee.color
    var colors =
      Colors(red: value(8, weights), green: value(9, weights), blue: value(10, weights))
      * Colors(tint.x, tint.y, tint.z)
    var alpha = value(11, weights) * Floats(tint.w)
    let painted = map(.color).map(read)
    if let texels = painted {
      colors = colors * Colors(texels) * (1 / Floats(texels >> 24).atLeast(1))
      alpha = alpha * Floats(texels >> 24) * Floats(1 / 255)
    }
    guard material.pointee.isLit else { return (colors, alpha) }

    let finish = material.pointee.finish
    var normal = Vectors(value(3, weights), value(4, weights), value(5, weights)).unit
    if let texels = map(.normal).map(read) { normal = bent(normal, by: Colors(texels), strength: finish.z) }
    let rough = map(.roughness).map(read)
    let metal = map(.metalness) == map(.roughness) ? rough : map(.metalness).map(read)
    let open = map(.occlusion) == map(.roughness) ? rough : map(.occlusion).map(read)
    @inline(__always) func share(_ texels: Ints?, shift: Int32) -> Floats {
      texels.map { Floats($0 >> shift & 255) * Floats(1 / 255) } ?? 1
    }
    let surface = LitSurface(
      position: Vectors(value(0, weights), value(1, weights), value(2, weights)), normal: isBack ? normal * -1 : normal,
      color: colors.linear,
      metalness: share(metal, shift: 16) * Floats(finish.x), roughness: share(rough, shift: 8) * Floats(finish.y))
    let glow = material.pointee.emission
    var light = Colors(glow.x, glow.y, glow.z)
    let glowing = map(.emission) == map(.color) ? painted : map(.emission).map(read)
    if let texels = glowing { light = light * Colors(texels) * Floats(1 / 255) }
    light = light.linear
    if job.studio > 0 { light = light + surface.studioReflection * (share(open, shift: 0) * Floats(job.studio)) }
    for lamp in job.lights { light = light + surface.reflection(of: lamp) }
    return (light.toneMapped.sRGB, alpha)
  }

  /// The tangents come from how the texture lies on this triangle. Green leads up the image, as in glTF.
  @inline(__always)
  private func bent(_ normal: Vectors, by texels: Colors, strength: Float) -> Vectors {
    let sign: Float = toSecond[6] * toThird[7] < toThird[6] * toSecond[7] ? -1 : 1
    @inline(__always) func along(_ second: Float, _ third: Float) -> Vectors {
      let raw =
        Vectors(toSecond[0], toSecond[1], toSecond[2]) * Floats(sign * second) + Vectors(
          toThird[0], toThird[1], toThird[2]) * Floats(sign * third)
      return (raw - normal * raw.dot(normal)).unit
    }
    let slope = texels.map { $0 * Floats(2 / 255) - 1 }
    let tilt = along(toThird[7], -toSecond[7]) * slope.red + along(toThird[6], -toSecond[6]) * slope.green
    return (tilt * Floats(strength) + normal * slope.blue).unit
  }
}
