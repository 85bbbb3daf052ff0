/// Triangles in the pixels of a bitmap, ready to be drawn in order.
@usableFromInline
package struct SceneJob {
  /// Position and normal as the camera sees them, uv, colour, and then x and y in 256ths of a pixel and 1 / depth.
  package typealias Vertex = SIMD16<Float>
  /// Three vertices, clockwise on the screen, and then a material: as it is for a front, or its complement for a back.
  package typealias Triangle = SIMD4<Int32>
  package typealias Map = UnsafePointer<TextureSource>

  package struct Material {
    package var isLit: Bool
    package var coverage: SurfaceMaterial.Coverage
    /// These two are in sRGB.
    package var color: SIMD4<Float>
    package var emission: SIMD3<Float>
    /// Metalness, roughness and the normal map's strength.
    package var finish: SIMD3<Float>
    /// Maps that are one image are one pointer.
    package let colorMap, emissionMap, metalnessMap, roughnessMap, occlusionMap, normalMap: Map?
    /// The size of its first map, or 0 if it has none.
    package let texels: SIMD2<Float>

    package init(
      isLit: Bool, coverage: SurfaceMaterial.Coverage, color: SIMD4<Float>, emission: SIMD3<Float>,
      finish: SIMD3<Float>, maps: [SurfaceMaterial.Map: Map]
    ) {
      (self.isLit, self.coverage, self.color, self.emission, self.finish) = (isLit, coverage, color, emission, finish)
      (colorMap, emissionMap, metalnessMap) = (maps[.color], maps[.emission], maps[.metalness])
      (roughnessMap, occlusionMap, normalMap) = (maps[.roughness], maps[.occlusion], maps[.normal])
      let image = SurfaceMaterial.Map.allCases.compactMap { maps[$0] }.first?.pointee.levels[0]
      texels = SIMD2(Float(image?.width ?? 0), Float(image?.height ?? 0))
    }
  }

  package struct Light {
    package var place: SIMD4<Float>
    package var color: SIMD3<Float>

    package init(place: SIMD4<Float>, color: SIMD3<Float>) { (self.place, self.color) = (place, color) }
  }

  /// The tiles of working memory for each tile of a band: a depth and a colour for each of four samples.
  @inlinable package static var memoryPerTile: Int { 8 }

  package var vertices: UnsafePointer<Vertex>
  package var triangles: UnsafePointer<Triangle>
  package var materials: UnsafePointer<Material>
  package var lights: UnsafeBufferPointer<Light>
  package var studio: Float

  package init(
    vertices: UnsafePointer<Vertex>, triangles: UnsafePointer<Triangle>, materials: UnsafePointer<Material>,
    lights: UnsafeBufferPointer<Light>, studio: Float
  ) {
    (self.vertices, self.triangles, self.materials, self.lights, self.studio) = (
      vertices, triangles, materials, lights, studio
    )
  }
}
