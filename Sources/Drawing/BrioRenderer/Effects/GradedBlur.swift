import BrioKernelInterface

extension RenderSession {
  /// Blurs each pixel by `sigma` times the alpha of a mask there, by mixing the two nearest of a ladder of blurs, each
  /// twice as wide as the last.
  ///
  /// - Parameter mask: In the bitmap's pixels.
  func blurred(_ sharp: Bitmap, sigma: Double, following mask: Picture) -> Bitmap {
    let frame = Outline(rect: Rect(width: Double(sharp.width), height: Double(sharp.height)))
    let strengths = renderSurface(mask, transform: .identity, width: sharp.width, height: sharp.height)
    var result = Picture(Drawing(frame, paint: .image(ImagePaint(sharp))))
    let isOpaque = sharp.isOpaque
    var (reduced, factor, previous): (Bitmap, Double, Double) = (sharp, 1, 0)
    let levels = strengths.alphaRangeOfEachRow
    for rung in sequence(first: sigma, next: { $0 > 1.5 ? $0 / 2 : nil }).reversed() where rung > 0 {
      defer { previous = rung }
      // A rung shows only between the one below it and the one above, which for the costly fine ones is a few rows.
      func shows(_ range: ClosedRange<UInt32>) -> Bool {
        Double(range.upperBound) * sigma > 255 * previous && Double(range.lowerBound) * sigma < 255 * 2 * rung
      }
      guard let top = levels.firstIndex(where: shows), let bottom = levels.lastIndex(where: shows) else { continue }
      let strip = Outline(
        rect: Rect(minX: 0, minY: Double(top), maxX: Double(sharp.width), maxY: Double(bottom + 1)))
      let axis = BlurAxis(sigma: rung)
      while factor < axis.factor { (reduced, factor) = (halved(reduced), 2 * factor) }
      let rows = Int(Double(top) / factor) - 1..<Int(Double(bottom) / factor) + 2
      let soft = blurred(widenedForBlur(reduced), horizontal: axis, vertical: axis, rows: rows)
      let ramp = ColorTransform(
        alpha: SIMD4(0, 0, 0, Float(sigma / (rung - previous))),
        bias: SIMD4(0, 0, 0, Float(-previous / (rung - previous))))
      let stencil = Picture(Drawing(strip, paint: .image(ImagePaint(strengths))))
      let share = Picture(Layer(stencil, filters: [.colorMatrix(ramp)]))
      let image = Picture(Drawing(strip, paint: .image(ImagePaint(soft, transform: .scale(factor, factor)))))
      if !isOpaque { result.append(Layer(share, blend: .destinationOut)) }
      result.append(Layer(image, blend: isOpaque ? .normal : .plusLighter, mask: Layer.Mask(share)))
    }
    return renderSurface(result, transform: .identity, width: sharp.width, height: sharp.height)
  }

  private func widenedForBlur(_ bitmap: Bitmap) -> Bitmap {
    guard bitmap.width < 8 else { return bitmap }
    let whole = Outline(rect: Rect(width: 8, height: Double(bitmap.height)))
    return renderSurface(
      Picture(Drawing(whole, paint: .image(ImagePaint(bitmap)))), transform: .identity, width: 8, height: bitmap.height)
  }
}

extension Bitmap {
  fileprivate var alphaRangeOfEachRow: [ClosedRange<UInt32>] {
    withPixels { pixels in
      (0..<height).map { y in
        var (least, most): (UInt32, UInt32) = (.max, 0)
        let row = pixels.baseAddress.unsafelyUnwrapped + y * width
        for x in 0..<width { (least, most) = (min(least, row[x]), max(most, row[x])) }
        return least >> 24...most >> 24
      }
    }
  }
}
