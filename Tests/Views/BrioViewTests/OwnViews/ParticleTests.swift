import Brio
import Testing

extension LiveStage {
  fileprivate var particles: [SpriteBatch.Sprite] {
    picture().items.flatMap { item in
      guard case .drawing(let drawing) = item.content, case .sprites(let batch) = drawing.paint else {
        return [SpriteBatch.Sprite]()
      }
      return batch.sprites
    }
  }
}

@MainActor @Suite struct ParticleTests {
  private let one = ParticleSystem().with { ($0.emissions, $0.life, $0.angle) = ([.burst(1)], 4...4, .zero ... .zero) }

  private func particles(_ system: ParticleSystem, at time: Double) async throws -> [SpriteBatch.Sprite] {
    let stage = LiveStage { ParticleView(system) }
    try await stage.advance(to: time)
    return stage.particles
  }

  @Test func flightFollowsGravityAndDrag() async throws {
    let thrown = one.with { $0.gravity = CGVector(dx: 0, dy: 10) }
    #expect(try await particles(thrown, at: 2).map(\.centre) == [SIMD2(300, 120)])
    // x = v (1 - e^-kt) / k, and y = g (t - (1 - e^-kt) / k) / k.
    let slowed = try await particles(thrown.with { $0.drag = 0.5 }, at: 2)[0].centre
    #expect(isClose(slowed.x, 100 + 126.424) && isClose(slowed.y, 100 + 14.715))
  }

  @Test func lookChangesWithAge() async throws {
    let system = one.with {
      ($0.sprite, $0.growth, $0.spin, $0.tint) = (
        .rectangle(width: 10, height: 4), 1, .pi / 2 ... .pi / 2, .overLife([.black, .white])
      )
    }
    let sprite = try await particles(system, at: 1)[0]
    #expect(
      sprite.axes.rounded(.toNearestOrEven) == SIMD4(0, 20, -8, 0)
        && sprite.color == SIMD4(0.1875, 0.1875, 0.1875, 0.75))
    #expect(try await particles(system, at: 4).isEmpty)
  }

  @Test func ratesAndBurstsGiveTheirCounts() async throws {
    let system = one.with { $0.emissions = [.rate(10, from: 1, until: 2), .burst(100, at: 0.5, every: 2)] }
    var counts: [Int] = []
    for time in [0.4, 0.5, 1.45, 2.6, 4.49] { counts.append(try await particles(system, at: time).count) }
    #expect(counts == [0, 100, 105, 210, 210])
    #expect(try await particles(ParticleSystem().with { $0.headStart = 5 }, at: 0).count == 60)
  }

  @Test func emittersHaveTheirShapes() async throws {
    func births(_ emitter: ParticleSystem.Emitter) async throws -> [SIMD2<Float>] {
      try await particles(one.with { ($0.emitter, $0.emissions) = (emitter, [.burst(2000)]) }, at: 0).map {
        $0.centre - 100
      }
    }
    #expect(try await births(.point).allSatisfy { $0 == .zero })
    #expect(try await births(.ring(radius: 30)).allSatisfy { isClose(hypot($0.x, $0.y), 30) })
    let line = try await births(.line(width: 0.5))
    #expect(
      line.allSatisfy { $0.y == 0 && abs($0.x) <= 50 }
        && isClose(line.map { abs($0.x) }.reduce(0, +) / 2000, 25, within: 1))
    let area = try await births(.area(width: 1, height: 0.2))
    #expect(
      area.allSatisfy { abs($0.y) <= 20 } && isClose(Double(area.count { $0.x > 0 && $0.y > 0 }), 500, within: 60))
  }

  /// The mean of |cos| is 2/π.
  @Test func tumblingForeshortens() async throws {
    let flakes = try await particles(one.with { ($0.emissions, $0.tumble) = ([.burst(4000)], 1...3) }, at: 1)
    let areas = flakes.map { abs($0.axes.x * $0.axes.w - $0.axes.y * $0.axes.z) / 256 }
    #expect(isClose(areas.reduce(0, +) / 4000, 2 / .pi, within: 0.02) && areas.allSatisfy { $0 <= 1.001 })
  }

  @Test func movingEmitterLeavesTheSameTrailAtAnyFrameRate() async throws {
    for rate in [3.0, 60] {
      let x = Box(0.0)
      let stage = LiveStage {
        Live {
          ParticleView(
            one.with { ($0.emissions, $0.speed, $0.position) = ([.rate(4)], 0...0, UnitPoint(x: x.value, y: 0)) })
        }
      }
      stage.clock.schedule(at: 0.25) { withAnimation(.linear(duration: 1)) { x.value = 1 } }
      stage.clock.schedule(at: 1.4) { x.value = 0.1 }
      for frame in 0...Int(rate * 5 / 3) {
        try await stage.advance(to: Double(frame) / rate)
        _ = stage.picture()
      }
      #expect(stage.particles.map { $0.centre.x.rounded() } == [0, 0, 50, 100, 150, 200, 20])
    }
  }

  @Test func stoppedSystemLetsItsParticlesLiveOutAndThenRests() async throws {
    let isOn = Box(true)
    let stage = LiveStage { Live { ParticleView(ParticleSystem(), isEmitting: isOn.value) } }
    try await stage.play(to: 2)
    try await stage.change { isOn.value = false }
    try await stage.play(to: 2.5)
    #expect(stage.particles.count == 29)
    try await stage.play(to: 3)
    #expect(stage.particles.isEmpty && stage.nextChange == nil)
  }

  @Test func triggerStartsABurstOfViews() async throws {
    let count = Box(0)
    let stage = LiveStage {
      Live {
        ParticleView(one.with { $0.opacities = [1] }, trigger: count.value) {
          Color(red: 1, green: 0, blue: 0).frame(width: 16, height: 8)
        }
      }
    }
    try await stage.play(to: 1)
    #expect(stage.particles.isEmpty)
    try await stage.change { count.value += 1 }
    try await stage.play(to: 1.5)
    #expect([(142, 96), (157, 103), (141, 100), (150, 104)].map { stage.pixels()[$0, $1].red } == [1, 1, 0, 0])
  }

  @Test func seedDecidesThePicture() async throws {
    let frames = [
      try await particles(.sparks, at: 1), try await particles(.sparks, at: 1),
      try await particles(.sparks.with { $0.seed = 1 }, at: 1),
    ]
    #expect(frames[0].map(\.centre) == frames[1].map(\.centre) && frames[0].map(\.centre) != frames[2].map(\.centre))
  }

  @Test(arguments: [Double.nan, .infinity, -1, 1e300])
  func absurdNumbersDoNoHarm(number: Double) async throws {
    let systems = [
      one.with { ($0.drag, $0.growth, $0.streak, $0.sway, $0.headStart) = (number, number, number, number, number) },
      one.with {
        $0.emissions = [.burst(-3), .burst(2, at: number), .rate(1, from: number, until: number)]
      },
      one.with { ($0.position, $0.opacities, $0.tint) = (UnitPoint(x: number, y: 0), [number], .hue(step: number)) },
      .confetti(colors: [], intensity: number),
    ]
    for system in systems {
      let stage = LiveStage { ParticleView(system) }
      try await stage.advance(to: 1)
      #expect(stage.particles.count < 10 && stage.pixels()[0, 199] == .clear)
    }
  }
}
