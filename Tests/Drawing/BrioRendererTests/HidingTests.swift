import BrioPicture
import BrioRenderer
import Fixtures
import Testing

/// What an opaque shape hides is not drawn, and its inside is not repainted when it moves.
@Suite struct HidingTests {
  @Test(arguments: CPUTier.supported)
  func wideBoxesOverEachOtherFollowTheFormula(tier: CPUTier) {
    var random = SeededRandom(seed: 3)
    for round in 0..<40 {
      let boxes = (0..<7).map { _ in
        let (corner, size) = (Point(random.number(-60, 300), random.number(-30, 30)), random.point(30, 250))
        let color = RGBA(red: 0, green: random.number(), blue: 1, alpha: random.chance(0.3) ? 0.6 : 1)
        return (frame: Rect(x: corner.x, y: corner.y, width: size.x, height: size.y).integral, color: color)
      }
      let picture = Picture(boxes.map { Drawing(Outline(rect: $0.frame), paint: .color($0.color)) })
      let error = picture.rendered(400, 48, tier: tier).error { x, y in
        var levels = SIMD4<Double>.zero
        for (frame, color) in boxes where frame.contains(Point(Double(x) + 0.5, Double(y) + 0.5)) {
          let own = SIMD4<Double>(0, 255 * color.green, 255, 255)
          levels += (own - levels) * color.alpha
        }
        return levels
      }
      #expect(error <= 2, "round \(round)")
    }
  }

  @Test func wideShapesThatMoveGiveAFreshFrame() {
    var random = SeededRandom(seed: 4)
    let renderer = CPURenderer(threads: 1)
    var places = (0..<5).map { _ in Point(random.number(0, 400), random.number(-20, 20)) }
    for round in 0..<600 {
      // Whole tiles too, at which a box has no pixel on its edge.
      let moved = round % places.count
      let target = Point(random.number(-200, 600), random.number(-40, 40))
      let near = places[moved].mixed(with: target, by: random.chance(0.5) ? 0.05 : 1)
      places[moved] = random.chance(0.5) ? near : Point((near.x / 16).rounded(), (near.y / 16).rounded()) * 16
      let frames = places.map { Rect(x: $0.x, y: $0.y, width: 320, height: 64) }
      var inner = Picture(Drawing(Outline(rect: frames[0]), paint: .color(.red)))
      inner.append(Drawing(Outline(BezierPath(ellipseIn: frames[1])), paint: .color(.blue.faded(by: 0.5))))
      inner.append(Drawing(Outline(BezierPath(rect: frames[2]), .stroke(Pen(width: 40))), paint: .color(.white)))
      let mask = Layer.Mask(Picture(Drawing(Outline(rect: frames[3]), paint: .color(.red))), channel: .luminance)
      let clip = Layer.Clip(Outline(BezierPath(ellipseIn: frames[4])), isInverted: true)
      let picture = Picture(Layer(inner, clip: clip)).adding(Layer(inner, transform: .translation(9, 30), mask: mask))
      #expect(renderer.render(picture, width: 700, height: 96) == picture.rendered(700, 96), "round \(round)")
    }
  }

  @Test func backdropInsideAClipSeesItsSiblings() {
    let renderer = CPURenderer(threads: 1)
    let hiding = Picture([box(0, 0, 400, 32), box(0, 0, 400, 32, .blue.faded(by: 0.5)), box(0, 0, 300, 32, .blue)])
    _ = renderer.render(hiding, width: 400, height: 32)
    let glass = Drawing(Outline(rect: Rect(width: 400, height: 32)), paint: .backdrop(BackdropPaint(sigma: 2)))
    let clip = Layer.Clip(Outline(BezierPath(ellipseIn: Rect(width: 400, height: 32))))
    let picture = Picture(box(0, 0, 400, 32, .black.faded(by: 0.5)))
      .adding(Layer(Picture([box(0, 0, 400, 32, .red), glass]), clip: clip))
    #expect(renderer.render(picture, width: 400, height: 32)[150, 16] == .red)
  }

  @Test func isolatedLightCoversWhatLiesBelow() {
    let light = Picture(box(0, 0, 8, 8, .red.faded(by: 0.6), blend: .plusLighter))
    let bitmap = Picture(box(0, 0, 8, 8, .blue)).adding(Layer(light, isIsolated: true)).rendered(8, 8)
    #expect(bitmap.error { _, _ in SIMD4(153, 0, 102, 255) } == 0)
  }
}
