import Brio
import Testing

@Test(arguments: [
  (#"<path d="M10-10l20.5.5-.5 29.5h-20z" transform="translate(0 20)"/>"#, [10, 10, 29, 39]),
  (#"<path d="M10 50a20 20 0 0140 0z"/>"#, [10, 30, 49, 49]),
  (#"<polygon points="10,10 30,10 30,20 10,20 99"/>"#, [10, 10, 29, 19]),
  (#"<rect width="20" height="10" transform="rotate(90 20 10)"/>"#, [20, 0, 29, 9]),
  (
    #"<rect x="40" y="40" width="20" height="20" style="transform:scale(2);transform-origin:center;transform-box:fill-box"/>"#,
    [30, 30, 69, 69]
  ),
  (
    #"<svg x="10" y="10" width="40" height="20" viewBox="0 0 1 1" preserveAspectRatio="xMaxYMid"><rect width="1" height="9"/></svg>"#,
    [30, 10, 49, 29]
  ),
  (
    ##"<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol><use href="#s" x="5" width="30" height="30"/>"##,
    [5, 0, 34, 29]
  ),
  (
    #"<switch><rect systemLanguage="fr" width="9" height="9"/><rect width="5" height="5"/><rect width="7" height="7"/></switch>"#,
    [0, 0, 4, 4]
  ),
  (
    #"<line x2="80" y1="10" y2="10" stroke="red" stroke-width="4" pathLength="4" stroke-dasharray="1 9"/>"#,
    [0, 8, 19, 11]
  ),
  (
    #"<path d="M0 1H5" transform="scale(10)" stroke="red" stroke-width="2" vector-effect="non-scaling-stroke"/>"#,
    [0, 9, 49, 10]
  ),
  (
    #"<marker id="m" orient="auto" refY="1" markerWidth="10"><rect width="10" height="2"/></marker><path d="M50 0V40" stroke-width="2" marker-end="url(#m)"/>"#,
    [48, 40, 51, 59]
  ),
  (
    #"<clipPath id="c" clipPathUnits="objectBoundingBox"><rect x=".5" width="1" height=".5"/></clipPath><rect x="20" width="40" height="40" clip-path="url(#c)"/>"#,
    [40, 0, 59, 19]
  ),
])
func inkLiesWhereTheSpecificationPutsIt(body: String, box: [Int]) async throws {
  expect(try await draw(body).inkBox, near: box, within: body.contains("path d") ? 1 : 0)
}

@Test func aGradientSpansTheTightBoxOfACurve() async throws {
  // The curve's handles reach y = 100, but it turns at 75.
  let bitmap = try await draw(
    ##"<linearGradient id="a"><stop/><stop offset="100%" stop-color="#fff"/></linearGradient>"##
      + ##"<linearGradient id="b" href="#a" x2="0" y2="1"/><path d="M0 0C0 100 100 100 100 0" fill="url(#b)"/>"##)
  expect(bitmap.levels(50, 37), near: [128, 128, 128, 255])
}

@Test(arguments: [1.0, 7]) func aPatternRepeatsSharplyAtAnyScale(scale: Double) async throws {
  let body =
    #"<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse"><rect width="5" height="10"/></pattern><rect width="100" height="100" fill="url(#p)"/>"#
  let bitmap = try await document(body).bitmap(options: RenderOptions(scale: scale))
  let edge = Int(35 * scale)
  #expect([bitmap[edge - 1, 20].alpha, bitmap[edge, 20].alpha] == [1, 0])
}

@Test func aMaskTakesTheLuminanceOfItsContent() async throws {
  let body =
    #"<mask id="m"><rect width="99" height="99" fill="lime"/></mask><rect width="50" height="50" mask="url(#m)"/>"#
  expect(try await draw(body).levels(9, 9), near: [0, 0, 0, Int(0.7152 * 255)])
}
