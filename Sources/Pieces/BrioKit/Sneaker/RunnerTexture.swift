import Brio3D
import SwiftUI

/// Draws the running shoe's masks, and the maps that all its colourways share.
@MainActor
enum RunnerTexture {
  private typealias Atlas = RunnerAtlas

  static var masks: [Bitmap] { [overlays, accents, midsole, outsole, laces].map { draw(on: 0, $0) } }

  static var material: Material3D {
    let finishMap = Texture3D(draw(on: 1, finish))
    return Material3D(roughness: 1).with {
      ($0.occlusionMap, $0.roughnessMap) = (finishMap, finishMap)
      $0.normalMap = Texture3D(draw(on: 0.4, relief).normalMap(depth: 5, bevel: 1))
    }
  }

  private static let heelCounter: Path = Atlas.upper.panel(
    [[-0.2, 0.66], [0.8, 0.65], [2, 0.6], [3.1, 0.4], [4.1, 0.12], [4.4, -0.04]], corners: [[-0.2, -0.04]])
  private static let toeCap: Path = Atlas.upper.panel(
    [[7.4, -0.04], [8.1, 0.1], [9.2, 0.17], [10.3, 0.3], [11.3, 0.37], [12.2, 0.38]], corners: [[12.2, -0.04]])
  private static let eyestay: Path = Atlas.upper.panel(
    [[4.45, 1.04], [4.7, 0.84], [5.3, 0.79], [6.6, 0.78], [8.2, 0.79], [9.6, 0.87], [11, 0.9], [12.2, 0.9]],
    corners: [[12.2, 1.04]])
  private static let panels: [Path] = [heelCounter, toeCap, eyestay]
  private static let label = Path(
    roundedRect: CGRect(origin: Atlas.tongue.point(3.6, 0.95), size: CGSize(width: 52, height: 22)), cornerRadius: 4)

  /// Contour lines that stream back from the forefoot.
  private static let streaks: [Path] = (0..<9).map { line in
    let rise = Double(line) / 8
    return Atlas.upper.curve([
      [1.6, 0.3 + 0.62 * rise], [3.2, 0.2 + 0.6 * rise], [4.6, 0.14 + 0.46 * rise], [6.2, 0.1 + 0.3 * rise],
      [7.8, 0.12 + 0.16 * rise], [9.4, 0.1 + 0.04 * rise],
    ])
  }

  private static let eyelets = Path { path in
    for station in Atlas.eyelets {
      let centre = Atlas.upper.point(station, Atlas.eyeletHeight)
      path.addEllipse(in: CGRect(origin: centre, size: .zero).insetBy(dx: -10, dy: -10))
    }
  }

  /// The knit's holes, which open up over the toes.
  private static let holes = Path { path in
    for row in 0..<44 {
      for column in 0..<130 {
        let (station, height) = (Double(2 * column + row % 2) * 12 / 260, Double(row) / 43)
        let radius = 1.3 + 1.1 * exp(-pow((station - 10) / 2.4, 2) - pow((height - 0.55) / 0.3, 2))
        path.addEllipse(
          in: CGRect(origin: Atlas.upper.point(station, height), size: .zero).insetBy(dx: -radius, dy: -radius))
      }
    }
    for row in 0..<50 {
      for column in 0..<18 {
        let centre = Atlas.tongue.point(Double(2 * column + row % 2) / 3, Double(row) / 50)
        path.addEllipse(in: CGRect(origin: centre, size: .zero).insetBy(dx: -1.5, dy: -1.1))
      }
    }
  }

  /// Rubber that wraps up the heel and the toe.
  private static let rubber: Path = Atlas.sole.panel(
    [
      [-0.2, 0.17], [2, 0.13], [4.2, 0.1], [5, 0.03], [5.9, 0.13], [8, 0.17], [10.4, 0.28], [11.3, 0.5], [12.2, 0.9],
    ],
    corners: [[12.2, -0.12], [-0.2, -0.12]])
  private static let groove: Path = Atlas.sole.curve(
    (0...10).map { [Double($0) - 0.2, Atlas.groove(at: Double($0) - 0.2)] })

  private static func overlays(_ context: GraphicsContext) {
    for path in panels + [Atlas.lining.whole, Path(Atlas.Swatch.collar.frame)] { context.fill(path, with: grey(1)) }
  }

  private static func accents(_ context: GraphicsContext) {
    context.fill(
      Atlas.upper.whole,
      with: fade([0.85, 0.4, 0.1, 0], from: Atlas.upper.point(3.6, -0.1), to: Atlas.upper.point(4.1, 0.75)))
    for streak in streaks { context.stroke(streak, with: grey(1), lineWidth: 3.5) }
    for panel in panels { context.fill(panel, with: grey(0)) }
    context.stroke(eyelets, with: grey(1), lineWidth: 4)
    for path in [label, Path(Atlas.Swatch.tab.frame), Atlas.sole.whole] { context.fill(path, with: grey(1)) }
  }

  /// The accent shows through it in the groove.
  private static func midsole(_ context: GraphicsContext) {
    context.fill(Atlas.sole.whole, with: grey(1))
    context.stroke(
      groove, with: fade([0, 0, 1], from: Atlas.sole.point(0, 0), to: Atlas.sole.point(9, 0)), lineWidth: 13)
  }

  private static func outsole(_ context: GraphicsContext) {
    for path in [rubber, Path(Atlas.Swatch.lug.frame)] { context.fill(path, with: grey(1)) }
  }

  private static func laces(_ context: GraphicsContext) { context.fill(Path(Atlas.Swatch.lace.frame), with: grey(1)) }

  private static func relief(_ context: GraphicsContext) {
    context.fill(holes, with: grey(0.2))
    for streak in streaks { context.stroke(streak, with: grey(0.6), lineWidth: 3.5) }
    for panel in panels + [label] {
      context.fill(panel, with: grey(0.9))
      var inside = context
      inside.clip(to: panel)
      inside.stroke(panel, with: grey(0.55), style: StrokeStyle(lineWidth: 15, dash: [6, 4]))
      inside.stroke(panel, with: grey(0.9), lineWidth: 11)
    }
    context.fill(eyelets, with: grey(0.2))
    for flute in 0..<46 {
      let station = 0.13 * Double(flute)
      let line = Atlas.sole.curve([[station, 0.2], [station + 0.16, Atlas.groove(at: station) - 0.14]])
      context.stroke(
        line, with: grey(0.1 + 0.3 * pow(Double(flute) / 46, 3)), style: StrokeStyle(lineWidth: 4, lineCap: .round))
    }
    context.fill(rubber, with: grey(0.8))
  }

  /// Red is the light that reaches a place, and green its roughness.
  private static func finish(_ context: GraphicsContext) {
    func paint(_ path: Path, light: Double, roughness: Double) {
      context.fill(path, with: .color(Color(red: light, green: roughness, blue: 0)))
    }
    func shade(_ region: Atlas.Region, _ lights: [Double]) {
      var context = context
      context.blendMode = .multiply
      context.fill(
        region.whole,
        with: .linearGradient(
          Gradient(colors: lights.map { Color(red: $0, green: 1, blue: 1) }), startPoint: region.point(0, 0),
          endPoint: region.point(0, 1)))
    }
    paint(holes, light: 0.55, roughness: 1)
    for panel in panels { paint(panel, light: 1, roughness: 0.48) }
    paint(eyelets, light: 0.15, roughness: 1)
    paint(Atlas.sole.whole, light: 1, roughness: 0.65)
    paint(Path(Atlas.Swatch.lug.frame), light: 0.85, roughness: 0.7)
    shade(Atlas.upper, [0.5, 0.92] + Array(repeating: 1, count: 12))
    shade(Atlas.sole, [0.6, 0.9, 1, 1, 1, 1])
    shade(Atlas.tongue, [0.3, 0.42, 0.42, 0.42, 0.45, 0.95, 1])
    shade(Atlas.lining, [0.1, 0.16, 0.32, 0.75])
  }

  private static func grey(_ level: Double) -> GraphicsContext.Shading { .color(Color(white: level)) }

  private static func fade(_ levels: [Double], from: CGPoint, to: CGPoint) -> GraphicsContext.Shading {
    .linearGradient(Gradient(colors: levels.map { Color(white: $0) }), startPoint: from, endPoint: to)
  }

  private static func draw(on ground: Double, _ content: @escaping @MainActor (GraphicsContext) -> Void) -> Bitmap {
    Bitmap(size: Atlas.size) {
      Color(white: ground)
      Canvas { context, _ in content(context) }
    }
  }
}
