import Foundation
import Synchronization

/// An SVG file among the assets, as an image that is rasterised as finely as it is drawn.
final class SVGAsset: DeferredImage {
  /// The pixels on the longer side at the finest, give or take a factor of two.
  private static let finestSide: Double = 8192

  let width: Int
  let height: Int
  /// Pixels to a point.
  let scale: Double
  private let document: SVGDocument
  /// By the number of halvings.
  private let bitmaps: Mutex<[Int: Bitmap]> = Mutex([:])

  init(_ document: SVGDocument) {
    self.document = document
    scale = (Self.finestSide / max(document.width, document.height, 1e-3)).binade
    width = max(Int((document.width * scale).rounded()), 1)
    height = max(Int((document.height * scale).rounded()), 1)
  }

  var fingerprint: Fingerprint { document.picture.fingerprint }

  func bitmap(halvings: Int) -> Bitmap {
    bitmaps.withLock { bitmaps in
      if let known = bitmaps[halvings] { return known }
      let (across, down): (Int, Int) = ((width - 1) >> halvings + 1, (height - 1) >> halvings + 1)
      let placement: Affine = .scale(Double(across) / document.width, Double(down) / document.height)
      let bitmap: Bitmap = Renderer(threads: 1).render(
        Picture(Layer(document.picture, transform: placement)), width: across, height: down)
      bitmaps[halvings] = bitmap
      return bitmap
    }
  }
}
