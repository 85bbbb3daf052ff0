import Brio
import Testing

@MainActor @Suite struct ControlTests {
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

  @Test func controlsFollowTheirBindingsAndSayThatTheyGetNoInput() {
    let stage = LiveStage {
      Toggle(isOn: .constant(true)) {}.labelsHidden()
      ProgressView(value: 3, total: 4)
    }
    #expect(stage.frames.map { [$0[0], $0[2]] } == [[74.5, 51], [96.5, 27], [0, 200], [0, 150]])
    #expect(stage.diagnostics.count == 1)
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
}
