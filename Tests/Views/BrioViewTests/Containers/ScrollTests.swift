import Brio
import Testing

@MainActor @Suite struct ScrollTests {
  let log = Log()
  let offset = Box(CGPoint.zero)

  /// A stage of 200 by 500 that keeps `offset` up to date.
  private func stage(@ViewBuilder _ view: () -> some View) -> LiveStage {
    LiveStage(200, 500) { view().onScrollGeometryChange(for: CGPoint.self, of: \.contentOffset) { offset.value = $1 } }
  }

  @Test func flickTravelsAlmostHalfItsSpeed() async throws {
    let stage = stage { ScrollView { block(200, 9000) } }
    try await stage.perform("0 drag 100 400 100 200 0.2", until: 0.7)
    // 1000 points a second, less 0.2% for each of 500 milliseconds.
    #expect(isClose(offset.value.y, 200 + 499.5 * (1 - pow(0.998, 500)), within: 0.05))
    try await stage.play(to: 6)
    _ = stage.picture()
    #expect(isClose(offset.value.y, 699.5, within: 0.05) && stage.nextChange == nil)
  }

  @Test func flickIsTheSameAtAnyFrameRate() async throws {
    var offsets: [CGFloat] = []
    for rate in [7.0, 60] {
      let stage = stage { ScrollView { block(200, 1000) } }
      stage.schedule(try Script("0 drag 100 400 100 200 0.1\n0.37 drag 100 300 100 310 0.2").entries)
      for frame in 1...Int(rate) { try await stage.advance(to: Double(frame) / rate) }
      offsets.append(offset.value.y)
    }
    #expect(offsets[0] == offsets[1] && offsets[0] > 500)
  }

  @Test func pullPastTheEndMeetsARubberBandAndSpringsBack() async throws {
    let stage = stage { ScrollView { block(200, 900) } }
    try await stage.perform("0 down 100 100; 0.1 move 100 200")
    #expect(isClose(offset.value.y, -49.55, within: 0.005) && stage.frames[0][1] == 49.55)
    // Taking hold again does not move it.
    try await stage.perform("0.5 up 100 200; 0.5 down 100 200", until: 1)
    #expect(isClose(offset.value.y, -49.55, within: 0.005))
    try await stage.perform("1 up 100 200", until: 2)
    #expect(offset.value.y == 0)
  }

  @Test func flickIntoTheEndOvershootsAndReturns() async throws {
    let stage = stage { ScrollView { block(200, 900) } }
    try await stage.perform("0 drag 100 400 100 200 0.1", until: 0.3)
    #expect(offset.value.y > 420)
    try await stage.play(to: 2)
    #expect(offset.value.y == 400)
  }

  @Test func buttonIsTappedOrScrolledButNeverBoth() async throws {
    let stage = stage {
      ScrollView {
        Button {
          log("act")
        } label: {
          block(200, 9000)
        }
      }
    }
    try await stage.perform("0 tap 100 100")
    #expect(log.take() == ["act"])
    // The last tap only stops the content.
    try await stage.perform("1 drag 100 400 100 200 0.2; 1.3 tap 100 100", until: 3)
    #expect(log.take() == [] && isClose(offset.value.y, 200 + 499.5 * (1 - pow(0.998, 100)), within: 0.05))
  }

  @Test func sliderTakesSidewaysDragsAndLeavesTheOthers() async throws {
    let value = Box(0.5)
    let stage = stage { ScrollView { Slider(value: Bindable(value).value).frame(height: 600) } }
    try await stage.perform("0 down 100 300; 0 glide 186.5 250 0.3; 0.5 up 186.5 250")
    #expect(isClose(value.value, 1) && offset.value.y == 0)
    try await stage.perform("1 down 100 300; 1 glide 95 240 0.3; 1.5 up 95 240")
    #expect(isClose(value.value, 1) && offset.value.y == 60)
  }

  @Test(arguments: [(10.0, true), (30, false)])
  func dragInsideWinsOnlyIfItStartsAsSoon(distance: Double, wins: Bool) async throws {
    let stage = stage {
      ScrollView { block(200, 900).gesture(DragGesture(minimumDistance: distance).onEnded { _ in log("drag") }) }
    }
    try await stage.perform("0 down 100 300; 0.1 move 100 200; 0.5 up 100 200")
    #expect(log.entries == (wins ? ["drag"] : []) && offset.value.y == (wins ? 0 : 100))
  }

  @Test func heldPressLocksTheScrollView() async throws {
    let scrub = LongPressGesture(minimumDuration: 0.1).sequenced(before: DragGesture(minimumDistance: 0))
    let stage = stage { ScrollView { block(200, 900).gesture(scrub) } }
    try await stage.perform("0 down 100 300; 0.2 move 100 200; 0.5 up 100 200")
    #expect(offset.value.y == 0)
    try await stage.perform("1 down 100 300; 1.05 move 100 200; 1.5 up 100 200")
    #expect(offset.value.y == 100)
  }

  @Test func nestedScrollViewsGoByDirection() async throws {
    let stage = stage { ScrollView { ScrollView(.horizontal) { block(900, 900) } }.scrollIndicators(.hidden) }
    try await stage.perform(
      "0 down 150 300; 0.1 move 90 290; 0.5 up 90 290; 1 down 150 300; 1.1 move 140 220; 1.5 up 140 220")
    #expect(stage.frames == [[-60, -80, 900, 900]])
    try await stage.perform("2 scroll 100 100 15 1000")
    #expect(stage.frames == [[-75, -400, 900, 900]])
  }

  @Test func disabledScrollViewStaysPut() async throws {
    let stage = stage { ScrollView { block(200, 900) }.scrollDisabled(true) }
    try await stage.perform("0 drag 100 400 100 200 0.2; 1 scroll 100 100 0 50")
    #expect(offset.value.y == 0)
  }

  @Test func pagingMovesOnePageAtMost() async throws {
    let stage = stage { ScrollView(.horizontal) { block(1000, 500) }.scrollTargetBehavior(.paging) }
    var rests: [CGFloat] = []
    for script in ["0 drag 190 9 10 9 0.05", "2 down 190 9; 2.1 move 110 9; 2.5 up 110 9", "4 scroll 9 9 0 20"] {
      try await stage.perform(script, until: Double(2 * rests.count + 2))
      rests.append(offset.value.x)
    }
    #expect(rests == [200, 200, 400])
  }

  @Test(arguments: [false, true])
  func alignedViewComesToRestAtTheMarginAndIsReported(isLazy: Bool) async throws {
    let current = Box(Int?.none)
    let cards = ForEach(0..<20) { _ in block(110, 100) }
    let stage = stage {
      ScrollView(.horizontal) {
        Group { if isLazy { LazyHStack(spacing: 10) { cards } } else { HStack(spacing: 10) { cards } } }
          .scrollTargetLayout()
      }
      .contentMargins(.horizontal, 30).scrollTargetBehavior(.viewAligned).scrollPosition(id: Bindable(current).value)
    }
    // It would coast to 100 + 249.75.
    try await stage.perform("0 drag 150 250 50 250 0.2", until: 2)
    #expect(offset.value.x == 360 && current.value == 3)
    try await stage.change { current.value = 12 }
    #expect(offset.value.x == 1440)
  }

  @Test func positionCanBeSetAgainAfterTheViewerScrolls() async throws {
    let position = Box(ScrollPosition(edge: .top))
    let stage = stage { ScrollView { block(200, 900) }.scrollPosition(Bindable(position).value) }
    try await stage.perform("0 scroll 9 9 0 50")
    #expect(position.value.isPositionedByUser && offset.value.y == 50)
    try await stage.change { position.value.scrollTo(edge: .top) }
    #expect(offset.value.y == 0)
  }

  @Test func phasesAndGeometryReadersKeepUp() async throws {
    var top: CGFloat = 0
    let stage = stage {
      ScrollView {
        block(200, 900).onGeometryChange(for: CGFloat.self) {
          $0.frame(in: .scrollView).minY
        } action: {
          top = $0
        }
      }
      .onScrollPhaseChange { log("\($1)") }
    }
    try await stage.perform("0 drag 100 400 100 350 0.2", until: 0.5)
    #expect(top == -offset.value.y && top < -100)
    try await stage.play(to: 6)
    #expect(log.entries == ["tracking", "interacting", "decelerating", "idle"])
  }

  @Test func indicatorShowsThePositionAndFades() async throws {
    let stage = stage { ScrollView { block(200, 1000) } }
    try await stage.perform("0 scroll 9 9 0 500")
    #expect(stage.frames.last == [194, 250, 3, 247])
    try await stage.play(to: 1)
    #expect(stage.frames.count == 1)
  }

  @Test func scrollViewRevealsARowUnderTheAnimation() async throws {
    var proxy: ScrollViewProxy?
    let stage = LiveStage(50, 100) {
      ScrollViewReader { reader in
        ScrollView { VStack(spacing: 0) { ForEach(0..<10) { _ in block(50, 40) } } }.onAppear { proxy = reader }
      }
    }
    try await stage.change { withAnimation(.linear(duration: 1)) { proxy?.scrollTo(5, anchor: .top) } }
    try await stage.play(to: 0.5)
    #expect(stage.frames[5] == [0, 100, 50, 40])
    try await stage.play(to: 1)
    try await stage.change { proxy?.scrollTo(9, anchor: .top) }
    #expect(stage.frames[9] == [0, 60, 50, 40])
    try await stage.change { proxy?.scrollTo(2) }
    #expect(stage.frames[2] == [0, 0, 50, 40])
  }

  @Test func scrollPositionMovesTheViewAndItsGeometryIsReported() async throws {
    let position = Box(ScrollPosition(edge: .bottom))
    var offsets: [CGFloat] = []
    let stage = LiveStage(50, 100) {
      ScrollView {
        VStack(spacing: 0) { ForEach(0..<5) { _ in block(50, 40).scrollTransition { $0.opacity(1 - abs($1.value)) } } }
      }
      .scrollPosition(Bindable(position).value)
      .onScrollGeometryChange(for: CGFloat.self, of: \.contentOffset.y) { offsets.append($1) }
    }
    try await stage.change { position.value.scrollTo(y: 10) }
    #expect(offsets == [100, 10] && stage.opacities == [0.75, 1, 0.75])
  }

  @Test func containerRelativeFrameFollowsTheScrollView() {
    let stage = LiveStage {
      ScrollView(.horizontal) { Color.red.containerRelativeFrame(.horizontal, count: 3, span: 2, spacing: 10) }.frame(
        width: 110)
    }
    #expect(stage.frames == [[45, 0, 70, 200]])
  }

  @Test func tapDoesNotStopAScrollThatCodeAskedFor() async throws {
    let (position, height) = (Box(ScrollPosition()), Box(900.0))
    let stage = stage {
      Live {
        ScrollView { block(200, height.value) }.scrollPosition(Bindable(position).value).onScrollPhaseChange {
          log("\($1)")
        }
      }
    }
    try await stage.change { withAnimation(.linear(duration: 1)) { position.value.scrollTo(edge: .bottom) } }
    try await stage.perform("0.3 tap 9 9; 2 tap 9 9")
    #expect(offset.value.y == 400 && log.entries == ["animating", "idle", "tracking", "idle"])
    try await stage.change { height.value = 1000 }
    try await stage.change { position.value.scrollTo(edge: .bottom) }
    #expect(offset.value.y == 500)
  }
}
