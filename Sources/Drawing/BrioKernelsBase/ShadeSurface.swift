import BrioKernelInterface
import CSIMD

/// What a material looks like at the pixels of a tile.
extension SceneJob {
  /// Premultiplied and dithered, and which of the pixels are not cut out.
  @inline(never)
  func shade(_ points: borrowing SurfacePoints, as material: UnsafePointer<Material>) -> (pixels: Ints, isKept: Ints) {
    let look = look(of: points, as: material)
    var (alpha, isKept): (Floats, Ints) = (look.alpha.clamped(0, 1) * 255, -1)
    switch material.pointee.coverage {
    case .opaque: alpha = 255
    case .cutOut(let threshold): (alpha, isKept) = (255, Floats(Float(threshold)) <= look.alpha)
    case .blend, .replace: break
    }
    return ((look.colors * alpha).pixels(alpha: alpha, rounding: (Floats(lanes: f_bayer()) + 0.5) * 0.0625), isKept)
  }

  /// sRGB from 0 to 1, not premultiplied.
  @inline(__always)
  private func look(of points: SurfacePoints, as material: UnsafePointer<Material>) -> (colors: Colors, alpha: Floats) {
    @inline(__always) func read(_ texture: Map) -> Ints {
      texture.pointee.sample(unitU: points.uv.u, unitV: points.uv.v, slopes: points.slopes)
    }
    let tint = material.pointee.color
    var colors =
      Colors(red: points.color.x, green: points.color.y, blue: points.color.z)
      * Colors(tint.x, tint.y, tint.z)
    var alpha = points.alpha * Floats(tint.w)
    let painted = material.pointee.colorMap.map(read)
    if let texels = painted {
      colors = colors * Colors(texels) * (1 / Floats(texels >> 24).atLeast(1))
      alpha = alpha * Floats(texels >> 24) * Floats(1 / 255)
    }
    guard material.pointee.isLit else { return (colors, alpha) }

    let finish = material.pointee.finish
    var normal = points.normal.unit
    if let texels = material.pointee.normalMap.map(read) {
      normal = bent(normal, along: points.tangents, by: Colors(texels), strength: finish.z)
    }
    let (roughness, metalness, occlusion) = (
      material.pointee.roughnessMap, material.pointee.metalnessMap, material.pointee.occlusionMap
    )
    let rough = roughness.map(read)
    let metal = metalness == roughness ? rough : metalness.map(read)
    let open = occlusion == roughness ? rough : occlusion.map(read)
    @inline(__always) func share(_ texels: Ints?, shift: Int32) -> Floats {
      texels.map { Floats($0 >> shift & 255) * Floats(1 / 255) } ?? 1
    }
    let surface = LitSurface(
      position: points.position, normal: points.isBack ? normal * -1 : normal,
      color: colors.linear,
      metalness: share(metal, shift: 16) * Floats(finish.x), roughness: share(rough, shift: 8) * Floats(finish.y))
    let glow = material.pointee.emission
    var light = Colors(glow.x, glow.y, glow.z)
    let emission = material.pointee.emissionMap
    let glowing = emission == material.pointee.colorMap ? painted : emission.map(read)
    if let texels = glowing { light = light * Colors(texels) * Floats(1 / 255) }
    light = light.linear
    if studio > 0 { light = light + surface.studioReflection * (share(open, shift: 0) * Floats(studio)) }
    for lamp in lights { light = light + surface.reflection(of: lamp) }
    return (light.toneMapped.sRGB, alpha)
  }

  @inline(__always)
  private func bent(
    _ normal: Vectors, along tangents: (right: Vectors, up: Vectors), by texels: Colors, strength: Float
  ) -> Vectors {
    @inline(__always) func flat(_ tangent: Vectors) -> Vectors { (tangent - normal * tangent.dot(normal)).unit }
    let slope = texels.map { $0 * Floats(2 / 255) - 1 }
    let tilt = flat(tangents.right) * slope.red + flat(tangents.up) * slope.green
    return (tilt * Floats(strength) + normal * slope.blue).unit
  }
}
