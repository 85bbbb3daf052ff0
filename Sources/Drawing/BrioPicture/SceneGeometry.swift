/// Triangles in space, with their bounds and fingerprint worked out once. Fronts are wound anticlockwise.
package final class TriangleMesh: Sendable {
  package struct Vertex: Sendable {
    package var position: SIMD3<Float>
    package var normal: SIMD3<Float>
    /// From (0, 0) at a texture's top left to (1, 1).
    package var uv: SIMD2<Float>
    /// In sRGB, not premultiplied.
    package var color: SIMD4<Float>

    package init(position: SIMD3<Float>, normal: SIMD3<Float>, uv: SIMD2<Float>, color: SIMD4<Float>) {
      (self.position, self.normal, self.uv, self.color) = (position, normal, uv, color)
    }
  }

  package let vertices: [Vertex]
  package let triangles: [SIMD3<Int32>]
  package let bounds: Box3D
  let fingerprint: Fingerprint

  /// The caller has checked that each index names a vertex.
  package init(vertices: [Vertex], triangles: [SIMD3<Int32>]) {
    var (bounds, fingerprint) = (Box3D(), Fingerprint())
    for vertex in vertices {
      bounds.include(SIMD3(vertex.position))
      for part in [SIMD4(vertex.position, vertex.uv.x), SIMD4(vertex.normal, vertex.uv.y), vertex.color] {
        fingerprint.add(SIMD4<Double>(part))
      }
    }
    for triangle in triangles { fingerprint.add(Int(triangle.x) << 32 + Int(triangle.y), Int(triangle.z)) }
    (self.vertices, self.triangles, self.bounds, self.fingerprint) = (vertices, triangles, bounds, fingerprint)
  }
}

/// How a surface looks: glTF's metal-roughness model, or its colour alone.
package struct SurfaceMaterial: Sendable {
  /// What alpha does.
  package enum Coverage: Hashable, Sendable {
    case opaque
    /// Below the threshold there is a hole, and from it on the surface is opaque.
    case cutOut(threshold: Double)
    case blend
    /// The surface hides other objects as an opaque one does, and shows what lies behind the scene.
    case replace
  }

  package enum Map: Int, CaseIterable, Sendable {
    /// These two are in sRGB.
    case color, emission
    /// From the blue, the green and the red channel.
    case metalness, roughness, occlusion
    case normal
  }

  package enum Texture: Sendable {
    case bitmap(Bitmap)
    /// What a picture has between (0, 0) and so many pixels.
    case picture(Picture, width: Int, height: Int)
  }

  package var isLit: Bool = true
  package var color: RGBA = .white
  package var emission: RGBA = .black
  package var metalness: Double = 0
  package var roughness: Double = 0.5
  package var normalStrength: Double = 1
  package var coverage: Coverage = .opaque
  package var isDoubleSided: Bool = false
  /// Each multiplies the value of its name.
  package var maps: [Map: (texture: Texture, repeats: Bool)] = [:]

  package init() {}

  func add(to fingerprint: inout Fingerprint) {
    fingerprint.add(color)
    fingerprint.add(emission)
    fingerprint.add(SIMD4(metalness, roughness, normalStrength, (isLit ? 1 : 0) + (isDoubleSided ? 2 : 0)))
    switch coverage {
    case .opaque: fingerprint.add(1)
    case .cutOut(let threshold): fingerprint.add(2, threshold)
    case .blend: fingerprint.add(3)
    case .replace: fingerprint.add(4)
    }
    for map in Map.allCases {
      guard let (texture, repeats) = maps[map] else { continue }
      fingerprint.add(map.rawValue, repeats ? 1 : 0)
      switch texture {
      case .bitmap(let bitmap): fingerprint.add(bitmap.serial)
      case .picture(let picture, let width, let height):
        fingerprint.add(bits: picture.fingerprint.value, UInt64(width << 32 + height))
      }
    }
  }
}

extension Fingerprint {
  mutating func add(_ numbers: SIMD4<Double>) {
    add(numbers.x, numbers.y)
    add(numbers.z, numbers.w)
  }
}
