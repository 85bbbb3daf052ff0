import BrioGeometry
import BrioPicture

/// A path that is filled, stroked with a round pen, or both.
struct SymbolMark {
  var path: BezierPath
  var fill: FillRule?
  var lineWidth: Double = 0

  var outlines: [Outline] {
    (fill.map { [Outline(path, .fill($0))] } ?? [])
      + (lineWidth > 0 ? [Outline(path, .stroke(Pen(width: lineWidth, cap: .round, join: .round)))] : [])
  }

  var bounds: Rect {
    var bounds: Rect = .null
    path.forEachSegment { segment in
      switch segment {
      case .move(let point), .line(_, let point), .close(_, let point): bounds.include(point)
      case .cubic(let curve): for step in 1...16 { bounds.include(curve.point(at: Double(step) / 16)) }
      }
    }
    return bounds.outset(by: lineWidth / 2)
  }

  func applying(_ transform: Affine) -> SymbolMark {
    SymbolMark(path: path.applying(transform), fill: fill, lineWidth: lineWidth * transform.maximumScale)
  }
}

/// A symbol while it is being put together, on a grid of 16 units to the em.
struct SymbolArt {
  struct Layer {
    var marks: [SymbolMark]
    var gaps: [SymbolMark] = []
    var knockouts: [SymbolMark] = []
    var isKnockedOut: Bool = false
  }

  var layers: [Layer]

  init(_ marks: [SymbolMark]) { layers = [Layer(marks: marks)] }
  init(layers: [Layer]) { self.layers = layers }

  var marks: [SymbolMark] { layers.flatMap(\.marks) }
  var bounds: Rect { marks.reduce(.null) { $0.union($1.bounds) } }

  /// Shrunk or grown so that its diagonal has a length. Plain strokes keep most of their width.
  func fitted(diagonal: Double, at center: Point) -> SymbolArt {
    let ink = bounds
    let longest = max(Point(ink.width, ink.height).length, max(ink.width, ink.height) * 1.3)
    let scale = diagonal / longest
    let placement = Affine.translation(-ink.center.x, -ink.center.y).then(.scale(scale, scale))
      .then(.translation(center.x, center.y))
    func placed(_ marks: [SymbolMark]) -> [SymbolMark] {
      marks.map { mark in
        var result = mark.applying(placement)
        if mark.fill == nil { result.lineWidth = mark.lineWidth * min(scale.squareRoot() * 1.2, 1) }
        return result
      }
    }
    return SymbolArt(
      layers: layers.map {
        Layer(
          marks: placed($0.marks), gaps: placed($0.gaps), knockouts: placed($0.knockouts), isKnockedOut: $0.isKnockedOut
        )
      })
  }

  /// With another symbol in front, and a gap where that one lies.
  func overlaid(with front: SymbolArt, gap: [SymbolMark]) -> SymbolArt {
    SymbolArt(
      layers: front.layers
        + layers.map {
          Layer(marks: $0.marks, gaps: $0.gaps + gap, knockouts: $0.knockouts, isKnockedOut: $0.isKnockedOut)
        })
  }
}
