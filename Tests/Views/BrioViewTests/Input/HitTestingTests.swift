import Brio
import Testing

@MainActor @Suite struct HitTestingTests {
  /// Which of some points reach a gesture around the view, on a stage of 200 by 200.
  private func hits(_ points: [(Double, Double)], @ViewBuilder on view: () -> some View) async throws -> [Bool] {
    let log = Log()
    let stage = LiveStage { view().logsTaps(log, "hit") }
    var results: [Bool] = []
    for (x, y) in points {
      try await stage.perform("0 tap \(x) \(y)")
      results.append(!log.take().isEmpty)
    }
    return results
  }

  @Test func shapesAreHitWhereTheyHaveInk() async throws {
    #expect(try await hits([(170, 170), (172, 172)]) { Circle() } == [true, false])
    #expect(
      try await hits([(100, 100), (100, 3), (100, 6)]) { Circle().stroke(lineWidth: 10) } == [false, true, false])
    #expect(try await hits([(100, 100)]) { Color.clear } == [false])
    #expect(try await hits([(100, 100)]) { Color.black.opacity(0.001) } == [true])
    #expect(try await hits([(100, 100), (100, 60)]) { block(20, 20).padding(50) } == [true, false])
  }

  @Test func transformsMoveTheArea() async throws {
    #expect(try await hits([(100, 100), (160, 100)]) { block(20, 20).offset(x: 60) } == [false, true])
    #expect(try await hits([(129, 100), (131, 100)]) { block(20, 20).scaleEffect(3) } == [true, false])
    #expect(try await hits([(140, 100), (100, 140)]) { block(100, 10).rotationEffect(.degrees(90)) } == [false, true])
    #expect(try await hits([(100, 100)]) { block(20, 20).scaleEffect(0) } == [false])
  }

  /// Turned by 60° with the viewer 100 away, an edge at ±50 shows at ±25 / (1 ± 0.433): -44.1 and 17.4.
  @Test func perspectiveIsFollowed() async throws {
    let found = try await hits([(55, 100), (57, 100), (117, 100), (118, 100)]) {
      block(100, 100).rotation3DEffect(.degrees(60), axis: (0, 1, 0))
    }
    #expect(found == [false, true, true, false])
  }

  @Test func clipsAndContentShapesLimitOrWidenTheArea() async throws {
    #expect(try await hits([(100, 100), (10, 10)]) { Color.red.clipShape(Circle()) } == [true, false])
    #expect(try await hits([(100, 100), (10, 10)]) { Color.red.contentShape(Circle()) } == [true, false])
    #expect(try await hits([(100, 60)]) { block(20, 20).padding(50).contentShape(Rectangle()) } == [true])
    #expect(try await hits([(160, 100)]) { block(20, 20).offset(x: 60).frame(width: 30).clipped() } == [false])
  }

  @Test func childOutsideItsParentIsReached() async throws {
    #expect(
      try await hits([(100, 20)]) { ZStack { block(20, 20).offset(y: -80) }.frame(width: 30, height: 30) } == [true])
  }

  @Test func frontmostViewTakesTheTouch() async throws {
    let log = Log()
    let front = Box(0)
    let stage = LiveStage {
      Live {
        ZStack {
          Color.red.logsTaps(log, "red").zIndex(front.value == 1 ? 1 : 0)
          Color.blue.logsTaps(log, "blue").opacity(front.value == 2 ? 0 : 1).allowsHitTesting(front.value != 3)
          if front.value == 4 { Color.green }
        }
      }
    }
    var winners: [[String]] = []
    for choice in 0...4 {
      try await stage.change { front.value = choice }
      try await stage.perform("0 tap 50 50")
      winners.append(log.take())
    }
    #expect(winners == [["blue"], ["red"], ["red"], ["red"], []])
  }

  @Test func movingViewIsHitWhereItShowsAndADepartingOneNotAtAll() async throws {
    let (log, step) = (Log(), Box(0))
    let stage = LiveStage {
      Live { if step.value < 2 { block(20, 20).logsTaps(log, "hit").offset(x: step.value == 1 ? 80 : 0) } }
    }
    try await stage.change { withAnimation(.linear(duration: 1)) { step.value = 1 } }
    try await stage.perform("0.5 tap 180 100; 0.5 tap 140 100", until: 1)
    #expect(log.take() == ["hit"])
    try await stage.change { withAnimation(.linear(duration: 1)) { step.value = 2 } }
    try await stage.perform("1.1 tap 180 100")
    #expect(log.take() == [] && stage.shown.count == 1)
  }

  @Test func hoverFollowsThePointer() async throws {
    let log = Log()
    let stage = LiveStage {
      block(20, 20).onHover { log("inner \($0)") }.padding(20).background(.red).onHover { log("outer \($0)") }
    }
    try await stage.perform("0 move 5 5; 0.1 move 80 80; 0.2 move 100 100; 0.3 move 101 100; 0.4 leave")
    #expect(log.take() == ["outer true", "inner true", "inner false", "outer false"])
  }

  @Test func fingerIsDrawnOnlyWhenAskedAndFades() async throws {
    let stage = LiveStage(
      proposal: ProposedViewSize(width: 200, height: 200), settings: StageSettings(showsTouches: true)
    ) { EmptyView() }
    try await stage.perform("0 down 50 60")
    #expect(stage.frames.first == [28, 38, 44, 44])
    try await stage.perform("1 up 50 60", until: 1.4)
    #expect(stage.frames.isEmpty && stage.nextChange == nil)
    let plain = LiveStage { EmptyView() }
    try await plain.perform("0 down 50 60")
    #expect(plain.frames.isEmpty)
  }

  @Test func tiltAndSizeReachTheScene() async throws {
    struct Tilted: View {
      @Environment(\.tilt) var tilt
      var body: some View { Color.red.frame(height: 10).offset(x: 100 * tilt.roll, y: 100 * tilt.pitch) }
    }
    let stage = LiveStage { Tilted() }
    try await stage.perform("0.1 tilt 0.2 -0.3; 0.2 size 300 100")
    #expect(stage.frames == [[20, 15, 300, 10]])
  }

  @Test func viewThatMovesAwayIsNoLongerHovered() async throws {
    let (log, shift) = (Log(), Box(0.0))
    let stage = LiveStage { Live { block(20, 20).onHover { log("\($0)") }.offset(x: shift.value) } }
    try await stage.perform("0 move 100 100")
    try await stage.change { shift.value = 50 }
    #expect(log.entries == ["true", "false"])
  }
}
