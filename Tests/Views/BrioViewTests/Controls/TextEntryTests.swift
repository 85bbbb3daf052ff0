import Brio
import Testing

@MainActor struct TextEntryTests {
  @Test func anEditorTakesLinesAndMovesBetweenThem() async throws {
    let text = Box("")
    let stage = LiveStage { Live { TextEditor(text: Bindable(text).value) } }
    try await stage.perform(
      "0.1 tap 100 150; 0.5 type \"ab\"; 1 key return; 1.1 key return; 1.2 type \"cd\"; 2 key up; 2.1 type \"x\"",
      until: 3)
    #expect(text.value == "ab\nx\ncd")
    // The first line lies between 8 and 30.
    try await stage.perform("4 tap 190 20; 4.5 type \"!\"", until: 5)
    #expect(text.value == "ab!\nx\ncd")
  }

  @Test(arguments: [("a", 44.0), ("a\nb\nc", 66), ("a\nb\nc\nd\ne", 66)])
  func aVerticalFieldGrowsWithinItsLineLimit(text: String, height: Double) async throws {
    let stage = LiveStage { TextField("", text: .constant(text), axis: .vertical).lineLimit(2...3).background(.red) }
    try await stage.play(to: 0)
    #expect(stage.frames[0] == [0, 100 - height / 2, 200, height])
  }

  @Test func aFormattedFieldKeepsWhatIsTypedUntilTheFocusGoes() async throws {
    let amount = Box(5.0)
    let stage = LiveStage { Live { TextField("", value: Bindable(amount).value, format: .number) } }
    try await stage.perform("0.1 tap 190 100; 0.5 type \"000.25\"; 2 key return", until: 3)
    #expect(amount.value == 5000.25)
    // It now shows 5,000.25, and without its first two characters and with a 7 that is 7000.25.
    try await stage.perform("4 tap 190 100; 5 key home; 5.1 key delete; 5.2 key delete; 5.3 type \"7\"", until: 6)
    #expect(amount.value == 7000.25)
  }

  @Test func aFormatterReadsWholeNumbers() async throws {
    let count = Box(4)
    let stage = LiveStage { Live { TextField("", value: Bindable(count).value, formatter: NumberFormatter()) } }
    try await stage.perform("0.1 tap 190 100; 0.5 type \"2\"", until: 1)
    #expect(count.value == 42)
  }

  @Test(arguments: [
    (TextInputAutocapitalization.words, "A Bc. D"), (.sentences, "A bc. D"), (.characters, "A BC. D"),
    (.never, "a bc. d"),
  ])
  func typedLettersBecomeCapitals(rule: TextInputAutocapitalization, expected: String) async throws {
    let text = Box("")
    let stage = LiveStage { Live { TextField("", text: Bindable(text).value).textInputAutocapitalization(rule) } }
    try await stage.perform("0.1 tap 100 100; 0.5 type \"a bc. d\"", until: 3)
    #expect(text.value == expected)
  }
}
