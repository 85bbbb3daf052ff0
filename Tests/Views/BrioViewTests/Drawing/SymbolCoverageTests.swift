import Brio
import Testing

@MainActor struct SymbolCoverageTests {
  @Test(arguments: [
    "crown.fill", "hand.raised.slash", "leaf.circle.fill", "goforward.15", "arrow.up.message", "pawprint.square",
    "box.truck.badge.clock", "arrow.trianglehead.clockwise", "chevron.up.chevron.down",
  ])
  func hasArtwork(name: String) async throws {
    let stage = LiveStage { Image(systemName: name) }
    try await stage.play(to: 0)
    #expect(!stage.frames.isEmpty && stage.diagnostics.isEmpty)
  }

  @Test func anEmptyNameDrawsNothing() async throws {
    let stage = LiveStage { Image(systemName: "").resizable().scaledToFit() }
    try await stage.play(to: 0)
    #expect(stage.frames.isEmpty && stage.diagnostics.isEmpty)
  }
}
