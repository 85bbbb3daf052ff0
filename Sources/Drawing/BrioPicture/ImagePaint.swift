/// A bitmap as paint. Beyond its edges it repeats, or else its edge pixels go on.
package struct ImagePaint: Sendable {
  package enum Pixels: Sendable {
    case bitmap(Bitmap)
    case deferred(any DeferredImage)

    package var size: (width: Int, height: Int) {
      switch self {
      case .bitmap(let bitmap): (bitmap.width, bitmap.height)
      case .deferred(let image): (image.width, image.height)
      }
    }

    package var fingerprint: Fingerprint {
      var fingerprint = Fingerprint()
      switch self {
      case .bitmap(let bitmap): fingerprint.add(bitmap.serial, -2)
      case .deferred(let image): fingerprint = image.fingerprint
      }
      return fingerprint
    }
  }

  package var pixels: Pixels
  /// From the bitmap's pixels to the shape's coordinates.
  package var transform: Affine
  package var repeats: Bool
  /// Mipmapped, bilinear filtering. Otherwise the nearest pixel is taken.
  package var isSmooth: Bool

  package init(_ bitmap: Bitmap, transform: Affine = .identity, repeats: Bool = false, isSmooth: Bool = true) {
    self.init(.bitmap(bitmap), transform: transform, repeats: repeats, isSmooth: isSmooth)
  }

  package init(_ pixels: Pixels, transform: Affine = .identity, repeats: Bool = false, isSmooth: Bool = true) {
    self.pixels = pixels
    self.transform = transform
    self.repeats = repeats
    self.isSmooth = isSmooth
  }
}
