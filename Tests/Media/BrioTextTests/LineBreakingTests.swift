import BrioText
import Testing

@Test func linesBreakAtSpacesAndAfterHyphens() {
  #expect(lay("one two well-known", in: TextBox(width: 42)).strings == ["one two", "well-", "known"])
}

@Test func noBreakSpaceHoldsWordsTogether() {
  #expect(lay("a 10\u{A0}km", in: TextBox(width: 36)).strings == ["a", "10\u{A0}km"])
}

@Test func linesBreakBetweenEmojiAndFlags() {
  #expect(lay("a🇫🇷🇩🇪🥳", in: TextBox(width: 27)).strings == ["a🇫🇷", "🇩🇪🥳"])
}

@Test func overlongWordIsSplit() {
  #expect(lay("abcdefg", in: TextBox(width: 20)).strings == ["abc", "def", "g"])
}

@Test func newlinesAndSpacingSetTheHeight() {
  let block = lay("a\r\n\nb", in: TextBox(lineSpacing: 3)) { $0.lineHeight = 20 }
  #expect(block.strings == ["a", "", "b"])
  #expect(abs(block.height - 66) < 1e-9)
}

@Test(arguments: [(TextBox.Truncation.tail, "abcd…"), (.head, "…ghij"), (.middle, "ab…ij")])
func truncationKeepsWhatFits(_ place: TextBox.Truncation, _ expected: String) {
  #expect(lay("abcdefghij", in: TextBox(width: 30, lineLimit: 1, truncation: place)).strings == [expected])
}

@Test func lackOfHeightTruncates() {
  #expect(
    lay("aa bb cc dd ee", in: TextBox(width: 30, height: 45)) { $0.lineHeight = 20 }.strings == ["aa bb", "cc d…"])
}

@Test func shortLinesAreAligned() {
  #expect(abs(lay("abcd\nab", in: TextBox(alignment: 0.5)).lines[1].origin.x - 6) < 1e-9)
}
