/// Colours at the vertices of a grid in the unit square, with smooth curves through each row and column.
package struct MeshPaint: Equatable, Sendable {
  package struct Vertex: Equatable, Sendable {
    package var position: Point
    package var color: RGBA

    package init(position: Point, color: RGBA) {
      self.position = position
      self.color = color
    }
  }

  /// At least two, as there are at least two rows.
  package var columns: Int
  /// Row by row.
  package var vertices: [Vertex]
  package var background: RGBA
  /// Whether colours follow cubic curves too, or straight lines.
  package var smoothsColors: Bool
  /// From the unit square to the shape's coordinates.
  package var transform: Affine = .identity

  package init(columns: Int, vertices: [Vertex], background: RGBA = .clear, smoothsColors: Bool = true) {
    self.columns = columns
    self.vertices = vertices
    self.background = background
    self.smoothsColors = smoothsColors
  }

  /// Of all but the transform.
  package var fingerprint: Fingerprint {
    var fingerprint = Fingerprint()
    fingerprint.add(columns, smoothsColors ? 1 : 0)
    fingerprint.add(background)
    for vertex in vertices {
      fingerprint.add(vertex.position)
      fingerprint.add(vertex.color)
    }
    return fingerprint
  }
}
