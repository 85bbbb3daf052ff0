import BrioPicture
import BrioRenderer
import Testing

/// Enough of them in a row are drawn as sprites.
struct SpeckTests {
  private func dots(radius: Double, _ color: RGBA = .white, blend: Blend = .normal) -> [Drawing] {
    (0..<400).map { index in
      let (x, y) = (Double(index % 20) * 20.01 + 10, Double(index / 20) * 20.03 + 10)
      let rect = Rect(x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius)
      return Drawing(Outline(BezierPath(ellipseIn: rect)), paint: .color(color), blend: blend)
    }
  }

  @Test(arguments: CPUTier.supported, [0.4, 1, 2.5, 8])
  func inkIsTheirArea(tier: CPUTier, radius: Double) {
    let bitmap = Picture(dots(radius: radius)).rendered(404, 404, tier: tier)
    let ink = bitmap.withPixels { $0.reduce(0) { $0 + Double($1 >> 24) / 255 } }
    #expect(abs(ink / (400 * .pi * radius * radius) - 1) < 0.02)
  }

  /// A single one is rasterised, which gives each pixel the exact area.
  @Test(arguments: [(0.0, 1.0), (0.3, 16), (0.8, 32)], [Point(2, 2), Point(9.3, 2.4), Point(12.5, 7.7)])
  func rectanglesCoverWhatSingleOnesDo(turn: (angle: Double, levels: Double), size: Point) {
    let drawings = (0..<400).map { (index: Int) in
      let place = Affine.translation(Double(index % 20) * 20.01 + 10, Double(index / 20) * 20.03 + 10)
      let rect = Rect(x: -size.x / 2, y: -size.y / 2, width: size.x, height: size.y)
      return Drawing(Outline(rect: rect), paint: .color(.white), transform: .rotation(radians: turn.angle).then(place))
    }
    var single = Picture()
    for drawing in drawings { single.append(Layer(Picture(drawing))) }
    #expect(Picture(drawings).rendered(404, 404).error(from: single.rendered(404, 404).levels) <= turn.levels)
  }

  @Test func dotWithinOnePixelStaysThere() {
    let drawings = (0..<400).map { (index: Int) in
      let (row, column) = index.quotientAndRemainder(dividingBy: 20)
      let pixel = Rect(x: Double(column * 4), y: Double(row * 4), width: 1, height: 1)
      return Drawing(Outline(BezierPath(ellipseIn: pixel)), paint: .color(.white))
    }
    let bitmap = Picture(drawings).rendered(80, 80)
    #expect(abs(bitmap[4, 4].alpha - .pi / 4) < 0.03 && bitmap[5, 4].alpha < 0.02)
  }

  @Test func theyKeepTheirOrderBlendsAndFlatColours() {
    let dim = RGBA(red: 0, green: 0.2, blue: 0)
    let drawings =
      [box(0, 0, 400, 400)] + dots(radius: 8, .red) + [box(0, 0, 20, 20, .blue)]
      + dots(radius: 4, dim, blend: .plusLighter)
      + [box(40, 0, 20, 20, .black)]
    let bitmap = Picture(drawings).rendered(400, 400)
    #expect(bitmap[10, 10] == RGBA(red: 0, green: 0.2, blue: 1))
    #expect((28..<32).allSatisfy { bitmap[$0, 10] == RGBA(red: 1, green: 0.2, blue: 0) })
    #expect([bitmap[36, 10], bitmap[50, 10], bitmap[20, 40]] == [.red, .black, .white])
  }
}
