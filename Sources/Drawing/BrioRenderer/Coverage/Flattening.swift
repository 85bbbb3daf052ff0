import BrioPicture

extension Polygons {
  /// Gives empty polygons the area of an outline, and returns the rule that they are to be filled by. The tolerance and
  /// the window are those after the transform.
  @inline(__always)
  mutating func add(_ outline: Outline, transform: Affine, tolerance: Double, window: Rect, stroker: inout Stroker)
    -> FillRule
  {
    switch outline.style {
    case .fill(let rule):
      addFill(of: outline.path, transform: transform, tolerance: tolerance, window: window)
      return rule
    case .stroke(var pen):
      guard let inverse = transform.inverse else { return .nonZero }
      let scale = transform.maximumScale
      // A thinner line would fall between the pixels' centres.
      if outline.isCrisp { pen.width = max(pen.width, 1 / scale) }
      stroker.stroke(outline.path, with: pen, tolerance: tolerance / scale, window: inverse.apply(window), into: &self)
      apply(transform)
      return .nonZero
    }
  }
}
