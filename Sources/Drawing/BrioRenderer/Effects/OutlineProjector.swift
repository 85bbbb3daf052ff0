import BrioKernelInterface

/// Puts shapes of flat colour in perspective as polygons, which is sharper and quicker than mapping a bitmap of them.
struct OutlineProjector {
  /// Beyond this many points, a bitmap is quicker, since it is kept while the layer stands still.
  private static let mostPoints: Int = 8192
  /// How far, in pixels, a chord may lie from its curve.
  private static let tolerance: Double = 0.1

  let toPixels: Homography
  /// The part of the plane that shows, and the most that it is enlarged there.
  let window: Rect
  let scale: Double
  private var points: Int = 0

  init(toPixels: Homography, window: Rect, scale: Double) {
    (self.toPixels, self.window, self.scale) = (toPixels, window, scale)
  }

  /// What it has taken so far.
  var work: Double { (PaintingCost.point + PaintingCost.segment) * Double(points) }
  var bytes: Double { PaintingCost.bytesOfPoint * Double(points) }

  /// Nil if the picture has other paints or effects, is too detailed, or reaches behind the viewer.
  mutating func project(_ picture: Picture, at transform: Affine) -> Picture? {
    var result = Picture()
    for item in picture.items {
      points += 4
      switch item.content {
      case .drawing(var drawing):
        guard case .color = drawing.paint, let outline = project(drawing.outline, at: drawing.transform.then(transform))
        else { return nil }
        (drawing.outline, drawing.transform) = (outline, .identity)
        result.append(drawing)
      case .layer(var layer):
        let inner = layer.transform.then(transform)
        guard !layer.hasEffects, points < Self.mostPoints, let content = project(layer.content, at: inner) else {
          return nil
        }
        if let clip = layer.clip {
          guard let outline = project(clip.outline, at: inner) else { return nil }
          layer.clip?.outline = outline
        }
        (layer.content, layer.transform) = (content, .identity)
        result.append(layer)
      }
    }
    return result
  }

  private mutating func project(_ outline: Outline, at transform: Affine) -> Outline? {
    points += outline.path.verbs.count
    guard !outline.isCrisp, points < Self.mostPoints, scale.isNormal else { return nil }
    var (polygons, rule) = (Polygons(), FillRule.nonZero)
    polygons.mostPoints = Self.mostPoints - points
    switch outline.style {
    case .fill(let own):
      rule = own
      polygons.addFill(of: outline.path, transform: transform, tolerance: Self.tolerance / scale, window: window)
    case .stroke(let pen):
      guard pen.dashes.isEmpty, let inverse = transform.inverse else { return nil }
      var stroker = Stroker()
      stroker.stroke(
        outline.path, with: pen, tolerance: Self.tolerance / (scale * transform.maximumScale),
        window: inverse.apply(window), into: &polygons)
      polygons.apply(transform)
    }
    points += polygons.points.count
    guard points < Self.mostPoints, polygons.project(by: toPixels) else { return nil }
    return Outline(BezierPath(polygons), .fill(rule))
  }
}
