import Testing

private func merge(_ mode: Int) -> String { #"{"ty":"mm","mm":\#(mode)}"# }

@Test(arguments: [(2, [1.0, 1, 1]), (3, [1, 0, 0]), (4, [0, 1, 0]), (5, [1, 0, 1])])
func mergeCombinesPathsAndDropsTheirStyles(mode: Int, expected: [Double]) throws {
  let moved = group(square(x: 0, y: 50, side: 40), fill, #"{"ty":"tr","p":{"k":[60,0]}}"#)
  let frame = try Frame(layers: shapeLayer(square(x: 40, y: 50, side: 40), moved, merge(mode), fill))
  #expect(frame.alphas((30, 50), (50, 50), (70, 50)) == expected)
}

@Test func strokeFollowsTheMergedOutline() throws {
  let layer = shapeLayer(square(x: 40, y: 50, side: 40), square(x: 60, y: 50, side: 40), merge(2), stroke)
  #expect(try Frame(layers: layer).alphas((20, 50), (40, 50), (60, 50), (80, 50)) == [1, 0, 0, 1])
}

@Test func groupIsOneRegionOfAMerge() throws {
  let ring = group(square(x: 50, y: 50, side: 60), square(x: 50, y: 50, side: 20, #""d":3,"#))
  let frame = try Frame(layers: shapeLayer(ring, square(x: 90, y: 90), merge(2), fill))
  #expect(frame.alphas((30, 50), (50, 50), (90, 90)) == [1, 0, 1])
}

@Test(arguments: [(5, 15.0), (-4, 6)]) func offsetKeepsMitersAndTheStart(amount: Int, half: Double) throws {
  let offset = #"{"ty":"op","a":{"k":\#(amount)},"lj":1,"ml":{"k":4}}"#
  let vertices = try Frame(layers: shapeLayer(square(x: 0, y: 0, side: 20), offset, fill)).vertices[0]
  #expect(
    vertices.filter { abs($0[0]) == abs($0[1]) } == [[half, -half], [half, half], [-half, half], [-half, -half]])
  #expect(vertices[0][0] == half && vertices[0][1] < 0)
}

@Test func offsetShrinksHolesAndOutlinesOpenPaths() throws {
  let offset = #"{"ty":"op","a":{"k":5}}"#
  let ring = shapeLayer(square(x: 50, y: 50, side: 60), square(x: 50, y: 50, side: 20, #""d":3,"#), offset, fill)
  #expect(try Frame(layers: ring).alphas((14, 50), (16, 50), (44, 50), (46, 50)) == [0, 1, 1, 0])
  #expect(
    try Frame(layers: shapeLayer(line([0, 50], [90, 50]), offset, fill)).alphas((9, 46), (9, 54), (9, 56)) == [1, 1, 0])
}

/// Vertices move halfway in to 10 and handles out to 30, so a side's middle is at (10 + 3 × 30) / 4 = 25.
@Test func bloatPullsVerticesInAndPushesSidesOut() throws {
  let frame = try Frame(layers: shapeLayer(square(x: 50, y: 50, side: 40), #"{"ty":"pb","a":{"k":50}}"#, fill))
  #expect(frame.starts == [[60, 40]])
  #expect(frame.alphas((73, 50), (75, 50)) == [1, 0])
}

@Test func zigZagAlternatesAtEvenSteps() throws {
  let zigZag = #"{"ty":"zz","s":{"k":5},"r":{"k":2},"pt":{"k":1}}"#
  let frame = try Frame(layers: shapeLayer(line([0, 50], [90, 50]), zigZag, stroke))
  #expect(frame.vertices == [[[0, 55], [30, 45], [60, 55], [90, 45]]])
}

@Test func twistTurnsTheMiddleMost() throws {
  let twist = #"{"ty":"tw","a":{"k":180},"c":{"k":[50,50]}}"#
  let vertices = try Frame(layers: shapeLayer(line([50, 50], [90, 50]), twist, stroke)).vertices[0]
  #expect([vertices[0], vertices[8], vertices[16]] == [[50, 50], [50, 70], [90, 50]])
}

@Test func pathTooTangledToMergeIsNamed() throws {
  let scribble = (0..<5001).map { [$0 * 7919 % 10007, $0 * $0 % 10009] }
  let animation = try load(file(shapeLayer(#"{"ty":"sh","ks":\#(polyline(scribble))}"#, merge(2), fill)))
  #expect(Frame(animation).vertices[0].count == 5001)
  #expect(animation.diagnostics.map { $0.message.contains("cross too often") } == [true])
}

@Test func endlessRidgesAreRefused() {
  #expect(throws: (any Error).self) { try load(file(shapeLayer(square(x: 0, y: 0), #"{"ty":"zz","r":{"k":1e12}}"#))) }
}
