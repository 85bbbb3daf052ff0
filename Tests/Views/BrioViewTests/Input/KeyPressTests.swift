import Brio
import Testing

@MainActor struct KeyPressTests {
  @Test func keysReachTheFocusedViewOnly() async throws {
    let log = Log()
    let stage = LiveStage {
      block(50, 50).focusable().onKeyPress { press in
        log(press.key == .leftArrow ? "left" : press.characters)
        return .handled
      }
    }
    try await stage.perform("0.1 key left; 0.2 key tab; 0.3 key left; 0.4 type \"w\"", until: 1)
    #expect(log.entries == ["left", "w"])
  }

  @Test func aHandledKeyIsKeptFromTheField() async throws {
    let text = Box("")
    let stage = LiveStage { Live { TextField("", text: Bindable(text).value).onKeyPress("b") { .handled } } }
    try await stage.perform("0.1 tap 100 100; 0.5 type \"abc\"", until: 2)
    #expect(text.value == "ac")
  }

  @Test func shortcutsWorkEnabledButtons() async throws {
    let log = Log()
    let stage = LiveStage {
      Button("OK") { log("ok") }.keyboardShortcut(.defaultAction)
      Button("Cancel") { log("cancel") }.keyboardShortcut(.cancelAction).disabled(true)
      Button("Next") { log("next") }.keyboardShortcut("n", modifiers: [])
      Button("All") { log("all") }.keyboardShortcut("a")
    }
    try await stage.perform("0.1 key return; 0.2 key escape; 0.3 type \"an\"; 0.8 key cmd+a", until: 1)
    #expect(log.entries == ["ok", "next", "all"])
  }
}
