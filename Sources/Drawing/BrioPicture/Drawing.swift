/// An outline covered with paint.
package struct Drawing: Sendable {
  package var outline: Outline
  package var paint: Paint
  /// Applies to the outline, its stroke width and its paint alike.
  package var transform: Affine
  package var opacity: Double
  package var blend: Blend

  package init(
    _ outline: Outline, paint: Paint, transform: Affine = .identity, opacity: Double = 1, blend: Blend = .normal
  ) {
    self.outline = outline
    self.paint = paint
    self.transform = transform
    self.opacity = opacity
    self.blend = blend
  }

  /// A bitmap stretched over a rectangle.
  package init(_ bitmap: Bitmap, in rect: Rect) {
    let placement = Affine.scale(rect.width / Double(bitmap.width), rect.height / Double(bitmap.height))
      .then(.translation(rect.minX, rect.minY))
    self.init(Outline(rect: rect), paint: .image(ImagePaint(bitmap, transform: placement)))
  }

  var bounds: Rect {
    (opacity > 0 || blend.erasesUnderTransparency) && transform.isFinite ? transform.apply(outline.bounds) : .null
  }

  var fingerprint: Fingerprint {
    var fingerprint = outline.fingerprint
    fingerprint.add(transform)
    fingerprint.add(bits: opacity.bitPattern, UInt64(blend.rawValue))
    paint.add(to: &fingerprint)
    return fingerprint
  }
}
