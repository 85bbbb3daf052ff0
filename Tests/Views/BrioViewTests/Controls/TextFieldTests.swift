import Brio
import Testing

@MainActor @Suite struct TextFieldTests {
  let text = Box("")
  let log = Log()

  private var field: some View { TextField("Name", text: Bindable(text).value) }

  @Test(arguments: [
    ("type hello; key backspace; key left; key left; type X", "heXll"),
    ("type one two; key home; key delete; key end; key space; type 3", "ne two 3"),
    ("type one two; key ctrl+backspace; type 2", "one 2"),
    ("type one two; key shift+left; key shift+left; key ctrl+x; key home; key ctrl+v", "woone t"),
    ("type old; key ctrl+a; type new", "new"),
    ("type a👨‍👩‍👧; key backspace; type e\u{301}", "aé"),
    (#"paste "two\nlines\n""#, "two lines"),
    ("key backspace; key delete; key left; key ctrl+x", ""),
  ])
  func keysEditTheText(keys: String, result: String) async throws {
    let stage = LiveStage { field }
    try await stage.perform("0 type ignored; 0 tap 100 100; 0 " + keys.replacing(";", with: "; 0"))
    #expect(text.value == result && stage.diagnostics.isEmpty)
  }

  /// The monospaced font's characters are 0.6 em wide.
  @Test func caretGoesWhereTheTapIsAndBlinks() async throws {
    text.value = "abcd  "
    let stage = LiveStage { field.font(.system(size: 20, design: .monospaced)) }
    func caret() -> Double? { stage.frames.first { $0[2] == 2 }?[0] }
    try await stage.perform("0 tap 190 100")
    #expect(caret() == 72)
    try await stage.perform("1 tap 27 100", until: 1.4)
    #expect(caret() == 24)
    try await stage.play(to: 1.6)
    #expect(caret() == nil && stage.nextChange == 2)
    try await stage.perform("2 drag 11 100 37 100 0.2; 3 type -")
    #expect(text.value == "a-d  ")
  }

  @Test func longLineSlidesToKeepTheCaretInView() async throws {
    let stage = LiveStage { field.font(.system(size: 20, design: .monospaced)) }
    try await stage.perform("0 key tab; 0 type 01234567890123456789")
    #expect(stage.frames.last?[0] == 198)
    try await stage.perform("0 key home")
    #expect(stage.frames.last?[0] == 0)
  }

  @Test func sceneCanRewriteWhatIsTyped() async throws {
    let stage = LiveStage {
      Live { field.onChange(of: text.value) { text.value = String($1.uppercased().filter(\.isLetter).prefix(3)) } }
    }
    try await stage.perform("0 key tab; 0 type a1bcd; 0 key backspace")
    #expect(text.value == "AB")
  }

  @Test func focusStateMovesTheKeyboardAndFollowsIt() async throws {
    struct Form: View {
      @FocusState var focus: Int?
      @State var texts = ["", ""]
      let log: Log
      var body: some View {
        VStack(spacing: 100) {
          ForEach(0..<2) { TextField("", text: $texts[$0]).focused($focus, equals: $0) }
        }
        .onAppear { focus = 0 }
        .onSubmit { if texts[1].isEmpty { focus = 1 } else { log(texts.joined(separator: ",")) } }
        .onChange(of: focus) { log("\($1 ?? -1)") }
      }
    }
    let stage = LiveStage { Form(log: log) }
    try await stage.perform("0 type a; 0 key return; 0 type b; 0 key return; 0 type c; 0 tap 100 40; 0 key escape")
    #expect(log.entries == ["0", "-1", "1", "-1", "a,b", "0", "-1"] && !stage.isEditingText)
  }

  @Test func removedFieldGivesUpTheFocus() async throws {
    let shown = Box(true)
    let stage = LiveStage { Live { if shown.value { field } } }
    try await stage.perform("0 key tab")
    #expect(stage.isEditingText)
    try await stage.change { shown.value = false }
    #expect(!stage.isEditingText)
  }

  @Test func sceneSharesTheClipboard() async throws {
    let stage = LiveStage { field.onChange(of: 0, initial: true) { UIPasteboard.general.string = "mine" } }
    try await stage.perform("0 key tab; 0 key ctrl+v; 0 clipboard theirs")
    #expect(text.value == "mine" && stage.clock.run { UIPasteboard.general.string } == "theirs")
  }

  @Test func secureFieldShowsDotsAndCopiesNothing() async throws {
    let stage = LiveStage { SecureField("", text: Bindable(text).value) }
    try await stage.perform("0 key tab; 0 type Wi; 0 key ctrl+a; 0 key ctrl+x; 0 key escape")
    #expect(text.value == "Wi" && stage.clock.run { UIPasteboard.general.string } == nil)
    #expect(stage.pixels() == LiveStage { TextField("", text: .constant("••")) }.pixels())
  }
}
