import BrioPicture

/// A path, and the groups that lie between it and a style, from the inside out.
struct PlacedPath {
  let node: PathNode
  var placers: [Placer] = []
  /// Whether a merge takes it as one region with the path before it, as it does the paths of a group.
  var joinsPrevious: Bool = false

  /// Nil while the path belongs to a copy that does not exist.
  func matrix(at moment: inout Moment) -> Affine? {
    var matrix: Affine = .identity
    for placer in placers {
      guard let placement = placer.placement(at: &moment) else { return nil }
      matrix = matrix.then(placement.matrix)
    }
    return matrix
  }
}

/// A fill or a stroke in playback. Outline and paint are kept apart, so that a change of colour builds no geometry.
final class StyleNode {
  let style: ShapeStyle
  let paths: [PlacedPath]
  private var outline = Cached<Outline?>()
  private var paint = Cached<Paint>()

  init(_ style: ShapeStyle, paths: [PlacedPath]) {
    self.style = style
    self.paths = paths
  }

  @inline(never)
  func draw(at moment: inout Moment) -> Placed {
    let opacity = (style.opacity.value(at: &moment) / 100).clampedToUnit
    guard opacity > 0, let outline = outline.value(at: &moment, build: buildOutline) else { return .nothing }
    let paint = paint.value(at: &moment) { style.paint(at: &$0) }
    return Placed(Picture.Item(Drawing(outline, paint: paint, opacity: opacity, blend: style.blend)))
  }

  /// All the paths make one outline, so that they cut holes in each other and overlaps are painted once.
  private func buildOutline(at moment: inout Moment) -> Outline? {
    guard let outlineStyle = style.outlineStyle(at: &moment) else { return nil }
    var combined = BezierPath()
    for placed in paths {
      guard let matrix = placed.matrix(at: &moment) else { continue }
      let path = placed.node.path(at: &moment)
      if combined.isEmpty, matrix == .identity { combined = path } else { combined.append(path, transform: matrix) }
    }
    return combined.isEmpty ? nil : Outline(combined, outlineStyle)
  }
}
