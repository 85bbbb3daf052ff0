import BrioGeometry
import BrioPicture
import BrioRenderer
import BrioSVG
import Foundation
import Synchronization

/// An SVG file among the assets, as an image that is rasterised as finely as it is drawn.
final class SVGAsset: DrawnImage {
  /// The pixels on the longer side at the finest, give or take a factor of two.
  private static let finestSide: Double = 8192

  let width: Int
  let height: Int
  /// Pixels to a point.
  let scale: Double
  private let document: SVGDocument
  /// By the number of halvings.
  private let bitmaps = Mutex<[Int: Bitmap]>([:])

  init(_ document: SVGDocument) {
    self.document = document
    scale = (Self.finestSide / max(document.width, document.height, 1e-3)).binade
    width = max(Int((document.width * scale).rounded()), 1)
    height = max(Int((document.height * scale).rounded()), 1)
  }

  var fingerprint: Fingerprint { document.picture.fingerprint }

  func picture(width: Int, height: Int) -> Picture {
    let placement = Affine.scale(Double(width) / document.width, Double(height) / document.height)
    return Picture(Layer(document.picture, transform: placement))
  }

  func bitmap(halvings: Int) -> Bitmap {
    bitmaps.withLock { bitmaps in
      if let known = bitmaps[halvings] { return known }
      let (across, down) = size(halvings: halvings)
      let bitmap = makeRenderer(threads: 1).render(
        picture(width: across, height: down), width: across, height: down, background: .clear)
      bitmaps[halvings] = bitmap
      return bitmap
    }
  }
}
