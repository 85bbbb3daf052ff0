import BrioPicture
import BrioRenderer

/// Which of an image's pixels are seen, in any of the places where it is drawn.
final class ShownPixels {
  /// A viewer softens an image's edge, so that edge is kept this many of the page's pixels away from what is seen.
  private static let margin: Double = 3
  private static let mostSamples: Double = 16e6

  private let bitmap: Bitmap
  private var isShown: [Bool]
  /// Of the pixels that are seen, with their margin.
  private var bounds: Rect = .null

  init(_ bitmap: Bitmap, rasterizer: PageRasterizer) throws {
    try rasterizer.spend(work: bitmap.byteCount, bytes: bitmap.byteCount / 4)
    self.bitmap = bitmap
    isShown = Array(repeating: false, count: bitmap.width * bitmap.height)
  }

  /// Adds those that are seen in one place, and returns whether there are any.
  ///
  /// - Parameters:
  ///   - sight: Has ink wherever the image can be seen, on the page.
  ///   - toPage: From the image's pixels.
  func add(seenThrough sight: Picture, within area: Rect, toPage: Affine, isSmooth: Bool, rasterizer: PageRasterizer)
    throws
    -> Bool
  {
    guard let toImage = toPage.inverse else { return false }
    let part = toImage.apply(area).intersection(bitmap.frame).integral
    guard !part.isEmpty else { return false }
    // Each pixel is looked at whole, and at least as finely as the page's, so that a small opening is not missed.
    let wanted = max((2 * toPage.maximumScale * 0.999).binade, 1)
    let room = max((Self.mostSamples / (part.width * part.height)).squareRoot(), 1)
    let fineness: Double = min(wanted, room, Double(Bitmap.maximumSide) / max(part.width, part.height)).binade
    let toSamples = toImage.then(.translation(-part.minX, -part.minY)).then(.scale(fineness, fineness))
    let samples = try rasterizer.render(
      Picture(Layer(sight, transform: toSamples)), width: Int((part.width * fineness).rounded(.up)),
      height: Int((part.height * fineness).rounded(.up)))
    try rasterizer.spend(work: 10 * max(samples.byteCount, 4 * part.width * part.height))
    // An enlarged pixel is mixed into the nearer half of its neighbours.
    let reach = isSmooth && toPage.maximumScale > 1.5 ? 0.5 : 0
    func pixels(under sample: Int, from origin: Double, side: Int) -> Range<Int> {
      let (low, high) = (Double(sample) / fineness - reach, Double(sample + 1) / fineness + reach)
      return (Int((origin + low).rounded(.down))..<Int((origin + high).rounded(.up))).clamped(to: 0..<side)
    }
    let columns = (0..<samples.width).map { pixels(under: $0, from: part.minX, side: bitmap.width) }
    var seen: Rect = .null
    samples.withPixels { alphas in
      for y in 0..<samples.height {
        let rows: Range<Int> = pixels(under: y, from: part.minY, side: bitmap.height)
        var (left, right): (Int, Int) = (.max, 0)
        isShown.withUnsafeMutableBufferPointer { isShown in
          for x in 0..<samples.width where alphas[y * samples.width + x] >> 24 > 0 {
            (left, right) = (min(left, columns[x].lowerBound), columns[x].upperBound)
            for row in rows {
              for column in columns[x] { isShown[row * bitmap.width + column] = true }
            }
          }
        }
        guard left < right else { continue }
        seen.include(Point(Double(left), Double(rows.lowerBound)))
        seen.include(Point(Double(right), Double(rows.upperBound)))
      }
    }
    bounds = bounds.union(seen.outset(by: 1 + Self.margin * toImage.maximumScale))
    return !seen.isEmpty
  }

  /// The part that is seen, and where its corner lies in the whole. A hidden pixel within that part has the colour of
  /// the nearest one that is seen, so a viewer that mixes neighbours shows no fringe.
  func cropped(rasterizer: PageRasterizer) throws -> (bitmap: Bitmap, corner: Point) {
    guard isShown.contains(false) else { return (bitmap, .zero) }
    let part = bounds.intersection(bitmap.frame).integral
    let (left, top, width, height) = (
      Int(part.minX), Int(part.minY), Int(part.width), Int(part.height)
    )
    var result = Bitmap(width: width, height: height)
    try rasterizer.spend(work: 20 * result.byteCount, bytes: result.byteCount, passing: result.byteCount)
    var distances: [Int32] = Array(repeating: .max / 2, count: width * height)
    result.withMutablePixels { pixels in
      bitmap.withPixels { source in
        for y in 0..<height {
          for x in 0..<width where isShown[(top + y) * bitmap.width + left + x] {
            (pixels[y * width + x], distances[y * width + x]) = (source[(top + y) * bitmap.width + left + x], 0)
          }
        }
      }
      // One sweep brings colours from the top left, and one from the bottom right.
      for step in [1, -1] {
        for y in stride(from: step > 0 ? 0 : height - 1, to: step > 0 ? height : -1, by: step) {
          for x in stride(from: step > 0 ? 0 : width - 1, to: step > 0 ? width : -1, by: step) {
            let index = y * width + x
            func take(from other: Int) {
              guard distances[other] + 1 < distances[index] else { return }
              (pixels[index], distances[index]) = (pixels[other], distances[other] + 1)
            }
            if (0..<width).contains(x - step) { take(from: index - step) }
            if (0..<height).contains(y - step) { take(from: index - step * width) }
          }
        }
      }
    }
    return (result, Point(part.minX, part.minY))
  }
}
