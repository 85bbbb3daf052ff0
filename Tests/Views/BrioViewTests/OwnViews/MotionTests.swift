import Brio
import Testing

@MainActor @Suite struct MotionTests {
  private let across = Timeline<CGPoint>.to(\.x, 100, duration: 1, curve: .linear)
  private let down = Timeline<CGPoint>.to(\.y, 40, duration: 2, curve: .linear)

  private func sample(_ timeline: Timeline<CGPoint>, _ time: Double) -> [Double] {
    let point = timeline.value(at: time, from: .zero)
    return [point.x, point.y]
  }

  @Test func timelinesCompose() {
    #expect(sample(.sequence(across, down), 2) == [100, 20])
    #expect(sample(.together(across, down), 0.5) == [50, 10])
    #expect(sample(.stagger([across, down], by: 0.25), 0.75) == [75, 10])
    #expect(sample(.sequence(across, .to(\.x, 0, duration: 1, curve: .linear)), 1.25) == [75, 0])
    #expect(sample(across.delayed(by: 2), 2.5) == [50, 0])
    #expect(sample(Timeline.sequence(across, down).reversed(), 2.5) == [50, 0])
    #expect(sample(across.autoreversed().repeatedForever(), 1001.25) == [75, 0])
    #expect(sample(across.repeated(3), 99) == [100, 0] && across.repeated(3).duration == 3)
  }

  @Test func playerPlaysPausesAndCompletes() async throws {
    var completions: [Double] = []
    var stage: LiveStage?
    let player = TimelinePlayer(across.onCompletion { completions.append(stage!.clock.now) }.repeated(2), from: .zero)
    let live = LiveStage(10, 10) { Live { Color.black.offset(x: player.value.x) }.onAppear { player.play() } }
    stage = live
    try await live.play(to: 0.5)
    try await live.change { player.pause() }
    try await live.play(to: 1.5)
    #expect(live.frames[0][0] == 50)
    try await live.change { player.play() }
    try await live.play(to: 2.25)
    #expect(live.frames[0][0] == 25)
    try await live.play(to: 4)
    #expect(completions == [2, 3] && !player.isPlaying && live.frames[0][0] == 100)
  }

  /// From Penner's equations.
  @Test(arguments: [
    (UnitCurve.easeIn(.quadratic), 0.5, 0.25), (.easeOut(.cubic), 0.5, 0.875), (.easeInOut(.quartic), 0.25, 0.03125),
    (.easeInOut(.quintic), 0.75, 0.984375), (.easeIn(.sine), 2.0 / 3, 0.5), (.easeOut(.exponential), 0.1, 0.5),
    (.circularEaseIn, 0.6, 0.2), (.easeIn(.back), 0.5, -0.0876975), (.easeOut(.bounce), 0.5, 0.765625),
    (.easeOut(.elastic), 0.15, 1 + 0.3535534),
  ])
  func easingsHaveTheirValues(curve: UnitCurve, time: Double, value: Double) {
    #expect(isClose(curve.value(at: time), value, within: 1e-6))
  }

  @Test func morphTracesBothEndsAndDoesNotTwist() {
    let square = Path(CGRect(x: -50, y: -50, width: 100, height: 100))
    // Mirrored, so that it runs the other way round from another start.
    let circle = Path(ellipseIn: CGRect(x: -50, y: -50, width: 100, height: 100)).applying(
      CGAffineTransform(scaleX: -1, y: 1))
    let reach = [0, 0.5, 1].map { progress in
      (0...100).last {
        square.morphed(to: circle, progress: progress).contains(
          CGPoint(x: Double($0) / 2 - 0.01, y: Double($0) / 2 - 0.01))
      }
    }
    #expect(reach == [100, 85, 70])
  }

  @Test func contourWithoutAPartnerGrowsFromItsMiddle() {
    let grown = Path().morphed(to: Path(CGRect(x: 10, y: 10, width: 40, height: 20)), progress: 0.5).boundingRect
    #expect(isClose(grown.minX, 20) && isClose(grown.width, 20) && isClose(grown.height, 10))
  }

  @Test func viewFollowsAPathAtEvenSpeed() async throws {
    let progress = Box(0.0)
    let stage = LiveStage(100, 100) {
      Live { block(10, 2).position(along: Rectangle(), progress: progress.value, turns: true) }
    }
    try await stage.change { withAnimation(.linear(duration: 4)) { progress.value = 1 } }
    try await stage.play(to: 1.5)
    #expect(stage.frames == [[99, 45, 2, 10]])
  }

  /// A dot whose x is the frame number, with 100 frames at 10 a second.
  private func ruler() throws -> LottieAnimation {
    let json = """
      {"w":100,"h":50,"fr":10,"ip":0,"op":100,"markers":[{"cm":"jump","tm":20,"dr":10}],"layers":[{"ty":1,"sc":"#000000","sw":1,"sh":1,
       "ks":{"p":{"k":[{"t":0,"s":[0,0]},{"t":100,"s":[100,0]}]}}}]}
      """
    return try LottieAnimation(data: Data(json.utf8))
  }

  @Test(arguments: [
    (LottieView.Loop.repeat, 1.0, 25.0), (.once, 1, 29), (.autoreverse, 1, 27), (.repeat, -0.5, 27.5), (.once, 0.2, 25),
  ])
  func lottieViewLoopsOverItsSegment(loop: LottieView.Loop, speed: Double, frame: Double) async throws {
    let animation = try ruler()
    let stage = LiveStage { LottieView(animation, loop: loop, speed: speed, segment: 20..<30) }
    try await stage.play(to: 2.5)
    #expect(stage.frames == [[2 * frame, 50, 2, 2]])
  }

  @Test func lottieViewFillsItsFrameAndKeepsToAMarker() async throws {
    let animation = try ruler()
    let stage = LiveStage { LottieView(animation, loop: .once).marker("jump").contentMode(.fill) }
    try await stage.play(to: 2.5)
    #expect(stage.frames == [[4 * 29 - 100, 0, 4, 4]])
  }

  @Test func lottieProgressAnimates() async throws {
    let (animation, progress) = (try ruler(), Box(0.0))
    let stage = LiveStage { Live { LottieView(animation, progress: progress.value).fixedSize() } }
    try await stage.change { withAnimation(.linear(duration: 3)) { progress.value = 1 } }
    try await stage.play(to: 1)
    #expect(stage.frames == [[50 + 33, 75, 1, 1]])
  }
}
