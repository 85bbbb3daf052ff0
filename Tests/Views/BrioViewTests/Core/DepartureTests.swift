import Brio
import Testing

/// A point wider for each tenth of a second of the stage that it has lived through.
private struct Grower: View {
  let log: Log
  @State private var width = 1.0

  var body: some View {
    TimelineView(.animation) { timeline in
      block(width, 10).onChange(of: Int(timeline.date.timeIntervalSinceReferenceDate * 10 + 1e-3)) { width += 1 }
    }
    .logsTaps(log, "tap").onAppear { log("appear") }.onDisappear { log("disappear") }
  }
}

private final class Store: ObservableObject {
  @Published var width: CGFloat? = 30
}

@MainActor @Suite struct DepartureTests {
  private let shown = Box(true)
  private let log = Log()

  /// At 1.05 seconds the view starts to fade, for a second.
  private func leaving() async throws -> LiveStage {
    let stage = LiveStage { [shown, log] in Live { ZStack { if shown.value { Grower(log: log) } } } }
    try await stage.play(to: 1.05)
    try await stage.change { withAnimation(.linear(duration: 1)) { shown.value = false } }
    return stage
  }

  @Test func leavingViewLivesUntilItsTransitionEnds() async throws {
    let stage = try await leaving()
    try await stage.play(to: 1.55)
    #expect(stage.frames.map { $0[2] } == [16] && stage.opacities == [0.5])
    #expect(log.take() == ["appear"])
    try await stage.advance(to: 2.06)
    #expect(log.take() == ["disappear"] && stage.frames.isEmpty)
  }

  @Test func viewThatReturnsKeepsItsStateAndNeverDisappears() async throws {
    let stage = try await leaving()
    try await stage.play(to: 1.55)
    try await stage.change { withAnimation(.linear(duration: 1)) { shown.value = true } }
    #expect(stage.opacities == [0.5])
    try await stage.play(to: 3.05)
    #expect(stage.frames.map { $0[2] } == [31] && stage.opacities == [1])
    #expect(log.entries == ["appear"])
  }

  @Test func viewThatReturnsAfterItsTransitionIsNew() async throws {
    let stage = try await leaving()
    try await stage.play(to: 2.5)
    try await stage.change { shown.value = true }
    #expect(stage.frames.map { $0[2] } == [1] && log.entries == ["appear", "disappear", "appear"])
  }

  @Test func leavingViewTakesNoTaps() async throws {
    try await leaving().perform("1.2 tap 100 100", until: 1.5)
    #expect(log.entries == ["appear"])
  }

  @Test func rowThatReturnsToAListKeepsItsState() async throws {
    let rows = Box([1, 2])
    let stage = LiveStage { [log] in Live { VStack { ForEach(rows.value, id: \.self) { _ in Grower(log: log) } } } }
    try await stage.play(to: 0.55)
    try await stage.change { withAnimation(.linear(duration: 1)) { rows.value = [2] } }
    try await stage.play(to: 0.85)
    try await stage.change { withAnimation(.linear(duration: 1)) { rows.value = [1, 2] } }
    try await stage.play(to: 2.05)
    #expect(stage.frames.map { $0[2] } == [21, 21] && log.entries == ["appear", "appear"])
  }

  @Test func leavingViewSeesTheStateThatItWasShownFor() async throws {
    struct Scene: View {
      @State private var width: CGFloat? = 30

      var body: some View {
        ZStack { if width != nil { TimelineView(.animation) { _ in block(width ?? 1, 10) } } }
          .onTapGesture { withAnimation(.linear(duration: 1)) { width = nil } }
      }
    }
    let stage = LiveStage { Scene() }
    try await stage.perform("1 tap 100 100", until: 1.5)
    #expect(stage.frames.map { $0[2] } == [30] && stage.opacities[0] < 1)
  }

  /// Each would trap if its code ran again without the value.
  @Test(arguments: 0..<4) func leavingViewKeepsItsContentWhenAnObjectLosesIt(kind: Int) async throws {
    struct Child: View {
      @ObservedObject var store: Store
      var body: some View { block(store.width!, 10) }
    }
    struct Scene: View {
      let kind: Int
      let box: Box<CGFloat?>
      @ObservedObject var store: Store

      var body: some View {
        ZStack {
          if kind == 0, store.width != nil { Child(store: store) }
          if kind == 1, store.width != nil { TimelineView(.animation) { _ in block(store.width!, 10) } }
          if kind == 2, box.value != nil { Live { block(box.value!, 10) } }
          if kind == 3, box.value != nil { GeometryReader { _ in block(box.value!, 10) } }
        }
      }
    }
    let (box, store) = (Box<CGFloat?>(30), Store())
    let stage = LiveStage { Scene(kind: kind, box: box, store: store) }
    try await stage.play(to: 1)
    try await stage.change { withAnimation(.linear(duration: 1)) { (box.value, store.width) = (nil, nil) } }
    try await stage.play(to: 1.5)
    #expect(stage.frames.map { $0[2] } == [30] && stage.opacities == [0.5])
    try await stage.change { (box.value, store.width) = (50, 50) }
    try await stage.play(to: 3)
    #expect(stage.frames.map { $0[2] } == [50])
  }
}
