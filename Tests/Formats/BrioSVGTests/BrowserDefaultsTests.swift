import Brio
import Testing

@Test(arguments: ["background-color: #00f", "background: blue", "background: no-repeat rgb(0, 0, 255)"])
func backgroundOfTheRootFillsThePage(style: String) async throws {
  let text = svg(
    #"<rect width="5" height="5" fill="red"/>"#, root: #"width="40" height="20" viewBox="0 0 10 10" style="\#(style)""#)
  let page = try await SVGDocument(data: Data(text.utf8)).bitmap()
  #expect(page.levels(1, 18) == [0, 0, 255, 255] && page.levels(12, 2) == [255, 0, 0, 255])
}

@Test func backgroundOfAnyOtherElementIsNotDrawn() async throws {
  #expect(try await draw(#"<g style="background: blue"><rect width="5" height="5"/></g>"#).levels(50, 50)[3] == 0)
}

@Test func crispShapesCoverAPixelIfTheyCoverItsMiddle() async throws {
  let page = try await draw(
    #"<g shape-rendering="crispEdges"><rect x="0.7" width="9.7" height="9"/><rect x="10.4" width="9.2" height="9"/></g>"#
  )
  #expect([0, 1, 10, 19, 20].map { page.levels($0, 4)[3] } == [0, 255, 255, 255, 0])
}

/// Chromium draws the same pixels.
@Test func crispEdgesThroughTheMiddlesOfPixelsMoveRightAndDown() async throws {
  let page = try await draw(#"<rect x="1.5" y="1.5" width="3" height="3" shape-rendering="crispEdges"/>"#)
  #expect([1, 2, 4, 5].map { page.levels($0, 3)[3] } == [0, 255, 255, 0])
  #expect([1, 2, 4, 5].map { page.levels(3, $0)[3] } == [0, 255, 255, 0])
}

/// The advances of "n" in Adobe's metrics of the standard fonts, in thousandths of an em.
@Test(arguments: [
  ("Arial", 556), ("Helvetica", 556), ("Helvetica-Bold", 611), ("Times New Roman", 500), ("Times", 500),
  ("Courier New", 600), ("Courier", 600),
])
func standardFontsKeepTheirWidths(family: String, advance: Int) async throws {
  func right(_ count: Int) async throws -> Int {
    let letters = String(repeating: "n", count: count)
    let text = svg(
      #"<text y="80" font-size="100" font-family="\#(family)">\#(letters)</text>"#, root: #"width="800" height="100""#)
    let document = try SVGDocument(data: Data(text.utf8))
    #expect(document.diagnostics.isEmpty)
    return try await document.bitmap().inkBox[2]
  }
  #expect(try await abs(right(11) - right(1) - advance) <= 1)
}
