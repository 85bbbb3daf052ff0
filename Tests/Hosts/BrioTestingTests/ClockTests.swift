import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct ClockTests {
  @Test func everyFrameIsRunAndMatchesAnExport() async throws {
    struct Trail: View {
      final class Count { var frames = 0.0 }
      @State var count = Count()
      var body: some View {
        TimelineView(.animation) { timeline in
          Canvas { context, _ in
            _ = timeline.date
            count.frames += 1
            context.fill(Path(CGRect(x: 0, y: 0, width: count.frames, height: 9)), with: .color(.black))
          }
        }
      }
    }
    let stage = try await show { Trail() }
    try await stage.advance(by: 0.5)
    try await stage.advance(to: 1)
    let exported = try await Stage(size: stage.size) { Trail() }.bitmap(options: RenderOptions(frames: .frame(60)))
    #expect(stage.time == 1 && stage.bitmap() == exported)
    #expect(try stage.shows(.black, at: CGPoint(x: 60, y: 4)) && stage.shows(.white, at: CGPoint(x: 61, y: 4)))
    #expect(await failure { try await stage.settle(timeout: 0.1) }.contains("still moves after 0.1 s"))
  }

  @Test func lookingDoesNotStepACanvasThatChangesState() async throws {
    let model = Model()
    let stage = try await show {
      Text("\(model.log.count)").background { Canvas { [old = model.log] _, _ in model.log = old + ["frame"] } }
    }
    try await stage.advance(by: 0.5)
    for _ in 0..<3 { _ = (stage.bitmap(), stage.isMoving) }
    #expect(stage.texts == ["30"] && model.log.count == 31)
  }

  @Test func tasksOfAChangeFollowTheStageClock() async throws {
    let model = Model()
    let stage = try await show { Text(model.text) }
    try await stage.change {
      Task {
        try await Task.sleep(for: .seconds(3))
        model.text = "done"
      }
    }
    #expect(await failure { try await stage.advance(timeout: 1) { stage.shows("done") } }.contains("after 1 s"))
    try await stage.advance { stage.shows("done") }
    #expect(stage.time == 3)
  }

  @Test func hapticsAndSoundsAreListedWithTheirTimes() async throws {
    let model = Model()
    let stage = try await show {
      square().sensoryFeedback(.success, trigger: model.isOn).sound(.note("E5"), trigger: model.isOn)
        .onAppear { Sound.note("C4").play(after: 2) }
    }
    try await stage.advance(by: 0.5)
    let playbacks = try await stage.change {
      model.isOn = true
      UIImpactFeedbackGenerator(style: .heavy).impactOccurred(intensity: 0.5)
      return [0.1, 1].map { Sound.note("G4").play(after: $0) }
    }
    #expect(stage.haptics.map(\.feedback) == [.impact(weight: .heavy, intensity: 0.5), .success])
    #expect(stage.haptics.map(\.time) == [0.5, 0.5] && stage.sounds.map(\.sound) == [.note("E5")])
    try await stage.advance(to: 1)
    for playback in playbacks { playback.stop() }
    try await stage.advance(to: 2)
    #expect(stage.sounds.map(\.sound.pitch) == ["E5", "G4", "C4"])
    #expect(stage.sounds.map(\.time) == [0.5, 0.6, 2] && stage.sounds.map(\.stopTime) == [nil, 1, nil])
  }

  @Test func badNumbersThrow() async throws {
    let stage = try await show { square() }
    try await stage.advance(by: 1)
    let calls: [() async throws -> Any] = [
      { try await stage.advance(by: .nan) }, { try await stage.advance(by: .infinity) },
      { try await stage.advance(to: 0.5) }, { try await stage.tap(x: .nan, y: 0) },
      { try await stage.drag(CGPoint.zero, dx: .infinity) }, { try await stage.flick(CGPoint.zero, over: -1) },
      { try await stage.pinch(CGPoint.zero, scale: 0) }, { try await stage.resize(to: .zero) },
      { try await stage.filmstrip(frames: 1, over: 1) }, { try await show(scale: .nan) { square() } },
    ]
    for call in calls { #expect(await failure(call).contains("must be from")) }
    #expect(await failure { try await stage.press("F13") }.contains("no key 'F13'"))
    #expect(await failure { try stage.color(at: CGPoint(x: 200, y: 0)) }.contains("outside the stage"))
    #expect(stage.time == 1)
  }
}
