@_exported import BrioPicture

/// The inner loops of the renderer. One source is built for each CPU tier, and the renderer picks a build at start-up.
package protocol Kernels: Sendable {
  /// Appends the coverage of the job's strips to `output`, and leaves the job's accumulators zero again.
  func rasterize(_ job: RasterJob, into output: inout RasterOutput)

  /// Draws a source through a coverage. `scratch` has room for one strip of the band.
  /// - Parameter isOpaque: Whether it hides what lies below wherever the coverage is full.
  func draw(
    _ source: borrowing Source, isOpaque: Bool, through coverage: Coverage, opacity: UInt8, blend: Blend,
    into band: Band,
    area: TileRect, scratch: UnsafeMutablePointer<Tile>)
  /// Composites one band onto another.
  func merge(_ layer: Band, opacity: UInt8, blend: Blend, into band: Band, area: TileRect)
  /// Multiplies a band by the alpha or the luminance of another.
  func applyMask(_ mask: Band, channel: Layer.Mask.Channel, isInverted: Bool, to band: Band, area: TileRect)
  func transformColors(_ matrix: ColorTransform, in band: Band, area: TileRect)
  func clear(_ band: Band, area: TileRect)

  /// Copies to `backup` the tiles that a clip does not wholly let through.
  func saveClipped(_ band: Band, to backup: Band, clip: Coverage, isInverted: Bool, area: TileRect)
  /// Undoes what was drawn since `saveClipped`, as far as the clip keeps it out.
  func restoreClipped(_ band: Band, from backup: Band, clip: Coverage, isInverted: Bool, area: TileRect)

  /// Writes tiles as rows of pixels, over a premultiplied background colour.
  func store(_ band: Band, area: TileRect, background: UInt32, to target: Pixmap)
  /// The same, with one pixel for each tile: the mean of its sixteen.
  func storeMeans(_ band: Band, area: TileRect, background: UInt32, to target: Pixmap)

  /// Writes the rows of one band, which starts at the left edge. `memory` has `SceneJob.memoryPerTile` for each of its tiles.
  func drawTriangles(
    _ order: UnsafeBufferPointer<Int32>, of job: SceneJob, area: TileRect, memory: UnsafeMutablePointer<Tile>,
    into target: Pixmap)
  /// Of 2 to 16 bitmaps of the target's size.
  func average(_ sources: UnsafeBufferPointer<Pixmap>, rows: Range<Int>, into target: Pixmap)

  /// Averages each 2 x 2 block, for the given rows of the target. An odd last row or column counts twice.
  func halve(_ source: Pixmap, rows: Range<Int>, into target: Pixmap)
  /// Convolves both ways, for the given rows. Edge pixels go on beyond the edges. The width is at least 8.
  func blur(_ source: Pixmap, horizontal: BlurTaps, vertical: BlurTaps, rows: Range<Int>, into target: Pixmap)
}

/// Half of a symmetric kernel, from the centre outward. Each weight applies to the sum of a pair of pixels (the centre
/// pairs with itself), in units of 1/65536, so the weights add up to 32,768.
package typealias BlurTaps = UnsafeBufferPointer<UInt16>
