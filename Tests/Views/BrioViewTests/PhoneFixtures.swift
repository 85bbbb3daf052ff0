import Brio
import Testing

extension LiveStage {
  /// A scene on the standard phone: 390 by 844, with insets of 47 and 34.
  convenience init(on device: Device, @ViewBuilder scene: @MainActor () -> some View) {
    var settings = StageSettings()
    settings.device = device
    self.init(proposal: .unspecified, settings: settings, content: scene)
  }

  /// Those that are laid out on screens that are not covered.
  var texts: [String] { namedViews.compactMap(\.text) }

  func frame(ofText text: String) throws -> CGRect { try #require(namedViews.last { $0.text == text }).frame }

  /// Plays some lines of a script from now, and then waits a second.
  func act(_ lines: String...) async throws {
    for line in lines {
      let script = try Script("\(clock.now + 0.01) \(line)")
      schedule(script.entries)
      try await play(to: script.duration + 1)
    }
  }

  func tap(_ text: String) async throws {
    let frame = try frame(ofText: text)
    try await act("tap \(frame.midX) \(frame.midY)")
  }

  /// Makes a change, and then waits a second.
  func settle(after change: () -> Void) async throws {
    try await self.change(change)
    try await play(to: clock.now + 1)
  }
}
