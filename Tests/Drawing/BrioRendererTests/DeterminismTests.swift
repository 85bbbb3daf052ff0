import BrioPicture
import BrioRenderer
import Fixtures
import Testing

/// Random pictures that use every feature. From frame to frame a few things move, change, appear or go.
private struct SceneMaker {
  var random: SeededRandom
  let frame: Int
  let size: Double
  /// Numbers that a file should never hold, to be mixed in now and then.
  var wildNumbers: [Double] = []

  mutating func number(_ low: Double, _ high: Double) -> Double {
    if !wildNumbers.isEmpty, random.chance(0.04) { return wildNumbers.randomElement(using: &random)! }
    let change = random.chance(0.015) ? Double(frame % 4) / 16 : 0
    return low + (high - low) * (random.number() + change)
  }

  mutating func point() -> Point { Point(number(-0.1, 1.1), number(-0.1, 1.1)) * size }

  mutating func outline() -> Outline {
    let origin = point()
    let frame = Rect(x: origin.x - size / 4, y: origin.y - size / 4, width: number(1, size), height: number(1, size))
    var path = random.chance(0.5) ? BezierPath(rect: frame) : BezierPath(ellipseIn: frame)
    if random.chance(0.2) { path.addCubic(control1: point(), control2: point(), to: point()) }
    let pen = Pen(width: number(0.2, 20), cap: .round, dashes: random.chance(0.3) ? [number(0, 30), number(1, 9)] : [])
    return Outline(path, random.chance(0.3) ? .stroke(pen) : .fill(random.chance(0.5) ? .evenOdd : .nonZero))
  }

  mutating func paint() -> Paint {
    let stops = (0..<3).map { _ in GradientPaint.Stop(offset: number(0, 1), color: random.color()) }
    switch Int(random.number(0, 8)) {
    case 0: return .gradient(GradientPaint(.linear(start: point(), end: point()), stops: stops, spread: .reflect))
    case 1:
      return .gradient(
        GradientPaint(.radial(center: point(), radius: number(1, size), focus: point(), focusRadius: 0), stops: stops))
    case 2:
      return .gradient(GradientPaint(.angular(center: point(), startAngle: 0, endAngle: number(1, 7)), stops: stops))
    case 3:
      return .image(
        ImagePaint(Self.image, transform: .scale(number(0.1, 5), number(0.1, 5)), repeats: random.chance(0.5)))
    default: return .color(random.color().faded(by: number(0.8, 1.5)))
    }
  }

  static let image = Bitmap(width: 50, height: 31) { RGBA(red: Double($0) / 50, green: Double($1 % 3), blue: 0.5) }

  mutating func blend() -> Blend { random.chance(0.15) ? Blend.allCases.randomElement(using: &random)! : .normal }

  mutating func layer(depth: Int) -> Layer {
    var layer = Layer(picture(depth: depth + 1), opacity: number(0.3, 2), blend: depth > 0 ? blend() : .normal)
    if random.chance(0.5) {
      layer.transform = Affine.rotation(radians: number(-0.3, 0.3)).then(.scale(number(0.5, 1), 1))
    }
    if random.chance(0.4) { layer.transform = layer.transform.then(.translation(number(-30, 30), number(-30, 30))) }
    if random.chance(0.3) { layer.clip = Layer.Clip(outline(), isInverted: random.chance(0.3)) }
    if random.chance(0.3) {
      layer.mask = Layer.Mask(
        picture(depth: depth + 1), channel: random.chance(0.3) ? .luminance : .alpha, isInverted: random.chance(0.4))
    }
    if random.chance(0.15) { layer.filters.append(.blur(sigmaX: number(0, 15), sigmaY: number(0, 15))) }
    if random.chance(0.15) { layer.filters.append(.shadow(color: .black, sigma: number(0, 9), offset: point() * 0.05)) }
    if random.chance(0.15) {
      layer.filters.append(.colorMatrix(ColorTransform(red: SIMD4(0, Float(number(0, 1)), 1, 0))))
    }
    if random.chance(0.1) {
      layer.projection = Homography(x: SIMD3(1, 0, 0), y: SIMD3(0, 1, 0), w: SIMD3(number(-1, 1) / size, 0, 1))
    }
    return layer
  }

  mutating func picture(depth: Int = 0) -> Picture {
    var picture = Picture()
    for _ in 0..<Int(random.number(1, depth == 0 ? 9 : 4)) {
      let isShown = !random.chance(0.06) || frame % 2 == 0
      if depth < 3, random.chance(0.4) {
        let layer = layer(depth: depth)
        if isShown { picture.append(layer) }
      } else {
        let drawing = Drawing(outline(), paint: paint(), opacity: number(0.5, 2), blend: blend())
        if isShown { picture.append(drawing) }
      }
    }
    return picture
  }
}

private func scene(seed: Int, frame: Int = 0, size: Int, wildNumbers: [Double] = []) -> Picture {
  var maker = SceneMaker(
    random: SeededRandom(seed: seed), frame: frame, size: Double(size), wildNumbers: wildNumbers)
  return maker.picture()
}

@Suite struct DeterminismTests {
  @Test func threadCountChangesNoByte() {
    for seed in 0..<25 {
      let picture = scene(seed: seed, size: 900)
      let alone = CPURenderer(threads: 1).render(picture, width: 901, height: 803)
      for threads in [2, 7] { #expect(CPURenderer(threads: threads).render(picture, width: 901, height: 803) == alone) }
    }
  }

  @Test func frameDrawnAfterOthersEqualsAFreshOne() {
    let renderer = CPURenderer(threads: 2)
    for seed in 0..<400 {
      for frame in [0, 1, 2, 3, 3, 0] {
        let picture = scene(seed: seed, frame: frame, size: 200)
        let isSame = renderer.render(picture, width: 203, height: 190) == picture.rendered(203, 190)
        #expect(isSame, "seed \(seed), frame \(frame)")
      }
    }
  }

  @Test func earlierBitmapIsNotChangedByLaterFrames() {
    let renderer = CPURenderer()
    let first = renderer.render(Picture(box(0, 0, 8, 8, .red)), width: 8, height: 8)
    let second = renderer.render(Picture(box(0, 0, 8, 8, .blue)), width: 8, height: 8)
    #expect(first[4, 4] == .red && second[4, 4] == .blue)
  }

  @Test func tiersAgreeWithinALevel() {
    for seed in 0..<60 {
      let picture = scene(seed: seed, size: 120)
      let baseline = picture.rendered(120, 120, tier: CPUTier.supported[0])
      for tier in CPUTier.supported.dropFirst() {
        #expect(picture.rendered(120, 120, tier: tier).error(from: baseline.levels) <= 1)
      }
    }
  }

  @Test func wildNumbersStillGiveValidPixels() {
    let wild = [Double.nan, .infinity, -.infinity, 0, -1, 1e-300, 1e-12, 1e9, -1e18, 1e38, 1e300]
    for seed in 0..<1500 {
      let bitmap = scene(seed: seed, size: 60, wildNumbers: wild).rendered(60, 60)
      let isPremultiplied = bitmap.withPixels {
        $0.allSatisfy { max($0 & 255, $0 >> 8 & 255, $0 >> 16 & 255) <= $0 >> 24 }
      }
      #expect(isPremultiplied, "seed \(seed)")
    }
  }
}

@Suite struct ReuseTests {
  @Test func maskThatMovesToAnotherLayerRepaintsIt() {
    func masked(_ content: Drawing, by stencil: Drawing) -> Layer {
      Layer(Picture(content), mask: Layer.Mask(Picture(stencil), channel: .luminance))
    }
    let (wide, small, large) = (box(0, 0, 400, 100, .red), box(0, 0, 10, 10), box(0, 0, 400, 100))
    let before = Picture(masked(wide, by: small)).adding(masked(box(0, 90, 10, 10, .blue), by: large))
    let renderer = CPURenderer()
    _ = renderer.render(before, width: 400, height: 100)
    #expect(renderer.render(Picture(masked(wide, by: large)), width: 400, height: 100)[300, 50] == .red)
  }

  /// With few shapes to choose from, equal steps turn up in different containers all the time.
  @Test func rearrangedEqualStepsGiveAFreshFrame() {
    var random = SeededRandom(seed: 9)
    let shapes = [box(0, 0, 400, 40, .red), box(0, 0, 9, 9), box(300, 20, 100, 44, .blue), box(150, 0, 200, 64)]
    func picture(depth: Int) -> Picture {
      var result = Picture()
      for _ in 0..<Int(random.number(1, 3)) {
        if depth == 2 || random.chance(0.4) {
          result.append(shapes.randomElement(using: &random)!)
        } else if random.chance(0.5) {
          result.append(Layer(picture(depth: depth + 1), opacity: 0.5))
        } else {
          let mask = Layer.Mask(picture(depth: 2), channel: .luminance, isInverted: random.chance(0.3))
          result.append(Layer(picture(depth: depth + 1), mask: mask))
        }
      }
      return result
    }
    let renderer = CPURenderer(threads: 1)
    for round in 0..<5000 {
      let next = picture(depth: 0)
      let isSame = renderer.render(next, width: 400, height: 64) == next.rendered(400, 64)
      #expect(isSame, "round \(round)")
    }
  }

  @Test func cancelledFrameLeavesNothingBehind() async {
    let picture = Picture(Layer(Picture(box(8, 8, 30, 30, .red)), filters: [.blur(sigmaX: 2, sigmaY: 2)]))
    await Task {
      let renderer = CPURenderer()
      withUnsafeCurrentTask { $0?.cancel() }
      #expect(throws: CancellationError.self) {
        var allowance = Allowance.unlimited
        _ = try renderer.render(picture, width: 50, height: 50, within: &allowance)
      }
      #expect(renderer.render(picture, width: 50, height: 50)[23, 23] == .red)
    }.value
  }
}
