import BrioPicture

/// Draws pictures, whose coordinates are pixels, into bitmaps, and lays a background under the result.
///
/// A renderer may remember the frame before, but its result is always byte for byte that of a fresh one, with any number
/// of threads. Use one for each sequence of frames, from one task at a time. Each side of a frame must be from 1 to
/// `Bitmap.maximumSide`.
package protocol Renderer: AnyObject {
  /// If the bitmap of the last call is still in use, it may have to be copied first.
  func render(_ picture: Picture, width: Int, height: Int, background: RGBA) -> Bitmap

  /// Stops within the frame if the current task is cancelled, or with an `Allowance.Excess` if the frame needs more
  /// than is allowed. The work is taken from the allowance. The bitmap that it returns is the caller's to count.
  func render(_ picture: Picture, width: Int, height: Int, background: RGBA, within allowance: inout Allowance) throws
    -> Bitmap
}

/// The one place that chooses a back end.
/// - Parameter threads: How many threads may draw at once. The default is one for each available core.
package func makeRenderer(threads: Int? = nil) -> any Renderer { CPURenderer(threads: threads) }
