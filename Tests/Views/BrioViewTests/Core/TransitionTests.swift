import Brio
import Testing

@MainActor @Suite struct TransitionTests {
  private func toggled(from isShown: Bool, _ transition: AnyTransition?, animation: Animation? = .linear(duration: 1))
    async throws -> LiveStage
  {
    let shown = Box(isShown)
    let stage = LiveStage {
      Live {
        VStack(spacing: 0) {
          if shown.value { if let transition { block(40, 20).transition(transition) } else { block(40, 20) } }
          block(10, 10)
        }
      }
    }
    try await stage.change { withAnimation(animation) { shown.value.toggle() } }
    try await stage.play(to: 0.25)
    return stage
  }

  @Test func defaultTransitionFadesOnlyUnderAnAnimation() async throws {
    #expect(try await toggled(from: false, nil).opacities == [0.25, 1])
    #expect(try await toggled(from: true, nil).opacities == [0.75, 1])
    #expect(try await toggled(from: true, nil, animation: nil).frames == [[95, 95, 10, 10]])
    #expect(
      try await toggled(from: false, .opacity.animation(.linear(duration: 0.5)), animation: nil).opacities == [0.5, 1])
  }

  @Test func departingViewKeepsDrawingButGivesUpItsSpace() async throws {
    let stage = try await toggled(from: true, .slide)
    #expect(stage.frames == [[90, 85, 40, 20], [95, 102.5, 10, 10]])
    try await stage.play(to: 1)
    #expect(stage.frames == [[95, 95, 10, 10]])
  }

  @Test func movesByItsOwnSizeAndCombines() async throws {
    #expect(try await toggled(from: false, .slide).frames[0] == [50, 85, 40, 20])
    #expect(try await toggled(from: false, .scale.combined(with: .move(edge: .top))).frames[0] == [95, 77.5, 10, 5])
  }

  @Test func customTransitionGetsEachPhase() async throws {
    struct Drift: Transition {
      func body(content: Content, phase: TransitionPhase) -> some View { content.offset(x: 100 * phase.value) }
    }
    #expect(try await toggled(from: false, AnyTransition(Drift())).frames[0][0] == 80 - 75)
    #expect(try await toggled(from: true, AnyTransition(Drift())).frames[0][0] == 80 + 25)
  }

  @Test func onlyTheOutermostInsertedViewMakesATransition() async throws {
    let shown = Box(false)
    let stage = LiveStage { Live { if shown.value { VStack { block(40, 20).transition(.scale) } } } }
    try await stage.change { withAnimation(.linear(duration: 1)) { shown.value = true } }
    try await stage.play(to: 0.5)
    #expect(stage.frames == [[80, 90, 40, 20]] && stage.opacities == [0.5])
  }

  @Test func matchedViewsMoveTogether() async throws {
    struct Scene: View {
      @Namespace private var space
      let isRight: Box<Bool>
      var body: some View {
        ZStack {
          if isRight.value {
            Color.red.matchedGeometryEffect(id: 1, in: space).frame(width: 60, height: 60).position(x: 150, y: 100)
          } else {
            Color.red.matchedGeometryEffect(id: 1, in: space).frame(width: 20, height: 20).position(x: 50, y: 100)
          }
          Color.blue.matchedGeometryEffect(id: 1, in: space, isSource: false)
        }
      }
    }
    let isRight = Box(false)
    let stage = LiveStage { Scene(isRight: isRight) }
    #expect(stage.frames == Array(repeating: [40, 90, 20, 20], count: 2))
    try await stage.change { withAnimation(.linear(duration: 1)) { isRight.value = true } }
    try await stage.play(to: 0.5)
    #expect(stage.frames == Array(repeating: [80, 80, 40, 40], count: 3))
    #expect(stage.opacities == [0.5, 0.5, 1])
  }

  @Test(arguments: [(false, 10.0), (true, 30)])
  func layoutInsideATransitionAnimates(isShown: Bool, width: Double) async throws {
    struct Width: ViewModifier {
      let amount: CGFloat
      func body(content: Content) -> some View { content.frame(width: amount) }
    }
    let shown = Box(isShown)
    let transition = AnyTransition.modifier(active: Width(amount: 0), identity: Width(amount: 40))
    let stage = LiveStage { Live { ZStack { if shown.value { Color.black.transition(transition) } } } }
    try await stage.change { withAnimation(.linear(duration: 1)) { shown.value.toggle() } }
    try await stage.play(to: 0.25)
    #expect(stage.frames.map { $0[2] } == [width])
  }

  @Test func identityPhaseStillAppliesOnceTheViewIsAtRest() async throws {
    struct Lift: Transition {
      func body(content: Content, phase: TransitionPhase) -> some View { content.offset(x: phase.isIdentity ? 7 : 50) }
    }
    let stage = try await toggled(from: false, AnyTransition(Lift()))
    try await stage.play(to: 2)
    #expect(stage.frames[0][0] == 87)
  }
}
