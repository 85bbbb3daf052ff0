/// An image that is decoded only if it is drawn, and only as finely as it is drawn.
package protocol DeferredImage: Sendable {
  var width: Int { get }
  var height: Int { get }
  /// Equal for equal pixels.
  var fingerprint: Fingerprint { get }
  /// The whole image, with at least 1 / 2^`halvings` of its pixels on each side. The same argument always gives the
  /// same pixels. It may block, and reports its own failures.
  func bitmap(halvings: Int) -> Bitmap
}

extension DeferredImage {
  /// A bitmap that is fine enough to be drawn `shrink` times smaller than the whole image's size.
  package func bitmap(forShrink shrink: Double) -> Bitmap { bitmap(halvings: Self.halvings(forShrink: shrink)) }

  package static func halvings(forShrink shrink: Double) -> Int {
    // The allowance keeps a size that is exactly a half from falling on either side by rounding.
    shrink >= 1 ? min(Int(min(shrink * 1.001, 1e6).exponent), 16) : 0
  }
}

/// An image that is a picture. A renderer draws it itself, so that it counts towards the frame's limits.
package protocol DrawnImage: DeferredImage {
  /// What fills a bitmap of this size.
  func picture(width: Int, height: Int) -> Picture
}

extension DrawnImage {
  package func size(halvings: Int) -> (width: Int, height: Int) {
    ((width - 1) >> halvings + 1, (height - 1) >> halvings + 1)
  }
}
