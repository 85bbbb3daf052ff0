import BrioFiles
import BrioMedia
import BrioPicture

/// One frame as an SVG or PDF file. Text is written as outlines, so a file needs no fonts and holds none of the user's
/// strings.
package struct VectorPage {
  let picture: Picture
  let pixels: Rect
  /// In points.
  let size: Point
  let background: RGBA

  package init(_ picture: Picture, width: Int, height: Int, scale: Double, background: RGBA) {
    (self.picture, self.background) = (picture, background)
    pixels = Rect(width: Double(width), height: Double(height))
    size = Point(pixels.width, pixels.height) * (1 / scale)
  }

  package func encoded(as format: MediaFormat, threads: Int?, limits: Limits) throws -> [UInt8] {
    let marks: [Mark] = try Tracer(page: pixels, repeatsGradients: format == .svg, threads: threads, limits: limits)
      .marks(
        of: picture, background: background)
    return try format == .svg ? SVGWriter().file(of: marks, page: self) : PDFWriter().file(of: marks, page: self)
  }
}
