import Brio
import Testing

/// In JetBrains Mono every character is 0.6 em wide.
private func box(_ content: String, _ attributes: String = "", before: String = "") async throws -> [Int] {
  try await draw(
    before + #"<text x="50" y="50" font-family="Nonesuch, monospace" font-size="20" \#(attributes)>\#(content)</text>"#
  ).inkBox
}

@Test(arguments: [
  ("H", #"text-anchor="middle""#, -6, 0), ("H", #"text-anchor="end""#, -12, 0), ("H", #"direction="rtl""#, -12, 0),
  ("\n  H  ", "", 0, 0), ("  H", #"xml:space="preserve""#, 24, 0), (#"<tspan dx="3" dy="1em">H</tspan>"#, "", 3, 20),
  (#"<tspan fill="none">i</tspan>H"#, #"letter-spacing="5""#, 17, 0),
  (#"<tspan baseline-shift="50%">H</tspan>"#, "", 0, -10),
  (#"<tspan fill="none">i</tspan>H"#, #"textLength="40""#, 28, 0), (#"<tspan x="10" y="80">H</tspan>"#, "", -40, 30),
])
func textIsPlacedByItsAttributes(content: String, attributes: String, dx: Int, dy: Int) async throws {
  let plain = try await box("H")
  #expect(plain[3] == 49)
  #expect(try await box(content, attributes) == zip(plain, [dx, dy, dx, dy]).map(+))
}

@Test func textTurnsWithItsPath() async throws {
  let turned = try await box("HL", #"transform="rotate(90 50 50)""#)
  let body =
    ##"<path id="p" d="M50 30V99" fill="none"/><text font-family="monospace" font-size="20"><textPath href="#p" startOffset="20">HL</textPath></text>"##
  #expect(try await draw(body).inkBox == turned)
}

@Test func onlyAListWithNoKnownFontWarns() throws {
  #expect(try document(#"<text font-family="Nonesuch, serif">a</text>"#).diagnostics.isEmpty)
  #expect(
    try document(#"<text font-family="'No Such'">a</text>"#).diagnostics.first?.message.contains("No Such") == true)
}
