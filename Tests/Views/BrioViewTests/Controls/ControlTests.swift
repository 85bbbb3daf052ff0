import Brio
import Testing

@MainActor @Suite struct ControlTests {
  let log = Log()

  @Test func controlsFollowTheirBindings() {
    let stage = LiveStage {
      Toggle(isOn: .constant(true)) {}.labelsHidden()
      ProgressView(value: 3, total: 4)
    }
    #expect(stage.frames.map { [$0[0], $0[2]] } == [[74.5, 51], [96.5, 27], [0, 200], [0, 150]])
  }

  @Test func buttonIsDrawnByItsStyle() {
    struct Padded: ButtonStyle {
      func makeBody(configuration: Configuration) -> some View {
        configuration.label.padding(configuration.isPressed ? 0 : 5).background(.red)
      }
    }
    #expect(
      LiveStage {
        Button {
        } label: {
          block(10, 10)
        }.buttonStyle(Padded())
      }.frames == [[90, 90, 20, 20], [95, 95, 10, 10]])
    #expect(
      LiveStage {
        Button {
        } label: {
          Rectangle()
        }.tint(.white)
      }.shown[0].color == .white)
  }

  private struct Shrinking: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
      configuration.label.scaleEffect(configuration.isPressed ? 0.5 : 1)
    }
  }

  @Test func buttonIsPressedWhileTheFingerIsNearAndActsWhenItLifts() async throws {
    let stage = LiveStage {
      Button {
        log("act")
      } label: {
        block(40, 40)
      }.buttonStyle(Shrinking())
    }
    try await stage.perform("0 down 82 100")
    #expect(stage.frames[0][2] == 20 && log.entries.isEmpty)
    try await stage.perform("0.1 move 10 100")
    #expect(stage.frames[0][2] == 40)
    try await stage.perform("0.2 up 10 100; 0.3 down 82 100; 0.4 up 70 100")
    #expect(log.entries == ["act"] && stage.frames[0][2] == 40)
  }

  @Test func buttonYieldsToADragAroundItButNotToATap() async throws {
    let stage = LiveStage {
      Button {
        log("button")
      } label: {
        block(100, 100)
      }.gesture(DragGesture(minimumDistance: 0).onEnded { _ in log("drag") })
    }
    try await stage.perform("0 tap 100 100; 1 drag 100 100 130 100 0.2")
    #expect(log.entries == ["button", "drag"])
  }

  @Test func tabGoesRoundTheEnabledControlsAndSpaceOrReturnWorksThem() async throws {
    let (isOn, level) = (Box(false), Box(0.5))
    let stage = LiveStage(300, 300) {
      Button("First") { log("first") }
      Button("Off") { log("off") }.disabled(true)
      Button("Hidden") { log("hidden") }.hidden()
      Toggle("Switch", isOn: Bindable(isOn).value)
      Slider(value: Bindable(level).value, step: 0.25)
    }
    try await stage.perform("0 key space; 0 key tab; 0 key space; 0 key tab; 0 key return; 0 key tab; 0 key right")
    #expect(log.take() == ["first"] && isOn.value && level.value == 0.75)
    try await stage.perform("0 key tab; 0 key return; 0 key shift+tab; 0 key left")
    #expect(log.take() == ["first"] && level.value == 0.5)
  }

  @Test func switchTogglesOnATapOrASlideTheRightWay() async throws {
    let isOn = Box(false)
    let stage = LiveStage { Toggle("", isOn: Bindable(isOn).value).labelsHidden() }
    var states: [Bool] = []
    for script in ["0 tap 100 100", "1 drag 90 100 130 100 0.2", "2 drag 110 100 70 100 0.2"] {
      try await stage.perform(script)
      states.append(isOn.value)
    }
    #expect(states == [true, true, false])
  }

  /// The knob is 27 wide, so on a track of 227 its middle travels 200.
  @Test func sliderKeepsItsGripAndJumpsToATouchOnTheTrack() async throws {
    let value = Box(10.0)
    let stage = LiveStage(227, 100) { Slider(value: Bindable(value).value, in: 0...100) { log("\($0)") } }
    try await stage.perform("0 drag 40 50 140 50 0.2")
    #expect(isClose(value.value, 60) && log.take() == ["true", "false"])
    try await stage.perform("1 tap 53.5 50")
    #expect(isClose(value.value, 20))
    try await stage.perform("2 drag 53.5 50 900 50 0.2")
    #expect(value.value == 100)
  }

  @Test func stepperStopsAtItsBounds() async throws {
    let value = Box(1)
    let stage = LiveStage { Stepper("", value: Bindable(value).value, in: 0...4, step: 2).labelsHidden() }
    var values: [Int] = []
    for x in [120, 120, 120, 80] {
      try await stage.perform("0 tap \(x) 100")
      values.append(value.value)
    }
    #expect(values == [3, 4, 4, 2])
  }

  @Test func stepperDoesNotOverflowAtItsBound() async throws {
    let value = Box(UInt(1))
    try await LiveStage { Stepper("", value: Bindable(value).value, in: 0...4, step: 2).labelsHidden() }.perform(
      "0 tap 80 100")
    #expect(value.value == 0)
  }
}
