import BrioGeometry
import BrioPicture
import BrioRenderer
import BrioStage
import BrioViewCore
import Foundation

extension Bitmap {
  private static let largestSide: Double = 4096

  /// Draws a view at once, as it is before any of its tasks and timers have run, to make a texture of.
  ///
  /// - Parameters:
  ///   - size: What the view is offered and centred in, in points.
  ///   - scale: Pixels per point, up to 4096 pixels a side.
  ///   - content: The view. It has the default environment.
  @MainActor
  public init(size: CGSize, scale: CGFloat = 1, @ViewBuilder content: () -> some View) {
    let (width, height) = (Self.side(size.width * scale), Self.side(size.height * scale))
    let stage = LiveStage(proposal: ProposedViewSize(size), scale: scale) { ZStack(content: content) }
    stage.clock.run(stage.clock.didRunSceneCode)
    let fit: Affine = .scale(Double(width) / size.width, Double(height) / size.height)
    self = makeRenderer().render(
      Picture(Layer(stage.picture(), transform: fit)), width: width, height: height, background: .clear)
  }

  /// The normal map of a relief that is as high as this image is bright.
  ///
  /// - Parameters:
  ///   - depth: How far white stands above black, in pixels. A negative one engraves.
  ///   - bevel: The pixels, up to 64, over which a sharp edge is rounded on each side.
  public func normalMap(depth: Double, bevel: Int = 1) -> Bitmap {
    var heights = withPixels { pixels in
      pixels.map { (0.2126 * Float($0 & 255) + 0.7152 * Float($0 >> 8 & 255) + 0.0722 * Float($0 >> 16 & 255)) / 255 }
    }
    let bevel = min(max(bevel, 0), 64)
    for radius in [bevel / 2, bevel - bevel / 2] where radius > 0 {
      heights = Self.blurredAndTransposed(heights, width: width, radius: radius)
      heights = Self.blurredAndTransposed(heights, width: height, radius: radius)
    }
    let gain = depth.isNaN ? 0 : Float(min(max(depth, -1e6), 1e6)) / 2
    return Bitmap(width: width, height: height) { (x: Int, y: Int) -> UInt32 in
      let right = gain * (heights[y * width + max(x - 1, 0)] - heights[y * width + min(x + 1, width - 1)])
      let up = gain * (heights[min(y + 1, height - 1) * width + x] - heights[max(y - 1, 0) * width + x])
      let unit = 127 / (right * right + up * up + 1).squareRoot()
      return 0xFF00_0000 | UInt32(128.5 + unit) << 16 | UInt32(128.5 + up * unit) << 8 | UInt32(128.5 + right * unit)
    }
  }

  package init(width: Int, height: Int, pixel: (_ x: Int, _ y: Int) -> UInt32) {
    self.init(uninitializedWidth: width, height: height)
    withMutablePixels { pixels in
      for y in 0..<height {
        for x in 0..<width { pixels[y * width + x] = pixel(x, y) }
      }
    }
  }

  package func mapPixels(_ change: (UInt32) -> UInt32) -> Bitmap {
    withPixels { pixels in Bitmap(width: width, height: height) { change(pixels[$1 * width + $0]) } }
  }

  /// A texture's side for a length in pixels, which may be anything.
  static func side(_ pixels: Double) -> Int {
    max(Int(((pixels / largestSide).clampedToUnit * largestSide).rounded()), 1)
  }

  /// A box blur along the rows, which become columns.
  private static func blurredAndTransposed(_ values: [Float], width: Int, radius: Int) -> [Float] {
    let height = values.count / width
    var result = values
    for y in 0..<height {
      func value(_ x: Int) -> Float { values[y * width + min(max(x, 0), width - 1)] }
      var sum = (-radius...radius).reduce(0) { $0 + value($1) }
      for x in 0..<width {
        result[x * height + y] = sum / Float(2 * radius + 1)
        sum += value(x + radius + 1) - value(x - radius)
      }
    }
    return result
  }
}
