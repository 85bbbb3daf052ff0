import BrioKernelInterface

/// A picture that is one shape of flat colour. As a polygon in perspective, it is sharper and quicker than as a bitmap.
/// Several would show fringes of each other along the edges that they share.
struct LoneShape {
  /// Beyond this many points, a bitmap is quicker, since it is kept while the layer stands still.
  private static let mostPoints: Int = 8192

  private var drawing: Drawing

  init?(_ picture: Picture) {
    guard picture.items.count == 1, !picture.blendsWithBackdrop else { return nil }
    switch picture.items[0].content {
    case .drawing(let drawing):
      guard case .color = drawing.paint, !drawing.outline.isCrisp, drawing.outline.path.verbs.count < Self.mostPoints
      else { return nil }
      self.drawing = drawing
    case .layer(let layer):
      guard !layer.hasEffects, layer.clip == nil, let inner = LoneShape(layer.content) else { return nil }
      drawing = inner.drawing
      drawing.transform = drawing.transform.then(layer.transform)
      drawing.opacity = drawing.opacity.clampedToUnit * layer.opacity.clampedToUnit
    }
  }

  /// Nil if it is dashed or too detailed, or reaches behind the viewer.
  ///
  /// - Parameters:
  ///   - window: The part of the plane that shows.
  ///   - scale: The most that it is enlarged there.
  func projected(by toPixels: Homography, window: Rect, scale: Double, meter: inout Meter) -> Picture? {
    guard scale.isNormal else { return nil }
    if case .stroke(let pen) = drawing.outline.style, !pen.dashes.isEmpty { return nil }
    var (polygons, stroker) = (Polygons(), Stroker())
    polygons.mostPoints = Self.mostPoints
    let rule = polygons.add(
      drawing.outline, transform: drawing.transform, tolerance: Rasterizer.tolerance / scale, window: window,
      stroker: &stroker)
    let points = Double(polygons.points.count + drawing.outline.path.verbs.count)
    meter.spend((PaintingCost.point + PaintingCost.segment) * points, keeping: PaintingCost.bytesOfPoint * points)
    guard polygons.points.count < Self.mostPoints, polygons.project(by: toPixels) else { return nil }
    return Picture(Drawing(Outline(BezierPath(polygons), .fill(rule)), paint: drawing.paint, opacity: drawing.opacity))
  }
}
