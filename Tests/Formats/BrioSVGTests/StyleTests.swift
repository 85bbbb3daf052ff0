import Brio
import Testing

@Test(arguments: [
  ("#0f8", [0, 255, 136, 255]), ("#00FF0080", [0, 255, 0, 128]), ("RebeccaPurple", [102, 51, 153, 255]),
  ("rgb(100%, 50%, 0%)", [255, 128, 0, 255]), ("rgb(0 0 255 / 50%)", [0, 0, 255, 128]),
  ("hsl(120, 100%, 25%)", [0, 128, 0, 255]), ("hsl(0.5turn 50% 50%)", [64, 191, 191, 255]),
  ("#f00 icc-color(x, 1, 0)", [255, 0, 0, 255]), ("url(#gone) blue", [0, 0, 255, 255]),
  ("var(--none, lime)", [0, 255, 0, 255]), ("no such colour", [0, 0, 0, 255]),
])
func coloursAreReadAsCSSDefinesThem(text: String, levels: [Int]) async throws {
  expect(try await draw(#"<rect width="9" height="9" fill="\#(text)"/>"#).levels(4, 4), near: levels)
}

@Test(arguments: [
  "rect { fill: lime }", "#r { fill: lime } .b { fill: red } rect { fill: red }", ".a { fill: red } .b { fill: lime }",
  "g > .a { fill: lime } svg > .a { fill: red }", "rect { fill: lime !important } #r { fill: red }",
  "circle + rect[width='9'] { fill: lime } rect:first-child { fill: red }", "/* } */ svg rect, a:hover { fill: lime }",
  ":root { --tint: lime } rect { fill: var(--tint) }", "g { color: lime } rect { fill: currentColor }",
  "@charset 'x'; g { fill: lime } rect { fill: inherit }",
])
func theCascadePicksTheStrongestRule(sheet: String) async throws {
  let body = #"<style>\#(sheet)</style><g><circle/><rect id="r" class="a b" width="9" height="9" fill="red"/></g>"#
  #expect(try await draw(body).levels(4, 4) == [0, 255, 0, 255])
}

@Test(arguments: [
  ("0.5in", 48), ("12.7mm", 48), ("36pt", 48), ("3pc", 48), ("48%", 48), ("2em", 48), ("3rem", 48), ("4.8e1", 48),
])
func unitsHaveTheirCSSSizes(length: String, pixels: Int) async throws {
  #expect(try await draw(#"<rect width="\#(length)" height="9" font-size="24"/>"#).inkBox == [0, 0, pixels - 1, 8])
}

@Test(arguments: [
  (#"width="2in" height="1in""#, 192.0, 96.0), (#"viewBox="0 0 24 12""#, 24, 12),
  (#"width="48" viewBox="0 0 24 12""#, 48, 24),
  (#"width="100%" height="100%" viewBox="5 5 30 20""#, 30, 20), ("", 70, 40),
])
func theSizeComesFromTheRootOrItsContent(root: String, width: Double, height: Double) throws {
  let drawing = try SVGDocument(data: Data(svg(#"<rect x="10" width="60" height="40"/>"#, root: root).utf8))
  #expect((drawing.width, drawing.height) == (width, height))
}
