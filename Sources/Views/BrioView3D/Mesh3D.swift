import BrioFiles
import BrioPicture

/// Triangles in space. Make one once and keep it: drawing it again then costs no pass to find what has changed.
public struct Mesh3D: Sendable {
  package let triangles: TriangleMesh

  /// - Parameters:
  ///   - positions: The corners. Space is right-handed, with y up.
  ///   - indices: Three for each triangle, anticlockwise as seen from its front.
  ///   - normals: One for each position. By default those of the triangles that share it are averaged.
  ///   - textureCoordinates: One for each position, from (0, 0) at a texture's top left to (1, 1).
  ///   - colors: One for each position. They multiply the material's.
  public init(
    positions: [SIMD3<Double>], indices: [Int], normals: [SIMD3<Double>]? = nil,
    textureCoordinates: [SIMD2<Double>]? = nil, colors: [RGBA]? = nil
  ) throws {
    guard indices.count.isMultiple(of: 3), positions.count <= Int32.max / 16 else {
      throw BrioError(.badInput, "A mesh has three indices for each triangle, and under \(Int32.max / 16) positions.")
    }
    if let stray = indices.first(where: { !positions.indices.contains($0) }) {
      throw BrioError(.badInput, "A mesh has the index \(stray), but only \(positions.count) positions.")
    }
    guard
      [normals?.count, textureCoordinates?.count, colors?.count].allSatisfy({ $0 ?? positions.count == positions.count }
      )
    else {
      throw BrioError(
        .badInput, "A mesh needs one normal, texture coordinate or colour for each of its \(positions.count) positions."
      )
    }
    self.init(
      checked: positions, indices: indices, normals: normals, textureCoordinates: textureCoordinates, colors: colors)
  }

  init(
    checked positions: [SIMD3<Double>], indices: [Int], normals: [SIMD3<Double>]?, textureCoordinates: [SIMD2<Double>]?,
    colors: [RGBA]? = nil
  ) {
    let faces: [SIMD3<Int32>] = stride(from: 0, to: indices.count, by: 3).map {
      SIMD3(Int32(indices[$0]), Int32(indices[$0 + 1]), Int32(indices[$0 + 2]))
    }
    let normals = normals ?? Self.smoothNormals(of: positions, faces: faces)
    let vertices: [TriangleMesh.Vertex] = positions.indices.map { index in
      let color: RGBA = colors?[index].clamped ?? .white
      return TriangleMesh.Vertex(
        position: SIMD3(positions[index]), normal: SIMD3(normals[index].direction ?? .zero),
        uv: SIMD2(textureCoordinates?[index] ?? .zero),
        color: SIMD4(SIMD4(color.red, color.green, color.blue, color.alpha)))
    }
    triangles = TriangleMesh(vertices: vertices, triangles: faces)
  }

  /// Larger triangles count for more.
  private static func smoothNormals(of positions: [SIMD3<Double>], faces: [SIMD3<Int32>]) -> [SIMD3<Double>] {
    var sums: [SIMD3<Double>] = Array(repeating: .zero, count: positions.count)
    for face in faces {
      let first = positions[Int(face.x)]
      let normal = (positions[Int(face.y)] - first).cross(positions[Int(face.z)] - first)
      for corner in 0..<3 { sums[Int(face[corner])] += normal }
    }
    return sums
  }
}
