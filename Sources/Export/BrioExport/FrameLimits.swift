import BrioFiles
import BrioPicture
import BrioRenderer
import Foundation

/// What each frame of a rendering may take, by its `Limits`.
package struct FrameLimits: Sendable {
  /// The pixels of the largest frame that gets no more than the limits state.
  private static let usualPixels: Double = 4096 * 2160
  /// For each pixel beyond those: the frame and an encoder's copies of it, and the work of encoding it.
  private static let bytesOfPixel: Double = 12
  private static let workOfPixel: Double = 1000

  private let limits: Limits
  private let allowance: Allowance
  /// The pixels beyond the usual ones that only the file asked for.
  private let surplus: Double

  /// A larger frame gets more in proportion, but only as far as the caller chose its size, and not a file.
  package init(source: FrameSource, options: RenderOptions, width: Int, height: Int) {
    let pixels = Double(width) * Double(height)
    let isChosen: Bool = options.size != nil || source.scene != nil
    let growth = max(min(pixels / Self.usualPixels, isChosen ? .infinity : options.scale * options.scale), 1)
    limits = options.limits
    surplus = max(pixels - growth * Self.usualPixels, 0)
    allowance = Allowance(
      work: growth * 1e6 * Double(limits.overdraw),
      bytes: growth * Double(limits.memoryBytes) - Double(source.heldBytes))
  }

  /// - Parameter name: What an error calls the frame.
  package func render(
    _ picture: Picture, width: Int, height: Int, background: RGBA, with renderer: any Renderer,
    name: @autoclosure () -> String = "The frame"
  ) throws -> Bitmap {
    try spending(on: name()) { allowance in
      try allowance.spend(work: Self.workOfPixel * surplus, bytes: Self.bytesOfPixel * surplus)
      return try renderer.render(picture, width: width, height: height, background: background, within: &allowance)
    }
  }

  /// Turns running out of the allowance into an error that names the limit.
  func spending<Result>(on name: @autoclosure () -> String, _ body: (inout Allowance) throws -> Result) throws -> Result
  {
    var allowance = allowance
    do {
      return try body(&allowance)
    } catch let excess as Allowance.Excess {
      let cause =
        excess == .work
        ? "is more work than painting a million pixels \(limits.overdraw) times (Limits.overdraw)"
        : "needs over \(limits.memoryBytes) bytes of memory (Limits.memoryBytes)"
      let cure =
        surplus > 0
        ? "the file's own size is over 4K, so choose a size" : "use fewer or smaller shapes, images and filters"
      throw BrioError(.limitExceeded, "\(name()) \(cause); \(cure), or raise the limit.")
    }
  }
}
