import BrioPicture
import BrioRenderer
import Fixtures
import Testing

/// Line art that stands still is planned for two frames, and then its steps are copied.
struct KeptStepTests {
  private func drawing(_ random: inout SeededRandom) -> Drawing {
    let frame = Rect(x: random.number(-9, 110), y: random.number(-9, 110), width: random.number(2, 50), height: 30)
    let stops = (0..<3).map { GradientPaint.Stop(offset: Double($0) / 2, color: random.color()) }
    let ramp = GradientPaint(.linear(start: Point(frame.minX, 0), end: Point(frame.maxX, 9)), stops: stops)
    return Drawing(
      Outline(BezierPath(ellipseIn: frame)), paint: random.chance(0.4) ? .gradient(ramp) : .color(random.color()),
      blend: random.chance(0.1) ? .plusLighter : .normal)
  }

  /// Each part changes or is left out once in a while, at a pace of its own.
  private func picture(_ random: inout SeededRandom, frame: Int, depth: Int = 0) -> Picture {
    var result = Picture()
    for _ in 0..<Int(random.number(1, depth == 0 ? 90 : 5)) {
      let phase = random.chance(0.03) ? frame / Int(random.number(1, 5)) % 3 : 1
      var layer = Layer(depth < 2 && random.chance(0.3) ? picture(&random, frame: frame, depth: depth + 1) : Picture())
      layer.content.append(drawing(&random))
      layer.transform = .translation(Double(phase) * 3.3, 0)
      if random.chance(0.2) { layer.opacity = 0.3 + 0.2 * Double(phase) }
      if random.chance(0.2) { layer.clip = Layer.Clip(drawing(&random).outline, isInverted: random.chance(0.5)) }
      if random.chance(0.2) {
        let stencil = Picture([drawing(&random), drawing(&random)])
        layer.mask = Layer.Mask(stencil, channel: .luminance, isInverted: random.chance(0.5))
      }
      if random.chance(0.01) { layer.filters = [.blur(sigmaX: 2, sigmaY: 2)] }
      if phase > 0 { result.append(layer) }
    }
    return result
  }

  @Test func laterFramesHaveAFreshOnesPixelsAndCost() throws {
    for seed in 0..<60 {
      let renderer = CPURenderer(threads: 1)
      for frame in 0..<12 {
        var random = SeededRandom(seed: seed)
        let next = picture(&random, frame: frame).adding(Layer(Picture(box(Double(frame), 0, 5, 5))))
        var (left, leftWhenFresh) = (Allowance(work: 1e12, bytes: 1e9), Allowance(work: 1e12, bytes: 1e9))
        let isSame =
          try renderer.render(next, width: 130, height: 130, within: &left)
          == CPURenderer(threads: 1).render(next, width: 130, height: 130, within: &leftWhenFresh)
        #expect(isSame && abs(left.work - leftWhenFresh.work) < 1, "seed \(seed), frame \(frame)")
      }
    }
  }

  @Test func equalPicturesInOnePlaceEachKeepTheirContainer() {
    let pair = Picture([box(0, 0, 20, 20, .red), box(10, 0, 20, 20, .blue)])
    let renderer = CPURenderer()
    for frame in 0..<4 {
      let next = Picture(Layer(pair, opacity: 0.5)).adding(Layer(pair, opacity: 0.5))
        .adding(Layer(Picture(box(Double(frame), 30, 5, 5))))
      #expect(abs(renderer.render(next, width: 40, height: 40)[15, 5].alpha - 0.75) < 0.01)
    }
  }
}
