import BrioGeometry
import BrioPicture
import BrioText
import Foundation

/// All that decides how a run's clusters are drawn, besides their paint.
package struct RunLook: Equatable {
  package struct Line: Equatable {
    let dashes: [Double]
    package let color: RGBA?
  }

  package let size: Double
  let baselineOffset: Double
  let underline: Line?
  let strikethrough: Line?
  package let background: RGBA?
  package let image: LoadedImage?
  let isRedacted: Bool
  /// Whether the text itself set its foreground, which then wins over a canvas's shading.
  let hasOwnStyle: Bool
  let attributes: [TextAttributeValue]

  /// Neighbouring clusters of one line, in the coordinates of the text's block.
  package func picture(of clusters: ArraySlice<Cluster>, in line: TextBlock.Line, paint: Paint) -> Picture {
    guard let first = clusters.first, let last = clusters.last else { return Picture() }
    let (left, right) = (line.origin.x + first.x, line.origin.x + last.x + last.advance)
    let baseline = line.origin.y - baselineOffset
    if isRedacted {
      return .placeholderBar(
        Rect(minX: left, minY: baseline - size * 0.75, maxX: right, maxY: baseline + size * 0.1), paint: paint)
    }
    var picture = Picture()
    if let background {
      let box = Rect(
        minX: left, minY: line.origin.y - line.ascent, maxX: right, maxY: line.origin.y + line.descent)
      picture.append(Drawing(Outline(rect: box), paint: .color(background)))
    }
    func glyphs(inOwnColors: Bool, _ color: RGBA) -> Picture {
      var glyphs = Picture()
      for cluster in clusters where cluster.hasOwnColors == inOwnColors {
        cluster.draw(into: &glyphs, color: color, transform: .translation(line.origin.x + cluster.x, line.origin.y))
      }
      return glyphs
    }
    picture.append(contentsOf: .stencilled(paint) { glyphs(inOwnColors: false, $0) })
    picture.append(contentsOf: glyphs(inOwnColors: true, paint.solidColor ?? .black))
    if let image, first.character == Character(Markdown.placeholder) {
      let frame = CGRect(origin: CGPoint(x: left, y: baseline - image.baseline), size: image.size)
      picture.append(contentsOf: image.picture(in: frame, paints: [paint]))
    }
    for (style, height) in [(underline, -0.13), (strikethrough, 0.28)] {
      guard let style else { continue }
      var path = BezierPath()
      path.move(to: Point(left, baseline - height * size))
      path.addLine(to: Point(right, baseline - height * size))
      let width = size * 0.06
      let pen = Pen(width: width, dashes: style.dashes.map { $0 * width }, dashPhase: left)
      picture.append(Drawing(Outline(path, .stroke(pen)), paint: style.color.map(Paint.color) ?? paint))
    }
    return picture
  }
}

extension Paint {
  var solidColor: RGBA? {
    if case .color(let color) = self { color } else { nil }
  }
}

extension Picture {
  /// Fills what can only be drawn in one colour with any paint.
  static func stencilled(_ paint: Paint, _ draw: (RGBA) -> Picture) -> Picture {
    if let color = paint.solidColor { return draw(color) }
    let stencil = draw(.black)
    guard !stencil.isEmpty else { return stencil }
    // Far enough out that the rectangle's soft edge never dims the stencil's.
    let sheet = stencil.bounds.outset(by: stencil.bounds.height / 4 + 2)
    return Picture(Layer(Picture(Drawing(Outline(rect: sheet), paint: paint)), mask: Layer.Mask(stencil)))
  }

  /// What stands in for redacted or missing content.
  package static func placeholderBar(_ box: Rect, paint: Paint) -> Picture {
    let bar = Path(roundedRect: CGRect(box), cornerRadius: Swift.min(box.height / 6, 4))
    return Picture(Drawing(Outline(bar.bezier), paint: paint, opacity: 0.16))
  }
}

extension TextBlock.Line {
  /// Its clusters, cut wherever the span changes.
  package var runs: [ArraySlice<Cluster>] {
    var runs: [ArraySlice<Cluster>] = []
    var rest = clusters[...]
    while let span = rest.first?.span {
      runs.append(rest.prefix { $0.span == span })
      rest = rest.dropFirst(runs[runs.count - 1].count)
    }
    return runs
  }
}
