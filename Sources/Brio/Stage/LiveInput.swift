import Foundation

extension LiveStage {
  /// Whether a text field has the keyboard.
  package var isEditingText: Bool { graph.input.focus.control?.takesText == true }
  /// Whether the control that has the keyboard is worked by the arrow keys.
  package var takesArrowKeys: Bool { graph.input.focus.control?.takesArrowKeys == true }

  /// Has events happen at their times, as the stage advances. Each comes after all else that is due at its instant, so
  /// it makes no difference how early it was known.
  package func schedule(_ entries: [Script.Entry]) { schedule(entries[...]) }

  private func schedule(_ entries: ArraySlice<Script.Entry>) {
    guard let time = entries.first?.time else { return }
    clock.schedule(at: time) { [weak self] in
      self?.clock.schedule(at: time) { [weak self] in
        let due: ArraySlice<Script.Entry> = entries.prefix { $0.time == time }
        for entry in due { self?.send(entry.event) }
        self?.schedule(entries.dropFirst(due.count))
      }
    }
  }

  private func send(_ event: InputEvent) {
    graph.settle()
    switch event {
    case .tilt(let tilt): changeEnvironment { $0.tilt = tilt }
    case .resize(let size): resize(to: size)
    case .clipboard(let text), .paste(let text): clipboard.receive(text)
    default: break
    }
    graph.input.send(event, root: rootElement)
    graph.settle()
  }
}
