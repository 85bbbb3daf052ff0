import BrioShaders
import Testing

@MainActor @Suite struct ShaderTests {
  /// The largest difference, in levels and over all tiers, between a grey shader and a formula of x and y from -2 to 2.
  private func error(_ shader: (ShaderValue, ShaderValue) -> ShaderValue, _ formula: (Double, Double) -> Double)
    -> Double
  {
    let stage = LiveStage(64, 64) { Shader { shader($0.uv.x * 4 - 2, $0.uv.y * 4 - 2) } }
    return CPUTier.supported.flatMap { tier in
      let bitmap = CPURenderer(threads: 1, tier: tier).render(stage.picture(), width: 64, height: 64)
      return (0..<4096).map { index in
        let expected = formula((Double(index % 64) + 0.5) / 16 - 2, (Double(index / 64) + 0.5) / 16 - 2)
        return abs(bitmap[index % 64, index / 64].red - min(max(expected, 0), 1)) * 255
      }
    }.max() ?? .infinity
  }

  /// Samples lie at 4, 12, 20 and so on, and straight lines join them.
  @Test func spacedShaderIsBlendedBetweenItsSamples() {
    let stage = LiveStage(64, 64) { Shader(spacing: 8) { sin($0.position.x * 0.3) * 0.5 + 0.5 } }
    let bitmap = CPURenderer(threads: 1).render(stage.picture(), width: 64, height: 64)
    for x in 0..<64 {
      let place = Double(x) + 0.5
      let before = ((place - 4) / 8).rounded(.down) * 8 + 4
      let expected = sin(before * 0.3) + (sin((before + 8) * 0.3) - sin(before * 0.3)) * (place - before) / 8
      #expect(abs(bitmap[x, 63 - x].red - (expected * 0.5 + 0.5)) < 2.0 / 255 && bitmap[x, 0].alpha == 1)
    }
  }

  @Test func functionsAgreeWithTheCLibrary() {
    #expect(error({ sin($0 * 40 + $1) * 0.5 + 0.5 }, { sin($0 * 40 + $1) * 0.5 + 0.5 }) <= 1)
    #expect(error({ cos($0 * 3) * tan($1 * 0.5) }, { cos($0 * 3) * tan($1 * 0.5) }) <= 1)
    #expect(error({ atan2($1, $0) / 7 + 0.5 }, { atan2($1, $0) / 7 + 0.5 }) <= 1)
    #expect(error({ exp($0 * 3) * log($1 + 3) }, { exp($0 * 3) * log($1 + 3) }) <= 1)
    #expect(error({ pow($0, $1) }, { $0 > 0 ? pow($0, $1) : 0 }) <= 1)
    #expect(
      error({ fract($0 * 1.5) * step(0.5, abs($1)) }, { ($0 * 1.5 - floor($0 * 1.5)) * (abs($1) < 0.5 ? 0 : 1) }) <= 1)
    #expect(
      error(
        { length(vector($0, $1)) / sqrt(dot(vector($0, $1, 2), vector($0, $1, 2))) },
        { hypot($0, $1) / sqrt($0 * $0 + $1 * $1 + 4) }) <= 1)
    #expect(
      error(
        { mix(0.2, clamp($1, 0, 1), smoothstep(1, -1, $0)) },
        { x, y in
          let t = min(max((1 - x) / 2, 0), 1)
          return 0.2 + (min(max(y, 0), 1) - 0.2) * t * t * (3 - 2 * t)
        }) <= 1)
  }

  @Test func valueIsDividedInPlace() {
    func quotient(_ x: ShaderValue, _ y: ShaderValue) -> ShaderValue {
      var value = x
      value /= y + 3
      value /= 2
      return value
    }
    #expect(error(quotient) { $0 / ($1 + 3) / 2 } <= 1)
  }

  @Test func valueThatIsUsedOftenKeepsItsRegister() {
    #expect(
      error(
        { x, y in (1...30).reduce(x * x) { sum, k in sum + sin(x * Double(k) + y) * x / 30 } },
        { x, y in
          (1...30).reduce(x * x) { sum, k in sum + sin(x * Double(k) + y) * x / 30 }
        }) <= 1)
  }

  @Test func noiseIsSmoothCentredAndTheSameOnEveryTier() {
    let stage = LiveStage(256, 256) {
      Shader { vector(noise($0.position / 16) * 0.5 + 0.5, random($0.position), $0.grain) }
    }
    let bitmaps = CPUTier.supported.map {
      CPURenderer(threads: 1, tier: $0).render(stage.picture(), width: 256, height: 256)
    }
    #expect(bitmaps.allSatisfy { $0 == bitmaps[0] })
    func statistics(_ channel: KeyPath<RGBA, Double>) -> (mean: Double, deviation: Double, step: Double) {
      let values = (0..<65536).map { bitmaps[0][$0 % 256, $0 / 256][keyPath: channel] }
      let mean = values.reduce(0, +) / 65536
      return (
        mean, sqrt(values.map { pow($0 - mean, 2) }.reduce(0, +) / 65536),
        zip(values, values.dropFirst()).map { abs($0 - $1) }.reduce(0, +) / 65535
      )
    }
    #expect(
      isClose(statistics(\.red).mean, 0.5, within: 0.02) && statistics(\.red).deviation > 0.1
        && statistics(\.red).step < 0.03)
    // A uniform variable has a deviation of 1/√12, and two independent ones differ by 1/3 on average.
    for channel in [\RGBA.green, \.blue] {
      let found = statistics(channel)
      #expect(
        isClose(found.mean, 0.5, within: 0.01) && isClose(found.deviation, 0.2887, within: 0.01)
          && isClose(found.step, 1.0 / 3, within: 0.01))
    }
  }

  @Test func timeParametersAndColoursReachTheShader() async throws {
    let level = Box(0.2)
    let stage = LiveStage {
      Live { Circle().fill(Shader { vector($0.time, ShaderValue(level.value), ShaderValue(.primary).z) }) }.colorScheme(
        .dark)
    }
    try await stage.play(to: 0.4)
    #expect(stage.pixels()[100, 100] == RGBA(red: 0.4, green: 0.2, blue: 1) && stage.pixels()[2, 2] == .clear)
    try await stage.change { level.value = 0.8 }
    #expect(stage.pixels()[100, 100].green == 0.8 && stage.nextChange != nil)
    let still = LiveStage { Shader { $0.uv.x } }
    _ = still.picture()
    #expect(still.nextChange == nil)
  }

  @Test func colorEffectSeesStraightColoursWhereverTheViewIs() {
    let stage = LiveStage {
      Color(red: 1, green: 0.2, blue: 0).opacity(0.6).frame(width: 40, height: 40)
        .colorEffect(Shader { vector($0.color.z, $0.color.x, $0.uv.x, $0.color.alpha) }).rotationEffect(.degrees(90))
        .offset(x: 50)
    }
    let color = stage.pixels()[150, 109]
    #expect(color.red == 0 && color.green == 1 && isClose(color.blue, 29.5 / 40, within: 0.01) && color.alpha == 0.6)
  }

  @Test func distortionShowsWhatLiesAtThePositionGiven() {
    let text = Text("Brio").font(.largeTitle)
    let moved = LiveStage {
      text.distortionEffect(Shader { $0.position - vector(12, -5) }, maxSampleOffset: CGSize(width: 13, height: 6))
    }.pixels()
    let expected = LiveStage { text.offset(x: 12, y: -5) }.pixels()
    #expect(
      (0..<40000).allSatisfy { abs(moved[$0 % 200, $0 / 200].alpha - expected[$0 % 200, $0 / 200].alpha) <= 2.0 / 255 })
    #expect(expected != LiveStage { text }.pixels())
  }

  @Test func mistakesAreNamedAndDrawNothing() {
    let shaders = [Shader { $0.uv }, Shader { $0.uv + vector(1, 2, 3) }, Shader { $0.uv.z }, Shader { $0.color }]
    for (shader, words) in zip(shaders, ["not 2", "2 and 3", "no component 3", "a fill has none"]) {
      let stage = LiveStage { shader }
      #expect(stage.pixels()[9, 9] == .clear && stage.diagnostics.first?.message.contains(words) == true)
    }
  }

  /// A black half meets a white one. At a distance d from the edge, a Gaussian leaves erfc(d / σ√2) / 2.
  @Test(arguments: [0.0, 0.25, 0.4, 1])
  func backdropBlurFollowsItsMask(strength: Double) {
    let stage = LiveStage {
      HStack(spacing: 0) {
        Color.black
        Color.white
      }
      .overlay {
        BackdropBlur(radius: 16) {
          VStack(spacing: 0) {
            Color.black.opacity(strength)
            Color.clear
          }
        }
      }
    }
    let bitmap = stage.pixels()
    for x in 60..<140 {
      let expected = erfc((99.5 - Double(x)) / (16 * strength * 2.0.squareRoot())) / 2
      #expect(isClose(bitmap[x, 40].red, expected, within: 0.025) && bitmap[x, 160].red == (x < 100 ? 0 : 1))
    }
  }

  @Test func veryLongFormulaIsRunAndFreed() {
    let stage = LiveStage(4, 4) { Shader { (0..<100_000).reduce($0.uv.x * 0) { sum, _ in sum + 0.000_004 } } }
    #expect(isClose(stage.pixels(4, 4)[1, 1].red, 0.4, within: 0.005))
  }
}
