import BrioKernelInterface

/// Points of a surface as glTF's metal-roughness model has them, in linear colour.
struct LitSurface {
  let position: Vectors
  let normal: Vectors
  private let toEye: Vectors
  private let facing: Floats
  private let diffuse: Colors
  /// Reflectance when seen straight on.
  private let specular: Colors
  private let roughness: Floats

  @inline(__always)
  init(position: Vectors, normal: Vectors, color: Colors, metalness: Floats, roughness: Floats) {
    (self.position, self.normal, self.roughness) = (position, normal, roughness.clamped(0.05, 1))
    toEye = (position * -1).unit
    facing = normal.dot(toEye).clamped(0.001, 1)
    diffuse = color * (1 - metalness)
    specular = color.map { ($0 - 0.04) * metalness + 0.04 }
  }

  /// GGX, with the height-correlated Smith term and Schlick's Fresnel term.
  @inline(__always)
  func reflection(of light: SceneJob.Light) -> Colors {
    let way = Vectors(light.place.x, light.place.y, light.place.z) - position * Floats(light.place.w)
    let toLight = way.unit
    let halfway = (toLight + toEye).unit
    let lit = normal.dot(toLight).atLeast(0)
    let square = (roughness * roughness) * (roughness * roughness)
    let spread = normal.dot(halfway) * normal.dot(halfway) * (square - 1) + 1
    @inline(__always) func masking(_ a: Floats, _ b: Floats) -> Floats {
      a * (b * b * (1 - square) + square).squareRoot
    }
    let gloss = square * 0.5 / (spread * spread * (masking(lit, facing) + masking(facing, lit))).atLeast(1e-12)
    let grazing = 1 - toEye.dot(halfway).clamped(0, 1)
    let fresnel = (grazing * grazing) * (grazing * grazing) * grazing
    let matt = diffuse * ((1 - fresnel) * 0.96)
    let shine = specular.map { ($0 + (1 - $0) * fresnel) * gloss }
    let strength = light.place.w == 0 ? lit : lit / way.dot(way).atLeast(1e-12)
    return (matt + shine) * Colors(light.color.x, light.color.y, light.color.z) * strength
  }

  /// The studio is a formula, so nothing is gathered. Its weighting is Karis's fit to the split-sum integral.
  @inline(__always)
  var studioReflection: Colors {
    let mirrored = normal * (facing + facing) - toEye
    let smoothness = 1 - roughness
    let rim =
      (smoothness * smoothness).atMost((facing * -9.28).exp2) * smoothness + (0.0425 - roughness * 0.0275)
    let scale = (1.04 - roughness * 0.572) - rim * 1.04
    let bias = rim * 1.04 + (roughness * 0.022 - 0.04)
    let blur = roughness * roughness * 1.1 + 0.02
    return specular.map { $0 * scale + bias } * Studio.light(along: mirrored, blur: blur) + diffuse
      * Studio.light(falling: normal)
  }
}

/// A dim room with a pale ceiling and four soft boxes, which moves with the camera. Metal looks like metal only if it has
/// both bright and dark things to reflect.
private enum Studio {
  /// - Parameter blur: Roughly the angle, in radians, over which the surface mixes what it reflects.
  @inline(__always)
  static func light(along way: Vectors, blur: Floats) -> Colors {
    let height = (way.y / (blur + 0.35) * 0.5 + 0.5).clamped(0, 1)
    var total = Colors(0.94, 0.97, 1) * (eased(height) * 0.42 + 0.1)
    @inline(__always) func addBox(_ x: Float, _ y: Float, _ z: Float, radius: Float, _ color: Colors) {
      // The chord stands in for the angle.
      let distance = (2 - way.dot(Vectors(x, y, z)) * 2).atLeast(0).squareRoot
      let soft = blur + Floats(0.3 * radius)
      let inside = ((Floats(radius) - distance) / (soft + soft) + 0.5).clamped(0, 1)
      let dimming = Floats(radius * radius) / (Floats(radius * radius) + blur * blur * 0.6)
      total = total + color * (eased(inside) * dimming)
    }
    addBox(-0.52, 0.55, 0.654, radius: 0.42, Colors(4.6, 4.4, 4.1))
    addBox(0.86, 0.08, 0.504, radius: 0.3, Colors(2.3, 2.45, 2.7))
    addBox(-0.62, 0.2, -0.759, radius: 0.4, Colors(3, 3, 3))
    addBox(0.1, 0.14, 0.985, radius: 0.3, Colors(0.75, 0.74, 0.72))
    return total
  }

  /// What a matt surface gets of the same room, as a smooth fit.
  @inline(__always)
  static func light(falling normal: Vectors) -> Colors {
    let key = (normal.dot(Vectors(SIMD3(-0.52, 0.55, 0.654))) * 0.85 + 0.15).atLeast(0)
    let fill = (normal.dot(Vectors(SIMD3(0.86, 0.08, 0.504))) * 0.85 + 0.15).atLeast(0)
    let rim = normal.dot(Vectors(SIMD3(-0.62, 0.2, -0.759))).atLeast(0)
    let room = normal.y * 0.12 + rim * 0.4 + 0.28
    return Colors(0.66, 0.63, 0.59) * key + Colors(0.2, 0.215, 0.24) * fill + Colors(0.97, 0.985, 1) * room
  }

  @inline(__always) private static func eased(_ t: Floats) -> Floats { t * t * (3 - (t + t)) }
}
