import Brio
import Fixtures
import Foundation
import Testing

/// A source that lives on the main actor, has no length or rate, and finds a problem only as it runs.
@MainActor
private final class Clockwork: Renderable {
  private struct Head: Playhead {
    let clockwork: Clockwork

    nonisolated(nonsending) func picture(at time: Double) async -> Picture { await clockwork.advance(to: time) }
  }

  var times: [Double] = []
  var diagnostics: [Diagnostic] = []

  var frameSource: FrameSource {
    FrameSource(size: CGSize(width: 8, height: 6), background: .white) { _ in Head(clockwork: self) }
  }

  func advance(to time: Double) -> Picture {
    times.append(time)
    if time > 4.9 { diagnostics = [Diagnostic("a font is missing")] }
    return Picture()
  }
}

@MainActor @Test func endlessSourceRunsFiveSecondsAtSixtyAndDrawsOffTheMainThread() async throws {
  let source = Clockwork()
  try await source.forEachFrame { frame, _ in
    #expect(Thread.current.name == "brio.render")
    #expect(frame[0, 0] == .white)
  }
  #expect(source.times == (0..<300).map { Double($0) / 60 })
}

@MainActor @Test func strictModeHonoursLateDiagnostics() async throws {
  let folder = try Folder()
  await #expect(throws: BrioError.self) {
    try await Clockwork().export(to: folder["late.gif"], options: RenderOptions(isStrict: true))
  }
  #expect(folder.names.isEmpty)
}
