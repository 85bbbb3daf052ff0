import BrioTesting
import Fixtures
import SwiftUI
import XCTest

final class XCTestTests: XCTestCase {
  @MainActor func testStageRunsAndFailuresAreThrown() async throws {
    let (model, folder) = (Model(), try Folder())
    let stage = try await show {
      square().offset(x: model.isOn ? 40 : 0).accessibilityIdentifier("box")
        .task {
          try? await Task.sleep(for: .seconds(1))
          withAnimation(.linear(duration: 1)) { model.isOn = true }
        }
    }
    stage.snapshots = SnapshotOptions(folder: folder.url, isRecording: true)
    try stage.expectSnapshot("start")
    stage.snapshots.isRecording = false
    try await stage.advance(to: 1.5)
    XCTAssertEqual(try stage.view("box").shownFrame.midX, 120, accuracy: 0.01)
    XCTAssertThrowsError(try stage.expectSnapshot("start")) {
      XCTAssert($0.localizedDescription.contains("differs in 800 of 40000 pixels"))
    }
  }
}
