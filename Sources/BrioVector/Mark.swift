import BrioPicture

/// The part of a picture's vocabulary that both SVG and PDF have.
enum Mark {
  enum Ink {
    case color(RGBA)
    /// Linear or radial, with stops that rise from 0 to 1 and mix colour and alpha apart.
    case gradient(GradientPaint)
  }

  struct Group {
    var marks: [Mark]
    /// Contains all the ink, in the marks' coordinates, as do the clip and the mask.
    var bounds: Rect
    var transform: Affine = .identity
    var opacity: Double = 1
    /// One of the sixteen of CSS.
    var blend: Blend = .normal
    var isIsolated: Bool = false
    /// Filled, never stroked.
    var clip: Outline?
    /// Grey marks on black, whose brightness is the group's opacity.
    var mask: [Mark]?
  }

  case shape(Outline, Ink, transform: Affine)
  /// The transform starts from the bitmap's pixels.
  case image(Bitmap, transform: Affine, isSmooth: Bool)
  indirect case group(Group)

  /// With each colour replaced by a grey of the same alpha.
  func greyed(_ level: (RGBA) -> Double) -> Mark {
    func grey(_ color: RGBA) -> RGBA {
      RGBA(red: level(color), green: level(color), blue: level(color), alpha: color.alpha)
    }
    switch self {
    case .shape(let outline, .color(let color), let transform):
      return .shape(outline, .color(grey(color)), transform: transform)
    case .shape(let outline, .gradient(var gradient), let transform):
      gradient.stops = gradient.stops.map { GradientPaint.Stop(offset: $0.offset, color: grey($0.color)) }
      return .shape(outline, .gradient(gradient), transform: transform)
    case .image(let bitmap, let transform, let isSmooth):
      var copy: Bitmap = bitmap
      copy.withMutablePixels { pixels in
        for index in pixels.indices {
          pixels[index] = grey(bitmap[index % bitmap.width, index / bitmap.width]).premultipliedPixel
        }
      }
      return .image(copy, transform: transform, isSmooth: isSmooth)
    case .group(var group):
      group.marks = group.marks.map { $0.greyed(level) }
      return .group(group)
    }
  }
}

extension Outline {
  /// The same region as a filled path, within a fraction of a pixel.
  func filled(scale: Double) -> Outline {
    guard case .stroke(let pen) = style else { return self }
    var (stroker, polygons): (Stroker, Polygons) = (Stroker(), Polygons())
    stroker.stroke(path, with: pen, tolerance: 0.02 / scale, into: &polygons)
    return Outline(BezierPath(polygons))
  }

  var isEvenOdd: Bool { if case .fill(.evenOdd) = style { true } else { false } }
}

extension Rect {
  /// A little larger, so that a viewer which clips to it cuts no soft edge.
  var withMargin: Rect { isEmpty ? Rect(width: 0, height: 0) : outset(by: max(width, height) / 50) }
}
