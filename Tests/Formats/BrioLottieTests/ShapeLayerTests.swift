import BrioPicture
import Testing

@Test func keysMayComeInAnyOrder() throws {
  let json = """
    {"layers":[{"shapes":[{"s":{"k":[20,10]},"p":{"k":[50,50],"a":0},"ty":"rc"},{"c":{"k":[0,1,0]},"ty":"fl"}],
     "ks":{"p":{"y":{"k":5},"x":{"k":[{"s":[0],"t":0},{"s":[10],"t":10}],"a":1},"s":true}},"ty":4}],
     "op":10,"ip":0,"h":100,"w":100,"fr":10,"v":"5.7.0"}
    """
  #expect(try Frame(load(json), at: 5).vertices == [[[65, 50], [65, 60], [45, 60], [45, 50]]])
}

@Test(arguments: [(1, 70.0), (3, 30.0)])
func ellipseStartsAtTheTopAndFollowsItsDirection(direction: Int, x: Double) throws {
  let ellipse = #"{"ty":"el","d":\#(direction),"p":{"k":[50,50]},"s":{"k":[40,40]}}"#
  #expect(try Frame(layers: shapeLayer(ellipse, trim(0, 25), stroke)).vertices[0].prefix(2) == [[50, 30], [x, 50]])
}

@Test func reversedPathCutsAHole() throws {
  let frame = try Frame(layers: shapeLayer(square(x: 50, y: 50, side: 40), square(x: 50, y: 50, #""d":3,"#), fill))
  #expect(frame.alphas((35, 35), (50, 50)) == [1, 0])
}

@Test func hiddenItemsHaveNoEffect() throws {
  let hiddenTrim = #"{"ty":"tm","hd":true,"s":{"k":0},"e":{"k":0}}"#
  let hiddenFill = #"{"ty":"fl","hd":true,"c":{"k":[0,0,1]}}"#
  let frame = try Frame(
    layers: shapeLayer(square(x: 10, y: 10, #""hd":true,"#), square(x: 50, y: 50), hiddenTrim, hiddenFill, fill))
  #expect(frame.vertices == [[[55, 45], [55, 55], [45, 55], [45, 45]]])
}

@Test func stylePaintsOnlyThePathsBeforeItIncludingInnerGroups() throws {
  let moved = group(line([0, 0], [10, 0]), #"{"ty":"tr","p":{"k":[5,5]},"s":{"k":[200,200]},"o":{"k":0}}"#)
  #expect(try Frame(layers: shapeLayer(moved, stroke, line([0, 50], [10, 50]))).vertices == [[[5, 5], [25, 5]]])
}

@Test func groupOpacityAppliesToTheGroupAsAWhole() throws {
  let frame = try Frame(layers: shapeLayer(group(square(x: 50, y: 50), fill, fill, #"{"ty":"tr","o":{"k":40}}"#)))
  #expect(frame.alphas((50, 50)) == [0.4])
}

@Test func starAlternatesItsRadiiFromTheTop() throws {
  let star = #"{"ty":"sr","sy":1,"p":{"k":[50,50]},"pt":{"k":2},"or":{"k":30},"ir":{"k":10}}"#
  #expect(try Frame(layers: shapeLayer(star, fill)).vertices == [[[50, 20], [60, 50], [50, 80], [40, 50]]])
}

@Test func roundedCornersTakeAtMostHalfASideAndLeaveTheEnds() throws {
  let frame = try Frame(layers: shapeLayer(line([0, 0], [40, 0], [40, 10]), #"{"ty":"rd","r":{"k":8}}"#, stroke))
  #expect(frame.vertices == [[[0, 0], [32, 0], [40, 5], [40, 10]]])
}

@Test func dashesAndTheirOffsetReachThePen() throws {
  let dashed = """
    {"ty":"st","c":{"k":[1,0,0]},"w":{"k":4},"lc":1,
     "d":[{"n":"d","v":{"k":10}},{"n":"g","v":{"k":20}},{"n":"o","v":{"k":5}}]}
    """
  let frame = try Frame(layers: shapeLayer(line([0, 50], [100, 50]), dashed))
  #expect(frame.alphas((4, 50), (5, 50), (24, 50), (25, 50), (34, 50), (35, 50)) == [1, 0, 0, 1, 1, 0])
}

@Test func colourAndOpacityStopsMayLieAtDifferentOffsets() throws {
  let gradient = """
    {"ty":"gf","t":1,"s":{"k":[0,0]},"e":{"k":[100,0]},
     "g":{"p":3,"k":{"k":[0,1,0,0, 0.5,0,1,0, 1,0,0,1, 0.25,1, 0.75,0]}}}
    """
  guard case .gradient(let paint) = try Frame(layers: shapeLayer(square(x: 50, y: 50), gradient)).drawings[0].paint
  else {
    Issue.record("The paint is not a gradient.")
    return
  }
  let expected: [[Double]] = [
    [0, 1, 0, 0, 1], [0.25, 0.5, 0.5, 0, 1], [0.5, 0, 1, 0, 0.5], [0.75, 0, 0.5, 0.5, 0], [1, 0, 0, 1, 0],
  ]
  #expect(paint.stops.map { [$0.offset, $0.color.red, $0.color.green, $0.color.blue, $0.color.alpha] } == expected)
}

@Test func oldestExportersWriteColoursUpTo255() throws {
  let layer = shapeLayer(square(x: 50, y: 50), #"{"ty":"fl","c":{"k":[255,51,0,255]}}"#)
  #expect(try Frame(load(file(layer, version: "4.0.0"))).pixels[50, 50] == RGBA(red: 1, green: 0.2, blue: 0))
}

@Test(arguments: [(false, Point(11, 12)), (true, Point(1, 2))])
func handlesAreAbsoluteInALayerMarkedCompleted(isCompleted: Bool, handle: Point) throws {
  let path = #"{"ty":"sh","ks":{"k":{"v":[[10,10],[50,10]],"o":[[1,2],[0,0]],"i":[[0,0],[0,0]]}}}"#
  let frame = try Frame(layers: #"{"ty":4,"completed":\#(isCompleted),"shapes":[\#(path),\#(stroke)]}"#)
  #expect(frame.drawings[0].outline.path.points[1] == handle)
}
