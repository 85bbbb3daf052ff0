import BrioFiles
import BrioGeometry
import BrioPicture

/// Objects as files hold them: in linear colour, with images for textures, and with transforms applied, since glTF
/// allows no shear in one.
struct BakedScene: Sendable {
  struct Texture: Hashable, Sendable {
    let image: Int
    let repeats: Bool
  }

  struct Material: Sendable {
    let color: SIMD4<Double>
    let emission: SIMD3<Double>
    let metalness: Double
    let roughness: Double
    let normalStrength: Double
    let isLit: Bool
    let isDoubleSided: Bool
    let coverage: SurfaceMaterial.Coverage
    /// Metalness and roughness have the same one, or none.
    let maps: [SurfaceMaterial.Map: Texture]
  }

  struct Object: Sendable {
    let positions: [SIMD3<Float>]
    let normals: [SIMD3<Float>]
    let coordinates: [SIMD2<Float>]
    /// Nil if all are white.
    let colors: [SIMD4<Float>]?
    let indices: [Int32]
    let material: Material

    var low: SIMD3<Float> { positions.reduce(positions[0], pointwiseMin) }
    var high: SIMD3<Float> { positions.reduce(positions[0], pointwiseMax) }
  }

  var objects: [Object] = []
  var images: [Bitmap] = []
}

extension BakedScene.Object {
  init(_ mesh: TriangleMesh, transform: Affine3D, material: BakedScene.Material) throws {
    let (turning, isMirrored) = (transform.forNormals, transform.determinant < 0)
    positions = mesh.vertices.map { SIMD3(transform.apply(SIMD3($0.position))) }
    normals = mesh.vertices.map { SIMD3(turning.applyToVector(SIMD3($0.normal)).direction ?? SIMD3(0, 1, 0)) }
    coordinates = mesh.vertices.map(\.uv)
    colors = mesh.vertices.allSatisfy { $0.color == .one } ? nil : mesh.vertices.map { Self.linear(SIMD4($0.color)) }
    indices = mesh.triangles.flatMap { isMirrored ? [$0.x, $0.z, $0.y] : [$0.x, $0.y, $0.z] }
    self.material = material
    guard positions.allSatisfy({ $0.sum().isFinite }), coordinates.allSatisfy({ $0.sum().isFinite }) else {
      throw BrioError(.badInput, "An object has a position or a texture coordinate that is not a finite number.")
    }
  }

  private static func linear(_ color: SIMD4<Double>) -> SIMD4<Float> {
    SIMD4<Float>(SIMD4<Double>(RGBA(red: color.x, green: color.y, blue: color.z).linear, color.w))
  }
}
