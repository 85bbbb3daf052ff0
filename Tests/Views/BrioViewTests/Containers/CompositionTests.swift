import Brio
import Testing

private enum BreadthKey: ContainerValueKey { static var defaultValue: CGFloat { 10 } }

extension ContainerValues {
  fileprivate var breadth: CGFloat {
    get { self[BreadthKey.self] }
    set { self[BreadthKey.self] = newValue }
  }
}

private struct Squared: CustomAnimation {
  func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
    time < 2 ? value.scaled(by: time * time / 4) : nil
  }
}

private struct TwoBlocks: View {
  var body: some View {
    block(10, 10)
    block(20, 10)
  }
}

private struct Steady: View, Equatable {
  let width: CGFloat

  nonisolated static func == (a: Self, b: Self) -> Bool { (a.width < 50) == (b.width < 50) }
  var body: some View { block(width, 10) }
}

@MainActor struct CompositionTests {
  @Test(arguments: [(400.0, 300.0), (200, 100), (20, 50)])
  func viewThatFitsShowsTheFirstThatFitsOrElseTheLast(room: Double, width: Double) async throws {
    let stage = LiveStage(room, 200) {
      ViewThatFits(in: .horizontal) {
        block(300, 500)
        block(100, 10)
        block(50, 10)
      }
    }
    try await stage.play(to: 0)
    #expect(stage.frames.map { $0[2] } == [width])
  }

  @Test func aViewInsertedInAGeometryGroupMovesWithIt() async throws {
    let isOn = Box(false)
    let stage = LiveStage {
      Live {
        Color.blue.overlay(alignment: .bottomTrailing) { if isOn.value { block(20, 20).transition(.identity) } }
          .geometryGroup().frame(width: isOn.value ? 180 : 60, height: isOn.value ? 180 : 60)
      }
    }
    try await stage.play(to: 0)
    try await stage.change { withAnimation(.linear(duration: 2)) { isOn.value = true } }
    try await stage.play(to: 1)
    #expect(stage.frames == [[40, 40, 120, 120], [140, 140, 20, 20]])
    try await stage.play(to: 2.5)
    #expect(stage.frames == [[10, 10, 180, 180], [170, 170, 20, 20]])
  }

  @Test func aCustomAnimationFollowsItsFunctionAndEndsAtNil() async throws {
    let (x, log) = (Box(0.0), Log())
    let stage = LiveStage { Live { block(20, 20).offset(x: x.value) } }
    try await stage.play(to: 0)
    try await stage.change {
      withAnimation(Animation(Squared())) {
        x.value = 80
      } completion: {
        log("done")
      }
    }
    try await stage.play(to: 1)
    #expect(stage.frames == [[110, 90, 20, 20]])
    try await stage.play(to: 1.99)
    #expect(log.entries == [])
    try await stage.play(to: 2.01)
    #expect(log.entries == ["done"])
  }

  @Test func subviewsAreTakenApartThroughGroupsAndModifiers() async throws {
    let content = Group {
      TwoBlocks()
      ForEach(0..<2) { _ in block(5, 10) }.containerValue(\.breadth, 40).padding(1)
    }
    let stage = LiveStage {
      VStack { ForEach(subviews: content) { Color.red.frame(width: $0.containerValues.breadth, height: 5) } }
      Group(subviews: content) { subviews in
        subviews[1]
        subviews[3...]
      }
    }
    try await stage.play(to: 0)
    #expect(stage.frames.map { $0[2] } == [10, 10, 40, 40, 20, 5])
  }

  @Test func anEquatableViewIgnoresAnEqualValue() async throws {
    let width = Box(10.0)
    let stage = LiveStage { Live { Steady(width: width.value).equatable() } }
    try await stage.play(to: 0)
    for (new, shown) in [(20.0, 10.0), (60, 60)] {
      try await stage.change { width.value = new }
      #expect(stage.frames.map { $0[2] } == [shown])
    }
  }

  @Test func sceneStorageIsSharedByKey() async throws {
    struct Counter: View {
      @SceneStorage("width") var width = 10.0
      var body: some View { block(width, 100).onTapGesture { width += 10 } }
    }
    let stage = LiveStage { VStack(spacing: 0) { ForEach(0..<2) { _ in Counter() } } }
    try await stage.perform("0.1 tap 100 50", until: 1)
    #expect(stage.frames.map { $0[2] } == [20, 20])
  }
}
