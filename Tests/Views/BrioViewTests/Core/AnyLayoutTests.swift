import Brio
import Testing

@MainActor @Suite struct AnyLayoutTests {
  @Test func childrenKeepTheirIdentityAndMoveToTheNewLayout() async throws {
    let (isRow, log) = (Box(true), Log())
    let stage = LiveStage(40, 40) {
      Live {
        let layout = isRow.value ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))
        layout {
          block(20, 20).onAppear { log("appear") }
          block(20, 20)
        }
      }
    }
    #expect(stage.frames == [[0, 10, 20, 20], [20, 10, 20, 20]])
    try await stage.change { withAnimation(.linear(duration: 1)) { isRow.value = false } }
    try await stage.play(to: 0.5)
    #expect(stage.frames == [[5, 5, 20, 20], [15, 15, 20, 20]] && log.entries == ["appear"])
  }
}
