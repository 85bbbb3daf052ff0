// This target is built as a user's package would be: with the BrioStandIns plugin, and importing what it likes.
import Dispatch
import Foundation
import SwiftUI
import Testing

@MainActor
struct StandInPluginTests {
  @Test func standInsWinInAFileThatAlsoImportsFoundation() async throws {
    var times: [Double] = []
    let note: @MainActor () -> Void = { times.append(Date().timeIntervalSinceReferenceDate) }
    try await run(until: 300) {
      Color.clear.onAppear {
        Timer.scheduledTimer(withTimeInterval: 100, repeats: false) { _ in note() }
        DispatchQueue.main.asyncAfter(deadline: .now() + 200) { note() }
        Task {
          try await Task.sleep(for: .seconds(300))
          note()
        }
      }
    }
    #expect(times == [100, 200, 300])
  }
}

@MainActor @discardableResult
func run(
  until time: Double, settings: StageSettings = StageSettings(), @ViewBuilder _ content: @MainActor () -> some View
)
  async throws -> LiveStage
{
  let stage = LiveStage(proposal: ProposedViewSize(width: 120, height: 80), settings: settings, content: content)
  try await stage.advance(to: time)
  return stage
}

extension View {
  /// Changes something at a time after the view appears.
  func at(_ time: Double, _ action: @escaping @MainActor () -> Void) -> some View {
    onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + time) { action() } }
  }
}

#Preview("A preview compiles in a package", traits: .sizeThatFitsLayout) {
  @Previewable @State var width = 10.0
  Color.red.frame(width: width)
}
