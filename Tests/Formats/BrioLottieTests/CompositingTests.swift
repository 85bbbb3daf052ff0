import BrioPicture
import Testing

/// A band of the full height.
private func mask(_ mode: String, from left: Int, to right: Int, _ members: String = "") -> String {
  #"{\#(members)"mode":"\#(mode)","pt":\#(polyline([[left, 0], [right, 0], [right, 100], [left, 100]], closed: true))}"#
}

/// At x = 10, 30, 50 and 70.
private func coverage(_ masks: String...) throws -> [Double] {
  try Frame(layers: solid(#""masksProperties":[\#(masks.joined(separator: ","))],"#))
    .alphas((10, 50), (30, 50), (50, 50), (70, 50))
}

@Test func maskOfModeNoneIsIgnored() throws {
  #expect(try coverage(mask("n", from: 0, to: 20)) == [1, 1, 1, 1])
  #expect(try coverage(mask("n", from: 0, to: 20), mask("s", from: 20, to: 40)) == [1, 0, 1, 1])
}

@Test(arguments: [("a", [1.0, 1, 1, 0]), ("s", [1, 0, 0, 0]), ("i", [0, 1, 0, 0]), ("f", [1, 0, 1, 0])])
func secondMaskCombinesByItsMode(mode: String, expected: [Double]) throws {
  #expect(try coverage(mask("a", from: 0, to: 40), mask(mode, from: 20, to: 60)) == expected)
}

@Test func maskIsInvertedBeforeItsOpacityApplies() throws {
  #expect(try coverage(mask("a", from: 0, to: 40, #""inv":true,"o":{"k":40},"#)) == [0, 0, 0.4, 0.4])
  #expect(try coverage(mask("s", from: 0, to: 40, #""inv":true,"o":{"k":40},"#)) == [1, 1, 0.6, 0.6])
}

@Test(arguments: [(1, [1.0, 0]), (2, [0, 1]), (3, [0.4, 0]), (4, [0.6, 1])])
func layerInFrontIsTheMatte(mode: Int, expected: [Double]) throws {
  let frame = try Frame(layers: solid(#""td":1,"#, color: "#666666", width: 50), solid(#""tt":\#(mode),"#))
  #expect(frame.alphas((25, 50), (75, 50)) == expected)
}

@Test func matteChosenByIndexNeedNotBeAdjacent() throws {
  let frame = try Frame(
    layers: solid(#""ind":1,"td":1,"#, width: 20), solid(#""ind":2,"tt":1,"tp":4,"#), #"{"ty":3,"ind":3}"#,
    solid(#""ind":4,"td":1,"#, height: 20))
  #expect(frame.alphas((50, 10), (10, 50)) == [1, 0])
}

@Test func matteThatIsNotShowingIsEmpty() throws {
  let alphas = try [1, 2].map { try Frame(layers: solid(#""td":1,"ip":5,"#), solid(#""tt":\#($0),"#)).alphas((5, 5)) }
  #expect(alphas == [[0], [1]])
}

@Test func layerWithoutAnIndexIsDrawnAndIsNobodysParent() throws {
  let frame = try Frame(
    layers: solid(#""ks":{"p":{"k":[50,50]}},"#), solid(#""parent":0,"#), #"{"ty":3,"ind":0,"ks":{"p":{"k":[7,9]}}}"#)
  #expect(frame.starts == [[7, 9], [50, 50]])
}

@Test func childTakesItsParentsTransformButNotItsOpacityOrTiming() throws {
  let parent =
    #"{"ty":3,"ind":1,"ip":50,"ks":{"a":{"k":[5,0]},"p":{"k":[50,50]},"s":{"k":[200,200]},"r":{"k":90},"o":{"k":0}}}"#
  let frame = try Frame(layers: parent, solid(#""parent":1,"ks":{"p":{"k":[15,0]}},"#))
  #expect(frame.starts == [[50, 70]])
  #expect(frame.drawings[0].opacity == 1)
}

@Test func skewLeansTheTopToTheRight() throws {
  let frame = try Frame(layers: solid(#""ks":{"p":{"k":[50,0]},"sk":{"k":45}},"#, width: 10, height: 10))
  #expect(frame.vertices == [[[50, 0], [60, 0], [50, 10], [40, 10]]])
}

@Test func tiltsOfParentAndChildAddUpInSpace() throws {
  let frame = try Frame(
    layers: #"{"ty":3,"ind":1,"ddd":1,"ks":{"ry":{"k":20}}}"#, solid(#""parent":1,"ddd":1,"ks":{"ry":{"k":40}},"#))
  #expect(frame.vertices[0][1] == [50, 0])
}

@Test func layerBlendsWithThoseBehindIt() throws {
  let frame = try Frame(layers: solid(#""bm":1,"#, color: "#ffff00"), solid(color: "#00ffff"))
  #expect(frame.pixels[50, 50] == RGBA(red: 0, green: 1, blue: 0))
  #expect(!frame.picture.blendsWithBackdrop)
}

@Test func precompositionIsClippedToItsSize() throws {
  let frame = try Frame(layers: #"{"ty":0,"refId":"a","w":30,"h":30}"#, assets: #"{"id":"a","layers":[\#(solid())]}"#)
  #expect(frame.alphas((29, 29), (30, 10)) == [1, 0])
}

@Test(arguments: [("l", [0.6, 0.6, 0.4, 0]), ("d", [0, 0.4, 0, 0])])
func lightenAndDarkenKeepTheGreaterAndTheLesserOpacity(mode: String, expected: [Double]) throws {
  let first = mask("a", from: 0, to: 40, #""o":{"k":60},"#)
  #expect(try coverage(first, mask(mode, from: 20, to: 60, #""o":{"k":40},"#)) == expected)
}

@Test func otherModesWorkBesideLighten() throws {
  let masks = [
    mask("l", from: 0, to: 60), mask("s", from: 20, to: 40), mask("f", from: 0, to: 40), mask("i", from: 0, to: 40),
  ]
  #expect(try coverage(masks.joined(separator: ",")) == [0, 1, 0, 0])
}

@Test func expansionMovesAMasksEdge() throws {
  #expect(try coverage(mask("a", from: 20, to: 40, #""x":{"k":12},"#)) == [1, 1, 1, 0])
  #expect(try coverage(mask("a", from: 0, to: 60, #""x":{"k":-12},"#)) == [0, 1, 0, 0])
}

/// The standard deviation is 6, and the pixels' centres are 0.5 and 6.5 outside.
@Test(arguments: [false, true]) func featherSoftensBothSidesOfTheEdge(isInverted: Bool) throws {
  let soft = mask("a", from: 0, to: 50, #""f":{"k":[20,0]},"inv":\#(isInverted),"#)
  let alphas = try Frame(layers: solid(#""masksProperties":[\#(soft)],"#)).alphas((50, 1), (56, 1), (90, 1))
  #expect(zip(alphas, [0.467, 0.139, 0]).allSatisfy { abs($0 - (isInverted ? 1 - $1 : $1)) < 0.02 }, "\(alphas)")
}

@Test func lumaMatteWeighsColourAndAlpha() throws {
  let matte = solid(#""td":1,"ks":{"o":{"k":50}},"#, color: "#00ff00")
  #expect(try Frame(layers: matte, solid(#""tt":3,"#)).alphas((50, 50)) == [0.36])
}
