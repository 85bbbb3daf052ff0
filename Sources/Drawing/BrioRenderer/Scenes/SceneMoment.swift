import BrioKernelInterface

/// A scene's triangles at one moment, sorted into bands, and the bitmap that they are to be drawn into.
struct SceneMoment {
  /// With fewer, the steps from one mipmap to the next could show.
  private static let fewestToDither: Int = 6

  let image: Bitmap
  let surface: TileRect
  private let assembly: SceneAssembly
  private let materials: UnsafePointer<SceneJob.Material>
  private let mipmapDither: Float?
  private var bins: [[Int32]]

  /// - Parameter place: Which of how many moments it is.
  init(
    _ assembly: SceneAssembly, materials: UnsafePointer<SceneJob.Material>, image: Bitmap,
    place: (index: Int, count: Int)
  ) {
    // Low and high ones take turns, so that neither end of a streak is the sharper.
    let rank = place.index.isMultiple(of: 2) ? place.index / 2 : place.count - 1 - place.index / 2
    mipmapDither = place.count < Self.fewestToDither ? nil : (Float(rank) + 0.5) / Float(place.count)
    (self.assembly, self.materials, self.image) = (assembly, materials, image)
    surface = TileRect(covering: Rect(width: Double(image.width), height: Double(image.height)))
    bins = Array(repeating: [], count: surface.bands.count)
    for (index, triangle) in assembly.triangles.enumerated() {
      func band(_ corner: Int32) -> Int { Int(assembly.vertices[Int(corner)][13]) / (1024 * TileRect.stripsPerBand) }
      let (a, b, c) = (band(triangle.x), band(triangle.y), band(triangle.z))
      for band in stride(from: max(min(a, b, c), 0), through: min(max(a, b, c), bins.count - 1), by: 1) {
        bins[band].append(Int32(index))
      }
    }
  }

  /// Lends what the kernel needs for a band.
  func withJob(
    lights: UnsafeBufferPointer<SceneJob.Light>, studio: Float, band: Int,
    _ draw: (SceneJob, _ order: UnsafeBufferPointer<Int32>) -> Void
  ) {
    assembly.vertices.withUnsafeBufferPointer { vertices in
      assembly.triangles.withUnsafeBufferPointer { triangles in
        let job = SceneJob(
          vertices: vertices, triangles: triangles, materials: materials, lights: lights, studio: studio, mipmapDither: mipmapDither)
        bins[band].withUnsafeBufferPointer { draw(job, $0) }
      }
    }
  }
}
