import SwiftUI

/// A night map of a made-up town, with a run drawn on it. The run spans most of its width.
struct RunMap: View {
  private static let size = CGSize(width: 390, height: 520)
  private static let block: CGFloat = 44
  /// From street corners, counted in blocks, to points.
  private static let streets = CGAffineTransform(translationX: 194, y: 296).rotated(by: -0.3)
    .scaledBy(x: block, y: block)
  private static let corners: [CGPoint] = [
    (-3, 2), (-3, -1), (-1, -1), (-1, -3), (3, -3), (3, -1), (2, -1), (2, 2), (0, 2), (0, 3), (-2, 3),
  ].map { CGPoint(x: $0.0, y: $0.1).applying(streets) }

  let tint: Color
  /// The share of the height at which the map's middle lies.
  var middle: CGFloat = 0.5

  var body: some View {
    Canvas { context, size in
      let scale = size.width / Self.size.width
      context.translateBy(x: 0, y: middle * size.height - scale * Self.size.height / 2)
      context.scaleBy(x: scale, y: scale)
      drawTown(in: context)
      drawRun(in: context)
    }
    .background(Color(hex: 0x20242B))
    .clipped()
  }

  private func drawTown(in context: GraphicsContext) {
    for row in -10..<13 {
      for column in -9..<8 {
        let isPark = (-1..<2).contains(column) && (-1..<2).contains(row)
        let lot = CGRect(x: column, y: row, width: 1, height: 1).insetBy(dx: 0.045, dy: 0.045)
        let (left, right) = lot.divided(
          atDistance: 0.45, from: (row + column).isMultiple(of: 2) ? .minXEdge : .minYEdge)
        let isSplit = (row * 7 + column * 5 + row * column).isMultiple(of: 3)
        for part in isPark ? [] : isSplit ? [left, right] : [lot] {
          let outline = Path(roundedRect: part.insetBy(dx: 0.012, dy: 0.012), cornerRadius: 0.07)
          context.fill(outline.applying(Self.streets), with: .color(Color(hex: 0x13161B)))
        }
      }
    }
    let park = Path(roundedRect: CGRect(x: -0.94, y: -0.94, width: 2.88, height: 2.88), cornerRadius: 0.12)
    context.fill(park.applying(Self.streets), with: .color(Color(hex: 0x12261D)))
    let walk = Path(ellipseIn: CGRect(x: -0.5, y: -0.35, width: 2, height: 1.7))
    context.stroke(walk.applying(Self.streets), with: .color(Color(hex: 0x1F3B2D)), lineWidth: 2)
    var river = Path()
    river.move(to: CGPoint(x: 450, y: 230))
    river.addCurve(to: CGPoint(x: 120, y: 580), control1: CGPoint(x: 300, y: 330), control2: CGPoint(x: 380, y: 470))
    river.addLine(to: CGPoint(x: -70, y: 660))
    context.stroke(river, with: .color(Color(hex: 0x20242B)), lineWidth: 54)
    context.stroke(river, with: .color(Color(hex: 0x0E2033)), lineWidth: 44)
  }

  private func drawRun(in context: GraphicsContext) {
    let (start, end) = (Self.corners[0], Self.corners[Self.corners.count - 1])
    var route = Path()
    route.move(to: start)
    for (corner, next) in zip(Self.corners.dropFirst(), Self.corners.dropFirst(2)) {
      route.addArc(tangent1End: corner, tangent2End: next, radius: 9)
    }
    route.addLine(to: end)
    var glow = context
    glow.addFilter(.blur(radius: 9))
    glow.stroke(route, with: .color(tint.opacity(0.5)), lineWidth: 7)
    context.stroke(route, with: .color(tint), style: StrokeStyle(lineWidth: 4, lineCap: .round, lineJoin: .round))
    let discs: [(CGPoint, CGFloat, Color)] = [
      (start, 6, tint), (start, 3, .black), (end, 19, tint.opacity(0.2)), (end, 9, .white), (end, 6, tint),
    ]
    for (centre, radius, color) in discs {
      let bounds = CGRect(origin: centre, size: .zero).insetBy(dx: -radius, dy: -radius)
      context.fill(Path(ellipseIn: bounds), with: .color(color))
    }
  }
}
