import BrioKernelInterface

extension RenderSession {
  /// Blurs each pixel by `sigma` times the alpha of a mask there, by mixing the two nearest of a ladder of blurs, each
  /// twice as wide as the last.
  ///
  /// - Parameter mask: In the bitmap's pixels.
  func blurred(_ sharp: Bitmap, sigma: Double, following mask: Picture) -> Bitmap {
    let frame: Outline = Outline(rect: Rect(width: Double(sharp.width), height: Double(sharp.height)))
    let strengths: Bitmap = renderSurface(mask, transform: .identity, width: sharp.width, height: sharp.height)
    let stencil: Picture = Picture(Drawing(frame, paint: .image(ImagePaint(strengths))))
    var result: Picture = Picture(Drawing(frame, paint: .image(ImagePaint(sharp))))
    let isOpaque: Bool = sharp.isOpaque
    var (reduced, factor, previous): (Bitmap, Double, Double) = (sharp, 1, 0)
    for rung in sequence(first: sigma, next: { $0 > 1.5 ? $0 / 2 : nil }).reversed() where rung > 0 {
      let axis: BlurAxis = BlurAxis(sigma: rung)
      while factor < axis.factor { (reduced, factor) = (halved(reduced), 2 * factor) }
      let soft: Bitmap = blurred(widenedForBlur(reduced), horizontal: axis, vertical: axis)
      let ramp: ColorTransform = ColorTransform(
        alpha: SIMD4(0, 0, 0, Float(sigma / (rung - previous))),
        bias: SIMD4(0, 0, 0, Float(-previous / (rung - previous))))
      let share: Picture = Picture(Layer(stencil, filters: [.colorMatrix(ramp)]))
      let image: Picture = Picture(Drawing(frame, paint: .image(ImagePaint(soft, transform: .scale(factor, factor)))))
      if !isOpaque { result.append(Layer(share, blend: .destinationOut)) }
      result.append(Layer(image, blend: isOpaque ? .normal : .plusLighter, mask: Layer.Mask(share)))
      previous = rung
    }
    return renderSurface(result, transform: .identity, width: sharp.width, height: sharp.height)
  }

  private func widenedForBlur(_ bitmap: Bitmap) -> Bitmap {
    guard bitmap.width < 8 else { return bitmap }
    let whole: Outline = Outline(rect: Rect(width: 8, height: Double(bitmap.height)))
    return renderSurface(
      Picture(Drawing(whole, paint: .image(ImagePaint(bitmap)))), transform: .identity, width: 8, height: bitmap.height)
  }
}
