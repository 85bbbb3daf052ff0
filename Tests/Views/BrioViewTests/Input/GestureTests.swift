import Brio
import Testing

@MainActor @Suite struct GestureTests {
  let log = Log()

  private func drag(_ name: String, from distance: CGFloat = 10) -> some Gesture {
    DragGesture(minimumDistance: distance).onEnded { _ in log(name) }
  }

  /// What is logged when each script is played to a fresh stage.
  private func outcomes(_ scripts: String..., @ViewBuilder view: () -> some View) async throws -> [[String]] {
    var results: [[String]] = []
    for script in scripts {
      try await LiveStage { view() }.perform(script, until: 2)
      results.append(log.take())
    }
    return results
  }

  @Test func dragReportsPlacesVelocityAndPredictedEnd() async throws {
    var (changes, end) = ([CGSize](), DragGesture.Value?.none)
    let stage = LiveStage {
      block(100, 100).gesture(DragGesture().onChanged { changes.append($0.translation) }.onEnded { end = $0 })
    }
    try await stage.perform("0 drag 60 70 180 70 0.25")
    let value = try #require(end)
    // Steps of 4 points, of which the third is the first to reach 10.
    #expect(isClose(changes[0].width, 12) && changes.count == 28)
    #expect(value.startLocation == CGPoint(x: 10, y: 20) && value.location == CGPoint(x: 130, y: 20))
    #expect(
      isClose(value.velocity.width, 480, within: 0.01)
        && isClose(value.predictedEndTranslation.width, 240, within: 0.01))
  }

  @Test func fingerThatRestsBeforeLiftingHasNoVelocity() async throws {
    var velocity: CGSize?
    let stage = LiveStage { Color.red.gesture(DragGesture().onEnded { velocity = $0.velocity }) }
    try await stage.perform("0 down 10 10; 0.1 move 100 10; 0.3 up 100 10")
    #expect(velocity == .zero)
  }

  @Test func dragIsReportedInTheSpaceAskedFor() async throws {
    var places: [CGPoint] = []
    func probe(_ space: CoordinateSpace) -> some Gesture {
      DragGesture(minimumDistance: 0, coordinateSpace: space).onEnded { places.append($0.location) }
    }
    let stage = LiveStage {
      block(20, 20).gesture(probe(.local)).simultaneousGesture(probe(.global)).simultaneousGesture(
        probe(.named("card"))
      )
      .scaleEffect(2).padding(30).coordinateSpace(name: "card")
    }
    try await stage.perform("0 tap 110 90")
    #expect(places == [CGPoint(x: 15, y: 5), CGPoint(x: 110, y: 90), CGPoint(x: 50, y: 30)])
  }

  @Test func doubleTapHoldsBackTheSingleTapAroundIt() async throws {
    let found = try await outcomes(
      "0 tap 9 9", "0 tap 9 9; 0.2 tap 9 9", "0 tap 9 9; 0.4 tap 9 9", "0 tap 9 9; 0.1 tap 150 9"
    ) {
      Color.red.onTapGesture(count: 2) { log("double") }.logsTaps(log, "single")
    }
    #expect(found == [["single"], ["double"], ["single", "single"], ["single", "single"]])
  }

  @Test func longPressFiresAtItsExactTimeWithinItsDistance() async throws {
    let found = try await outcomes("0.013 down 9 9", "0 down 9 9; 0.4 up 9 9", "0 down 9 9; 0.2 move 20 9") {
      Color.red.onLongPressGesture {
        log("at \(StageTime.uptime)")
      } onPressingChanged: {
        log("\($0)")
      }
    }
    #expect(
      found.map { $0.map { String($0.prefix(8)) } } == [
        ["true", "false", "at 0.513"], ["true", "false"], ["true", "false"],
      ])
  }

  @Test func tapPressAndDragShareAView() async throws {
    let found = try await outcomes("0 tap 9 9", "0 down 9 9; 1 up 9 9", "0 drag 9 9 99 9 0.2") {
      Color.red.logsTaps(log, "tap").onLongPressGesture { log("press") }.gesture(drag("drag"))
    }
    #expect(found == [["tap"], ["press"], ["drag"]])
  }

  @Test func innerGestureWinsUnlessTheOuterSaysOtherwise() async throws {
    let (inner, outer) = (Color.red.logsTaps(log, "inner"), TapGesture().onEnded { log("outer") })
    #expect(try await outcomes("0 tap 9 9") { inner.gesture(outer) } == [["inner"]])
    #expect(try await outcomes("0 tap 9 9") { inner.highPriorityGesture(outer) } == [["outer"]])
    #expect(try await outcomes("0 tap 9 9") { inner.simultaneousGesture(outer) } == [["inner", "outer"]])
    #expect(try await outcomes("0 tap 9 9") { inner.gesture(outer, including: .gesture) } == [["outer"]])
    #expect(try await outcomes("0 tap 9 9") { inner.highPriorityGesture(outer, including: .subviews) } == [["inner"]])
    #expect(try await outcomes("0 tap 9 9") { inner.disabled(true).gesture(outer) } == [["outer"]])
  }

  @Test func gestureThatWaitedGoesAheadWhenTheOneBeforeItFails() async throws {
    let found = try await outcomes("0 tap 9 9", "0 drag 9 9 99 9 0.2") {
      Color.red.gesture(drag("touch", from: 0)).highPriorityGesture(drag("swipe", from: 30))
    }
    #expect(found == [["touch"], ["swipe"]])
  }

  @Test func gestureStateFollowsAndSpringsBack() async throws {
    struct Card: View {
      @GestureState(resetTransaction: Transaction(animation: .linear(duration: 1))) var shift = 0.0
      var body: some View {
        block(20, 20).offset(x: shift).gesture(
          DragGesture().updating($shift) { drag, state, _ in state = drag.translation.width })
      }
    }
    let stage = LiveStage { Card() }
    try await stage.perform("0 down 100 100; 0.5 move 160 100")
    #expect(stage.frames == [[150, 90, 20, 20]])
    try await stage.perform("1 up 160 100", until: 1.5)
    #expect(stage.frames == [[120, 90, 20, 20]])
  }

  @Test func callbacksAreThoseOfTheLatestBody() async throws {
    let count = Box(0)
    let stage = LiveStage {
      Live { [value = count] in
        let seen = value.value
        Color.red.gesture(DragGesture().onChanged { _ in count.value = seen + 1 })
      }
    }
    try await stage.perform("0 down 0 0; 0.1 move 20 0; 0.2 move 30 0; 0.3 move 40 0")
    #expect(count.value == 3)
  }

  @Test func removedViewEndsItsPress() async throws {
    let shown = Box(true)
    let stage = LiveStage {
      Live {
        if shown.value {
          Color.red.onLongPressGesture {
            log("fired")
          } onPressingChanged: {
            log("\($0)")
          }
        }
      }
    }
    try await stage.perform("0 down 9 9", until: 0.2)
    try await stage.change { shown.value = false }
    #expect(log.entries == ["true", "false"])
    try await stage.play(to: 1)
    #expect(log.entries.count == 2)
  }

  @Test func pressThenDragInSequence() async throws {
    let gesture = LongPressGesture().sequenced(before: DragGesture()).onChanged {
      switch $0 {
      case .first: log("pressing")
      case .second(_, let drag): log(drag.map { "\(Int($0.translation.width))" } ?? "lifted")
      }
    }
    let found = try await outcomes("0 down 9 9; 0.6 move 39 9", "0 down 9 9; 0.2 move 39 9") {
      Color.red.gesture(gesture)
    }
    #expect(found == [["pressing", "lifted", "30"], ["pressing"]])
  }

  @Test func exclusiveGestureFallsBack() async throws {
    let gesture = TapGesture(count: 2).onEnded { log("double") }.exclusively(
      before: TapGesture().onEnded { log("single") })
    #expect(
      try await outcomes("0 tap 9 9", "0 tap 9 9; 0.1 tap 9 9") { Color.red.gesture(gesture) } == [
        ["single"], ["double"],
      ])
  }

  @Test func dragRightAfterATapIsNotLost() async throws {
    let gesture = TapGesture(count: 2).simultaneously(with: drag("drag"))
    #expect(try await outcomes("0 tap 9 9; 0.1 drag 9 9 99 9 0.2") { Color.red.gesture(gesture) } == [["drag"]])
  }

  @Test func pinchScalesAndTurns() async throws {
    let both = MagnifyGesture().simultaneously(with: RotationGesture()).onEnded {
      log("\($0.first?.magnification ?? 0) \($0.second?.radians ?? 0) \($0.first?.startAnchor.x ?? 0)")
    }
    let found = try await outcomes("0 pinch 50 100 2 0.5 0.3", "0 pinch 50 100 1 0.5 0.3", "0 drag 9 9 99 9 0.2") {
      Color.red.gesture(both)
    }
    #expect(found == [["2.0 0.5 0.25"], ["0.0 0.5 0.0"], []])
  }

  @Test func gestureOfOnesOwnIsItsBody() async throws {
    struct Triple: Gesture {
      var body: some Gesture { TapGesture(count: 3) }
    }
    let found = try await outcomes("0 tap 9 9; 0.2 tap 9 9; 0.4 tap 9 9") {
      Color.red.gesture(Triple().onEnded { _ in log("triple") })
    }
    #expect(found == [["triple"]])
  }

  @Test func simultaneousGestureInALabelLeavesTheButtonWorking() async throws {
    let found = try await outcomes("0 tap 9 9") {
      Button {
        log("button")
      } label: {
        Color.red.simultaneousGesture(drag("touch", from: 0))
      }
    }
    #expect(found == [["touch", "button"]])
  }

  @Test func pressOfNoDurationLastsUntilTheFingerLifts() async throws {
    let found = try await outcomes("0 down 9 9", "0 down 9 9; 1 up 9 9") {
      Color.red.onLongPressGesture(minimumDuration: 0) {
        log("act")
      } onPressingChanged: {
        log("\($0)")
      }
    }
    #expect(found == [["true", "act"], ["true", "act", "false"]])
  }
}
