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

extension Double {
  /// With nine significant digits or more, as a map's coordinates need, and no exponent, which PDF does not allow.
  var written: String {
    guard abs(self) >= 1e-12 else { return "0" }
    let size: Double = Swift.min(abs(self), 1e15)
    var (unit, places): (Double, Int) = (1000, 3)
    while size * unit < 1e8 { (unit, places) = (unit * 10, places + 1) }
    var digits: String = String(Int((size * unit).rounded()))
    digits = String(repeating: "0", count: Swift.max(places + 1 - digits.count, 0)) + digits
    let decimals: String = String(digits.suffix(places).reversed().drop { $0 == "0" }.reversed())
    return (self < 0 ? "-" : "") + digits.dropLast(places) + (decimals.isEmpty ? "" : "." + decimals)
  }
}

extension Sequence<Double> {
  var written: String { map(\.written).joined(separator: " ") }
}

extension Affine {
  var written: String { [a, b, c, d, tx, ty].written }
}

extension BezierPath {
  /// - Parameter segment: Joins a verb and its written points.
  func written(_ segment: (Verb, String) -> String) -> String {
    var rest: ArraySlice<Point> = points[...]
    return verbs.map { verb in
      let own: ArraySlice<Point> = rest.prefix(verb == .cubic ? 3 : verb == .close ? 0 : 1)
      rest = rest.dropFirst(own.count)
      return segment(verb, own.flatMap { [$0.x, $0.y] }.written)
    }.joined()
  }
}
