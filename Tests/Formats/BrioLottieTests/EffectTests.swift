import BrioPicture
import Testing

private func effect(_ type: Int, _ values: Any...) -> String { effect(type, values: values) }

private func effect(_ type: Int, values: [Any]) -> String {
  #""ef":[{"ty":\#(type),"ef":[\#(values.map { #"{"v":{"k":\#($0)}}"# }.joined(separator: ","))]}],"#
}

private func expect(
  _ layers: String..., at x: Int = 50, _ y: Int = 50, toBe expected: [Double],
  sourceLocation: SourceLocation = #_sourceLocation
) throws {
  let pixel = try Frame(layers: layers.joined(separator: ",")).pixels[x, y]
  let actual = [pixel.red, pixel.green, pixel.blue, pixel.alpha]
  #expect(zip(actual, expected).allSatisfy { abs($0 - $1) < 0.015 }, "\(actual)", sourceLocation: sourceLocation)
}

@Test func fillReplacesColourAndScalesAlpha() throws {
  try expect(solid(effect(21, 0, 0, [0, 1, 0, 1], 0, 0, 0, 0.6)), toBe: [0, 1, 0, 0.6])
}

@Test func tintMapsLuminanceBetweenTwoColours() throws {
  try expect(solid(effect(20, [0, 0, 1], [0, 1, 0], 100)), toBe: [0, 0.299, 0.701, 1])
  try expect(solid(effect(20, [0, 0, 1], [0, 1, 0], 50)), toBe: [0.5, 0.15, 0.35, 1])
}

@Test(arguments: [("#333333", [0, 0.4, 0.6, 1.0]), ("#cccccc", [0.6, 0.4, 0, 1])])
func tritoneRunsThroughThreeColours(grey: String, expected: [Double]) throws {
  try expect(solid(effect(23, [1, 0, 0], [0, 1, 0], [0, 0, 1]), color: grey), toBe: expected)
}

@Test func levelsApplyEachChannelAndThenTheComposite() throws {
  let curves: [[Double]] = [
    [0, 1, 1, 0, 0.5], [0.2, 0.6, 1, 0, 1], [0, 1, 0.5, 0, 1], [0, 1, 1, 1, 0], [0, 1, 1, 0, 0.8],
  ]
  let values: [Double] = [0] + curves.flatMap { [0, 0] + $0 }
  try expect(solid(effect(24, values: values), color: "#666666"), toBe: [0.25, 0.08, 0.3, 0.8])
}

/// Half a pixel past one standard deviation of 6 from an edge, a Gaussian leaves 0.139.
@Test func blurSpreadsAlongTheChosenAxis() throws {
  let alphas = try Frame(layers: solid(effect(29, 20, 2, 0), width: 50, height: 50)).alphas((56, 25), (25, 52))
  #expect(abs(alphas[0] - 0.139) < 0.015 && alphas[1] == 0)
}

@Test func shadowFallsClockwiseFromStraightUp() throws {
  try expect(solid(effect(25, [0, 0, 1], 102, 90, 20, 0, 0), width: 50), at: 65, 50, toBe: [0, 0, 1, 0.4])
  #expect(try Frame(layers: solid(effect(25, [0, 0, 1], 255, 180, 20, 0, 1))).alphas((50, 10), (50, 30)) == [0, 1])
}

@Test(arguments: [(1, [1.0, 1, 1]), (2, [0.6, 0, 0]), (3, [0.6, 0, 0])])
func strokeRunsAlongPartOfAMask(style: Int, expected: [Double]) throws {
  let mask = #""masksProperties":[{"mode":"n","pt":\#(polyline([[0, 50], [100, 50]]))}],"#
  let frame = try Frame(layers: solid(mask + effect(22, 1, 0, 0, [0, 1, 0], 5, 1, 0.6, 0, 50, 15, style)))
  #expect(frame.alphas((25, 54), (25, 56), (60, 50)) == expected)
  #expect(frame.pixels[25, 50].green == [0.6, 1, 0][style - 1])
}

@Test(arguments: [(4, 0, [1.0, 0]), (4, 1, [0, 1]), (1, 0, [0.2, 0]), (3, 0, [0.6, 0])])
func setMatteTakesAChannelOfAHiddenLayer(channel: Int, isInverted: Int, expected: [Double]) throws {
  let source = solid(#""ind":7,"hd":true,"ks":{"p":{"k":[50,0]}},"#, color: "#336699")
  #expect(try Frame(layers: solid(effect(28, 7, channel, isInverted)), source).alphas((75, 50), (25, 50)) == expected)
}

@Test func layerCanBeItsOwnSetMatte() throws {
  #expect(try Frame(layers: solid(#""ind":1,"# + effect(28, 1, 5, 0))).alphas((50, 50)) == [0.3])
}

@Test func controlsAndDisabledEffectsAreSilent() throws {
  let effects = #""ef":[{"ty":5,"mn":"ADBE Slider Control"},{"ty":5,"nm":"Speed"},{"ty":30,"en":0}],"#
  #expect(try load(file(solid(effects))).diagnostics.isEmpty)
}
