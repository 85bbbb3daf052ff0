import Brio
import Testing

private func filtered(_ primitives: String, fill: String = "rgb(200,100,50)", space: String = "sRGB") async throws
  -> Bitmap
{
  try await draw(
    #"<filter id="f" filterUnits="userSpaceOnUse" color-interpolation-filters="\#(space)">\#(primitives)</filter>"#
      + #"<rect x="30" y="30" width="40" height="40" fill="\#(fill)" filter="url(#f)"/>"#)
}

@Test(arguments: [
  (#"<feColorMatrix values="0 1 0 0 0  0 0 1 0 0  0 0 0 0 1  0 0 0 1 0"/>"#, [100, 50, 255, 255]),
  (#"<feColorMatrix type="saturate" values="0"/>"#, [118, 118, 118, 255]),
  (
    #"<feComponentTransfer><feFuncR type="table" tableValues="1 0"/><feFuncG type="discrete" tableValues="0 1"/><feFuncB type="gamma" exponent="0.5"/></feComponentTransfer>"#,
    [55, 0, 113, 255]
  ),
  (#"<feFlood flood-color="rgb(128,255,0)"/><feBlend in="SourceGraphic" mode="multiply"/>"#, [100, 100, 0, 255]),
  (
    #"<feFlood flood-color="white"/><feComposite in="SourceGraphic" operator="arithmetic" k2="0.5" k3="0.5"/>"#,
    [228, 178, 153, 255]
  ),
  (
    #"<feFlood flood-color="blue" flood-opacity=".5" result="a"/><feMerge><feMergeNode in="SourceAlpha"/><feMergeNode in="a"/></feMerge>"#,
    [0, 0, 128, 255]
  ),
  // On a flat surface, N·L is the sine of the elevation.
  (#"<feDiffuseLighting><feDistantLight elevation="30"/></feDiffuseLighting>"#, [128, 128, 128, 255]),
  // N·H is the cosine of half the angle from straight above: cos² 30° = 0.75.
  (
    #"<feSpecularLighting specularExponent="2"><feDistantLight elevation="30"/></feSpecularLighting>"#,
    [255, 255, 255, 191]
  ),
  // Perlin noise is zero on its lattice.
  (#"<feTurbulence type="fractalNoise" baseFrequency="0.1"/>"#, [128, 128, 128, 128]),
])
func aPrimitiveGivesTheColourOfItsFormula(primitives: String, levels: [Int]) async throws {
  expect(try await filtered(primitives).levels(50, 50), near: levels)
}

@Test(arguments: [
  (#"<feOffset dx="5" dy="-10"/>"#, [35, 20, 74, 59]),
  (#"<feMorphology operator="dilate" radius="11 2"/>"#, [19, 28, 80, 71]),
  (#"<feMorphology radius="6"/>"#, [36, 36, 63, 63]), (#"<feOffset x="40" width="10"/>"#, [40, 30, 49, 69]),
  (#"<feConvolveMatrix kernelMatrix="1 0 0 0 0 0 0 0 0"/>"#, [29, 29, 68, 68]),
  (
    #"<feFlood flood-color="red"/><feDisplacementMap in="SourceGraphic" scale="20" xChannelSelector="R" yChannelSelector="G"/>"#,
    [20, 40, 59, 79]
  ),
  (#"<feOffset x="30" y="30" width="10" height="10"/><feTile x="5" y="6" width="80" height="80"/>"#, [5, 6, 84, 85]),
  (#"<feDropShadow dx="10" dy="0" stdDeviation="0"/>"#, [30, 30, 79, 69]),
  (#"<feFlood/><feComposite in2="SourceAlpha" operator="in"/>"#, [30, 30, 69, 69]),
])
func aPrimitiveMovesInkAsItsFormulaSays(primitives: String, box: [Int]) async throws {
  #expect(try await filtered(primitives).inkBox == box)
}

@Test func aBlurredEdgeFollowsTheNormalDistribution() async throws {
  let bitmap = try await filtered(#"<feGaussianBlur stdDeviation="4.5 0"/>"#)
  // The pixels' middles lie one standard deviation from the edge.
  expect([25, 34].map { bitmap.levels($0, 30)[3] }, near: [40, 215], within: 3)
}

@Test func filtersWorkOnLinearLightByDefault() async throws {
  let half = #"<feComponentTransfer><feFuncR type="linear" slope=".5"/></feComponentTransfer>"#
  expect(try await filtered(half, fill: "white", space: "linearRGB").levels(50, 50), near: [188, 255, 255, 255])
}

@Test(arguments: [
  ("invert(1)", [55, 155, 205, 255]), ("brightness(50%) opacity(.5)", [100, 50, 25, 128]),
  ("sepia(1)", [165, 147, 114, 255]),
])
func filterFunctionsFollowTheirMatrices(filter: String, levels: [Int]) async throws {
  expect(
    try await draw(#"<rect width="9" height="9" fill="rgb(200,100,50)" filter="\#(filter)"/>"#).levels(4, 4),
    near: levels)
}
