import Brio
import Synchronization

/// Gives a scene the desktop's clipboard, and notes each text that it reads and that a replay would not have.
final class ClipboardBridge: Sendable {
  private struct State {
    /// What the stage's own clipboard holds.
    var known: String?
    var reads: [Script.Entry] = []
  }

  private let state: Mutex<State>

  @MainActor
  init(_ live: LiveStage, desktop: any Desktop, text: String?) {
    state = Mutex(State(known: text))
    live.services.clipboard.connect(
      to: Clipboard.Host { [self, weak clock = live.clock] in
        read(desktop.clipboardText(), at: clock?.now ?? 0)
      } write: { [self] text in
        state.withLock { $0.known = text }
        desktop.setClipboardText(text)
      })
  }

  /// For input that is on its way to the stage.
  func expect(_ entries: [Script.Entry]) {
    for text in entries.compactMap(\.event.clipboardText) { state.withLock { $0.known = text } }
  }

  func takeReads() -> [Script.Entry] {
    state.withLock { state in
      defer { state.reads = [] }
      return state.reads
    }
  }

  private func read(_ text: String?, at time: Double) -> String? {
    state.withLock { state in
      // A script cannot take text away, only replace it with none.
      guard let text = text ?? state.known.map({ _ in "" }), text != state.known else { return state.known }
      // Input comes last in its instant, so a timer that reads the text needs it to have come in an earlier one.
      let earlier = max((time * 1000 - 0.001).rounded(.down) / 1000, 0)
      state.reads.append(Script.Entry(time: earlier, event: .clipboard(text)))
      state.known = text
      return text
    }
  }
}
