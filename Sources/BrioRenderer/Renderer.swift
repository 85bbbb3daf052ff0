import BrioKernelInterface

/// Draws pictures into bitmaps, on the CPU.
///
/// A renderer remembers the frame before: it reuses the coverage of shapes and the pixels of effects that have not
/// changed, and repaints only where something has. The result is always byte for byte that of a fresh renderer, with any
/// number of threads. Use one renderer for each sequence of frames, from one task at a time.
package final class Renderer {
  private var session: RenderSession
  private var lastFrame: (bitmap: Bitmap, background: UInt32, footprints: [Footprint])?

  /// - Parameter threads: How many threads may draw at once. The default is one for each available core.
  package convenience init(threads: Int? = nil) {
    self.init(threads: threads, tier: .current)
  }

  package init(threads: Int?, tier: CPUTier) {
    session = RenderSession(kernels: tier.kernels, threads: threads)
  }

  /// The most pixels that a bitmap can have on a side.
  package static var maximumSide: Int { 32768 }

  /// Like `render`, but stops within the frame if the current task is cancelled.
  package func renderUnlessCancelled(_ picture: Picture, width: Int, height: Int, background: RGBA) throws -> Bitmap {
    session.heedsCancellation = true
    let bitmap: Bitmap = render(picture, width: width, height: height, background: background)
    session.heedsCancellation = false
    guard Task.isCancelled else { return bitmap }
    // The caches now hold unfinished work.
    (session, lastFrame) = (RenderSession(kernels: session.kernels, threads: session.threadCount), nil)
    throw CancellationError()
  }

  /// Draws a picture whose coordinates are pixels, and lays `background` under the result.
  ///
  /// Each side must be from 1 to `maximumSide`. If the bitmap of the last call is still in use, it is copied first.
  package func render(_ picture: Picture, width: Int, height: Int, background: RGBA = .clear) -> Bitmap {
    precondition(min(width, height) >= 1 && max(width, height) <= Self.maximumSide, "The size is out of range.")
    let backgroundPixel: UInt32 = background.premultipliedPixel
    let plan: Plan = Plan(
      picture, transform: .identity, width: width, height: height, background: backgroundPixel, session: session)
    let footprints: [Footprint] = plan.footprints

    var bitmap: Bitmap
    var damage: Damage = Damage(surface: plan.surface)
    if let last = lastFrame.take(), last.bitmap.width == width, last.bitmap.height == height,
      last.background == backgroundPixel
    {
      bitmap = last.bitmap
      damage.addDifferences(between: last.footprints, and: footprints)
    } else {
      bitmap = Bitmap(uninitializedWidth: width, height: height, isLasting: true)
      damage.addEverything()
    }
    plan.composite(damage, into: &bitmap)
    lastFrame = (bitmap, backgroundPixel, footprints)
    session.endFrame()
    return bitmap
  }
}
