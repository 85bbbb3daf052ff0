import Testing

private let short = line([0, 0], [20, 0])
private let long = line([0, 10], [80, 10])

private func repeater(copies: String = "3", _ members: String = "", step: String = #""p":{"k":[20,0]}"#) -> String {
  #"{\#(members)"ty":"rp","c":{"k":\#(copies)},"tr":{\#(step)}}"#
}

@Test func simultaneousTrimCutsEachPathAlike() throws {
  let frame = try Frame(layers: shapeLayer(short, long, trim(10, 50), stroke))
  #expect(frame.vertices == [[[2, 0], [10, 0], [8, 10], [40, 10]]])
}

@Test func sequentialTrimRunsThroughThePathsInOrder() throws {
  let frame = try Frame(layers: shapeLayer(short, long, trim(10, 50, mode: 2), stroke))
  #expect(frame.vertices == [[[10, 0], [20, 0], [0, 10], [30, 10]]])
}

@Test func trimReachesTheStrokesOfInnerGroups() throws {
  #expect(try Frame(layers: shapeLayer(group(long, stroke), trim(50, 25))).vertices == [[[20, 10], [40, 10]]])
}

@Test func trimCrossesTheSeamOfAClosedPathInOnePiece() throws {
  let frame = try Frame(layers: shapeLayer(square(x: 50, y: 50, side: 20), trim(0, 25, offset: -45), stroke))
  #expect(frame.vertices == [[[50, 40], [60, 40], [60, 50]]])
}

@Test func repeaterInsideAGroupStepsInTheGroupsCoordinatesAndLeavesItsSiblings() throws {
  let repeated = group(short, stroke, repeater(), #"{"ty":"tr","p":{"k":[5,50]},"s":{"k":[50,50]}}"#)
  #expect(
    try Frame(layers: shapeLayer(group(long, stroke), repeated)).starts == [[25, 50], [15, 50], [5, 50], [0, 10]])
}

@Test func styleAfterARepeaterPaintsAllCopiesAtOnce() throws {
  let frame = try Frame(layers: shapeLayer(line([0, 0], [5, 0]), repeater(copies: "2"), stroke))
  #expect(frame.vertices == [[[0, 0], [5, 0], [20, 0], [25, 0]]])
}

@Test func repeaterCompoundsScaleAndSpreadsOpacity() throws {
  let step = #""s":{"k":[200,200]},"so":{"k":100},"eo":{"k":50}"#
  let frame = try Frame(layers: shapeLayer(long, stroke, repeater(#""m":2,"o":{"k":1},"#, step: step)))
  #expect(frame.starts == [[0, 20], [0, 40], [0, 80]])
  #expect(frame.drawings.map(\.opacity) == [1, 0.75, 0.5])
}

@Test func sequentialTrimCountsOnlyTheCopiesThatExist() throws {
  let growing = repeater(copies: #"[{"t":0,"s":[2]},{"t":10,"s":[8]}]"#, step: #""p":{"k":[0,10]}"#)
  let frame = try Frame(layers: shapeLayer(short, growing, trim(0, 75, mode: 2), stroke))
  #expect(frame.vertices == [[[0, 0], [20, 0], [0, 10], [10, 10]]])
}
