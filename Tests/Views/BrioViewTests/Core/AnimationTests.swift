import Brio
import Testing

/// A dot whose left edge is at `x`.
@MainActor private struct Mover {
  let x = Box(0.0)
  let stage: LiveStage

  init() { stage = LiveStage(10, 10) { [x] in Live { Color.black.offset(x: x.value) } } }

  func move(to target: Double, _ animation: Animation?) async throws {
    try await stage.change { withAnimation(animation) { x.value = target } }
  }

  func position(at time: Double) async throws -> Double {
    try await stage.advance(to: time)
    return stage.shown[0].frame.minX
  }
}

/// An underdamped spring of unit mass, from its equation of motion.
private func displacement(response: Double, ratio: Double, from start: Double, velocity: Double = 0, at time: Double)
  -> Double
{
  let frequency = 2 * Double.pi / response
  let damped = frequency * (1 - ratio * ratio).squareRoot()
  return exp(-ratio * frequency * time)
    * (start * cos(damped * time) + (velocity + ratio * frequency * start) / damped * sin(damped * time))
}

@MainActor @Suite struct AnimationTests {
  @Test func animationInAGeometryReaderReachesAListThatReadsTheSameState() async throws {
    let x = Box(0.0)
    let stage = LiveStage(10, 10) {
      Live {
        let value = x.value
        GeometryReader { _ in
          ForEach(0..<1) { _ in Color.black.offset(x: x.value) }.animation(.linear(duration: 1), value: value)
        }
      }
    }
    try await stage.change { x.value = 100 }
    try await stage.advance(to: 0.25)
    #expect(isClose(stage.shown[0].frame.minX, 25))
  }

  /// The values of CSS's curves halfway.
  @Test(arguments: [(Animation.linear, 50), (.easeIn, 31.536), (.easeOut, 68.464), (.easeInOut, 50)])
  func curvesLastTheDefaultDuration(animation: Animation, halfway: Double) async throws {
    let mover = Mover()
    try await mover.move(to: 100, animation)
    #expect(isClose(try await mover.position(at: 0.175), halfway))
    #expect(try await mover.position(at: 0.35) == 100)
  }

  @Test(arguments: [
    (Animation.default, 0.55, 0.999999), (.spring(), 0.5, 0.999999), (.spring, 0.5, 0.999999),
    (.spring(response: 0.5), 0.5, 0.825),
    (.interactiveSpring(), 0.15, 0.86),
    (.smooth, 0.5, 0.999999),
    (.snappy, 0.5, 0.85), (.bouncy, 0.5, 0.7), (.interpolatingSpring(stiffness: 100, damping: 10), 0.2 * .pi, 0.5),
    (.interpolatingSpring(stiffness: 100, damping: 90), 0.2 * .pi, 0.999999),
  ])
  func springsHaveTheirDefaults(animation: Animation, response: Double, ratio: Double) async throws {
    let mover = Mover()
    try await mover.move(to: 100, animation)
    for time in [0.05, 0.1, 0.2] {
      #expect(
        isClose(
          try await mover.position(at: time), 100 + displacement(response: response, ratio: ratio, from: -100, at: time)
        ))
    }
  }

  @Test func springConvertsBetweenItsForms() {
    let bouncy = Spring(duration: 0.5, bounce: 0.3)
    #expect(
      bouncy.mass == 1 && isClose(bouncy.stiffness, 157.9, within: 0.05) && isClose(bouncy.damping, 17.6, within: 0.05))
    let physical = Spring(mass: 1, stiffness: 100, damping: 10)
    #expect(isClose(physical.duration, 0.63, within: 0.005) && isClose(physical.bounce, 0.5))
    #expect(Spring(duration: 1, bounce: -0.5).dampingRatio == 2)
  }

  /// What is shown is earlier + curve × (target − earlier), while the earlier one runs on.
  @Test func curveIsLayeredOverTheOneThatItInterrupts() async throws {
    let mover = Mover()
    try await mover.move(to: 100, .linear(duration: 1))
    #expect(try await mover.position(at: 0.5) == 50)
    try await mover.move(to: 20, .linear(duration: 2))
    #expect(isClose(try await mover.position(at: 0.75), 68.125))
    #expect(isClose(try await mover.position(at: 1.5), 60))
  }

  @Test(arguments: [0, 0.5]) func earlierCurvesEndWithTheNewest(duration: Double) async throws {
    let mover = Mover()
    try await mover.move(to: 100, .linear(duration: 10))
    _ = try await mover.position(at: 1)
    try await mover.move(to: 200, .linear(duration: duration))
    #expect(try await mover.position(at: 1 + duration) == 200)
    #expect(try await mover.position(at: 3) == 200)
  }

  @Test func replacedSpringKeepsItsVelocity() async throws {
    let mover = Mover()
    try await mover.move(to: 100, .linear(duration: 1))
    _ = try await mover.position(at: 0.4)
    try await mover.move(to: 0, .spring(response: 1, dampingFraction: 0.5))
    #expect(
      isClose(
        try await mover.position(at: 0.6), displacement(response: 1, ratio: 0.5, from: 40, velocity: 100, at: 0.2)))
  }

  @Test func springWithOtherWrappersIsLayeredInstead() async throws {
    let mover = Mover()
    try await mover.move(to: 100, .linear(duration: 1))
    _ = try await mover.position(at: 0.4)
    try await mover.move(to: 0, .spring().delay(1))
    #expect(isClose(try await mover.position(at: 0.9), 90))
  }

  @Test(
    arguments: [
      (Animation.linear(duration: 1).delay(1).repeatForever(autoreverses: false), [0.5: 0, 1.5: 50, 2.5: 0, 3.25: 25]),
      (.linear(duration: 1).repeatForever(autoreverses: false).delay(1), [0.5: 0, 1.5: 50, 2.5: 50]),
      (.linear(duration: 1).delay(-0.25), [0: 25, 0.5: 75]), (.linear(duration: 1).speed(2), [0.25: 50, 0.5: 100]),
      (.easeIn(duration: 1).repeatForever(), [0.5: 31.536, 1.5: 68.464]),
      (.linear(duration: 1).repeatCount(2), [1.75: 25, 2: 100]),
    ] as [(Animation, [Double: Double])])
  func wrappersNestInOrder(animation: Animation, expected: [Double: Double]) async throws {
    let mover = Mover()
    try await mover.move(to: 100, animation)
    for time in expected.keys.sorted() {
      #expect(isClose(try await mover.position(at: time), expected[time]!), "at \(time)")
    }
  }

  @Test func newAnimationStopsAnEndlessOne() async throws {
    let mover = Mover()
    try await mover.move(to: 100, .linear(duration: 1).repeatForever())
    _ = try await mover.position(at: 1.4)
    try await mover.move(to: 0, .linear(duration: 1))
    // The endless one is at 10 by then.
    #expect(isClose(try await mover.position(at: 1.9), 5))
    #expect(try await mover.position(at: 7.7) == 0)
  }

  @Test func changesInOnAppearEachKeepTheirOwnAnimation() async throws {
    struct Scene: View {
      @State private var x = 0.0
      @State private var y = 0.0
      var body: some View {
        Color.black.offset(x: x).offset(y: y).onAppear {
          withAnimation(.linear(duration: 1)) { x = 100 }
          withAnimation(.linear(duration: 4)) { y = 100 }
        }
      }
    }
    let stage = LiveStage(10, 10) { Scene() }
    #expect(stage.frames == [[0, 0, 10, 10]])
    try await stage.play(to: 0.5)
    #expect(stage.frames == [[50, 12.5, 10, 10]])
  }

  @Test func innermostModifierWinsAndOnlyForItsValue() async throws {
    let (x, y) = (Box(0.0), Box(0.0))
    let stage = LiveStage(10, 10) {
      Live {
        Color.black.offset(x: x.value).offset(y: y.value).animation(.linear(duration: 2), value: x.value).animation(
          .linear(duration: 1))
      }
    }
    try await stage.change { x.value = 100 }
    try await stage.change { y.value = 100 }
    try await stage.play(to: 0.5)
    #expect(stage.frames == [[25, 50, 10, 10]])
  }

  @Test func framesAnimateNotState() async throws {
    let width = Box(20.0)
    let stage = LiveStage {
      Live {
        HStack(spacing: 0) {
          block(width.value, 10)
          block(20, 10)
          block(20, 10).animation(nil, value: width.value)
        }
      }
    }
    try await stage.change { withAnimation(.linear(duration: 1)) { width.value = 100 } }
    try await stage.play(to: 0.5)
    #expect(stage.frames == [[50, 95, 60, 10], [110, 95, 20, 10], [150, 95, 20, 10]])
  }

  @Test func animatableShapesModifiersAndColoursInterpolate() async throws {
    struct Bar: Shape {
      var animatableData: Double
      func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: animatableData * animatableData, height: 1)) }
    }
    struct Squared: AnimatableModifier {
      nonisolated var animatableData: Double
      func body(content: Content) -> some View { content.offset(y: animatableData * animatableData) }
    }
    let value = Box(2.0)
    let stage = LiveStage {
      Live {
        Bar(animatableData: value.value).fill(Color(white: value.value / 10)).modifier(
          Squared(animatableData: value.value))
      }
    }
    try await stage.change { withAnimation(.linear(duration: 1)) { value.value = 10 } }
    try await stage.play(to: 0.5)
    #expect(stage.frames == [[0, 36, 36, 1]])
    #expect(isClose(stage.shown[0].color.red, 0.6))
  }

  @Test func stepsOfAnAnimatableModifierAreNotAnimatedAgain() async throws {
    struct Shift: AnimatableModifier {
      nonisolated var animatableData: Double
      func body(content: Content) -> some View { content.offset(x: animatableData) }
    }
    let x = Box(0.0)
    let stage = LiveStage(10, 10) {
      Live { Color.black.modifier(Shift(animatableData: x.value)).animation(.linear(duration: 1)) }
    }
    try await stage.change { x.value = 100 }
    for time in [0.5, 1] {
      try await stage.play(to: time)
      #expect(stage.frames[0][0] == 100 * time)
    }
  }

  @Test func endlessAnimationsOfOneModifierAreLayered() async throws {
    let (x, y) = (Box(0.0), Box(0.0))
    let stage = LiveStage(10, 10) { Live { Color.black.offset(x: x.value, y: y.value) } }
    try await stage.change {
      withAnimation(.linear(duration: 0.5).repeatForever()) { x.value = 100 }
      withAnimation(.linear(duration: 4).repeatForever()) { y.value = 100 }
    }
    try await stage.play(to: 0.75)
    // The first is at 50, and the second has gone 3/16 of the way from there.
    #expect(stage.frames == [[59.38, 18.75, 10, 10]])
  }

  @Test func preferredSchemeIsThereFromTheStart() {
    #expect(
      LiveStage { Color.primary.animation(.linear(duration: 2)).preferredColorScheme(.dark) }.shown[0].color == .white)
  }

  @Test func scopedAnimationLeavesItsContentAlone() async throws {
    let value = Box(0.0)
    let stage = LiveStage(10, 10) {
      Live { Color.black.offset(y: value.value).animation(.linear(duration: 1)) { $0.offset(x: value.value) } }
    }
    try await stage.change { value.value = 100 }
    try await stage.play(to: 0.5)
    #expect(stage.frames == [[50, 100, 10, 10]])
  }

  @Test func completionRunsWhenTheAnimationIsOver() async throws {
    let mover = Mover()
    var finished: Double?
    try await mover.stage.change {
      withAnimation(.linear(duration: 0.71).delay(0.1)) {
        mover.x.value = 1
      } completion: {
        finished = mover.stage.clock.now
      }
    }
    try await mover.stage.play(to: 2)
    #expect(isClose(try #require(finished), 0.81, within: 1e-9))
  }

  @Test func phaseAnimatorCycles() async throws {
    let stage = LiveStage(10, 10) {
      Color.black.phaseAnimator([0.0, 100, 40]) {
        $0.offset(x: $1)
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    for (time, x) in [(0.5, 50.0), (1.5, 70), (2.5, 20), (3.25, 25)] {
      try await stage.play(to: time)
      #expect(stage.frames[0][0] == x)
    }
  }

  @Test func triggeredAnimatorsWaitAndRunOnce() async throws {
    let trigger = Box(0)
    let stage = LiveStage(10, 10) {
      Live {
        Color.black.phaseAnimator([0.0, 100], trigger: trigger.value) {
          $0.offset(x: $1)
        } animation: { _ in
          .linear(duration: 1)
        }
        .keyframeAnimator(initialValue: 0.0, trigger: trigger.value) {
          $0.offset(y: $1)
        } keyframes: { _ in
          LinearKeyframe(40, duration: 2)
          MoveKeyframe(7)
        }
      }
    }
    try await stage.play(to: 1)
    #expect(stage.frames == [[0, 0, 10, 10]])
    try await stage.change { trigger.value += 1 }
    try await stage.play(to: 2.5)
    #expect(stage.frames == [[50, 30, 10, 10]])
    try await stage.play(to: 4.5)
    #expect(stage.frames == [[0, 7, 10, 10]])
  }

  @Test func keyframeTracksRunSideBySide() {
    let timeline = KeyframeTimeline(initialValue: CGPoint.zero) {
      KeyframeTrack(\.x) {
        CubicKeyframe(10, duration: 1)
        CubicKeyframe(40, duration: 1)
      }
      KeyframeTrack(\.y) {
        LinearKeyframe(10, duration: 0.5)
        SpringKeyframe(0, duration: 2, spring: Spring(response: 1, dampingRatio: 0.5))
      }
    }
    #expect(timeline.duration == 2.5)
    // Hermite's curve from 0 at rest to 10 at (40 - 0) / 2 a second.
    #expect(isClose(timeline.value(time: 0.5).x, 5 - 20 / 8))
    #expect(
      isClose(timeline.value(time: 0.7).y, displacement(response: 1, ratio: 0.5, from: 10, velocity: 20, at: 0.2)))
  }

  @Test func timelineViewFollowsTheClock() async throws {
    let stage = LiveStage(10, 10) {
      TimelineView(.periodic(from: Date(timeIntervalSinceReferenceDate: 0), by: 0.4)) { slow in
        TimelineView(.animation) { fast in
          Color.black.offset(x: slow.date.timeIntervalSinceReferenceDate, y: fast.date.timeIntervalSinceReferenceDate)
        }
      }
    }
    try await stage.play(to: 1.05)
    #expect(stage.frames == [[0.8, 1.05, 10, 10]])
  }
}
