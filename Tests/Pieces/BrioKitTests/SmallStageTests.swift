import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct SmallStageTests {
  private func piece(_ name: String) -> AnyView {
    switch name {
    case "countdown": AnyView(Countdown {})
    default: AnyView(StepSequencer(notes: .constant([]), isPlaying: .constant(false)))
    }
  }

  @Test(
    arguments: ["countdown", "step-sequencer.grid"], [CGSize(width: 100, height: 100), CGSize(width: 900, height: 150)])
  func pieceIsDrawnSmallerWhereItHasNoRoom(name: String, size: CGSize) async throws {
    let stage = try await TestStage(size: size) { piece(name) }
    try await stage.advance(by: 0.5)
    let frame = try stage.view(name).shownFrame
    #expect(
      CGRect(origin: .zero, size: size).insetBy(dx: -0.01, dy: -0.01).contains(frame) && frame.height > size.height / 2)
  }
}
