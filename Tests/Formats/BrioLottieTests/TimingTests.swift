import BrioLottie
import BrioPicture
import Testing

private func position(_ keyframes: String, at frame: Double) throws -> [Double] {
  try Frame(layers: solid(#""ks":{"p":{"k":[\#(keyframes)]}},"#), at: frame).starts[0]
}

private func precomposed(_ members: String, at frame: Double) throws -> [[Double]] {
  try Frame(layers: #"{\#(members)"ty":0,"refId":"a"}"#, assets: #"{"id":"a","layers":[\#(clock)]}"#, at: frame).starts
}

@Test(arguments: [(0.0, 0.0), (19.9, 0), (20, 10), (25, 20), (30, 30), (99, 30)])
func keyframesHoldAndClamp(frame: Double, x: Double) throws {
  #expect(try position(#"{"t":10,"s":[0,0],"h":1},{"t":20,"s":[10,0]},{"t":30,"s":[30,0]}"#, at: frame) == [x, 0])
}

@Test func oldKeyframesCarryTheirEndValue() throws {
  #expect(
    try [5, 20].map { try position(#"{"t":0,"s":[0,0],"e":[10,20]},{"t":10}"#, at: $0) } == [[5, 10], [10, 20]])
}

/// With x handles at thirds time equals the curve's parameter, and y handles of 0 give its cube.
@Test func eachComponentMayHaveItsOwnEasing() throws {
  let keys = """
    {"t":0,"s":[0,0],"o":{"x":[0,0.33333333],"y":[0,0]},"i":{"x":[1,0.66666667],"y":[1,0]}},{"t":10,"s":[80,80]}
    """
  #expect(try position(keys, at: 5) == [40, 10])
}

/// The middle of a symmetric cubic lies three quarters of the way out to its handles.
@Test func positionFollowsItsSpatialHandles() throws {
  #expect(try position(#"{"t":0,"s":[0,0],"to":[0,40],"ti":[0,40]},{"t":10,"s":[60,0]}"#, at: 5) == [30, 30])
}

@Test(arguments: [0.0, 15, 50])
func autoOrientedLayerFacesTheWayItTravels(frame: Double) throws {
  let layer = solid(#""ao":1,"ks":{"p":{"k":[{"t":10,"s":[50,0]},{"t":20,"s":[50,60]}]}},"#, width: 10)
  let corners = try Frame(layers: layer, at: frame).vertices[0]
  #expect(zip(corners[1], corners[0]).map(-) == [0, 10])
}

@Test func pathsMorphVertexByVertex() throws {
  let path = """
    {"ty":"sh","ks":{"k":[{"t":0,"s":[{"v":[[0,0],[10,0]]}]},{"t":10,"s":[{"v":[[0,20],[30,40]]}]}]}}
    """
  #expect(try Frame(layers: shapeLayer(path, stroke), at: 5).vertices == [[[0, 10], [20, 20]]])
}

@Test func layerShowsFromItsInPointUntilItsOutPoint() throws {
  #expect(
    try [9, 10, 19, 20].map { try Frame(layers: solid(#""ip":10,"op":20,"#), at: $0).drawings.count } == [0, 1, 1, 0])
}

@Test func precompositionIsShiftedThenStretched() throws {
  #expect(try precomposed(#""st":10,"sr":2,"#, at: 50) == [[20, 0]])
}

@Test func timeRemapWinsOverStretch() throws {
  let remap = #""tm":{"k":[{"t":0,"s":[0]},{"t":100,"s":[6]}]},"#
  #expect(try precomposed(remap + #""st":10,"sr":2,"#, at: 50) == [[30, 0]])
}

private let busyFile = file(
  #"{"ty":3,"ind":1,"ks":{"r":{"k":[{"t":5,"s":[0]},{"t":9,"s":[90],"h":1},{"t":30,"s":[10]}]}}}"#,
  #"{"ty":0,"refId":"a","parent":1,"st":70,"sr":-0.7,"ip":3}"#,
  #"{"ty":0,"refId":"a","tt":2,"tm":{"k":[{"t":20,"s":[4]},{"t":60,"s":[0]}]}}"#,
  assets: #"{"id":"a","layers":[\#(solid(#""ip":10,"op":20,"#)),"#
    + shapeLayer(
      group(square(x: 9, y: 9), #"{"ty":"tr","p":{"k":[{"t":2,"s":[0,0]},{"t":8,"s":[9,9]}]}}"#),
      #"{"ty":"rp","c":{"k":[{"t":12,"s":[1]},{"t":18,"s":[4]}]},"tr":{"p":{"k":[20,0]}}}"#,
      #"{"ty":"tm","m":2,"e":{"k":[{"t":25,"s":[40]},{"t":35,"s":[100]}]}}"#, stroke) + "]}")

@Test(arguments: [1, 37, 199])
func pictureDoesNotDependOnEarlierFrames(stride: Int) throws {
  let animation = try load(busyFile)
  let player = LottiePlayer(animation)
  for step in 0..<200 {
    let frame = Double(step * stride % 200) / 2
    #expect(player.picture(atFrame: frame).fingerprint == Frame(animation, at: frame).picture.fingerprint)
  }
}

@Test func outlineIsKeptWhileOnlyColourAndPlacementChange() throws {
  let fading = #"{"ty":"fl","c":{"k":[{"t":0,"s":[0,0,0]},{"t":9,"s":[1,1,1]}]}}"#
  let moving = #"{"ty":"tr","p":{"k":[{"t":0,"s":[0,0]},{"t":9,"s":[9,9]}]}}"#
  let player = LottiePlayer(try load(file(shapeLayer(group(square(x: 9, y: 9), fading, moving)))))
  let outlines = [1, 2].map { frame -> Outline? in
    guard case .layer(let root) = player.picture(atFrame: frame).items[0].content,
      case .drawing(let drawing) = root.content.items[0].content
    else { return nil }
    return drawing.outline
  }
  #expect(outlines[0] != nil && outlines[0] === outlines[1])
}

/// Halfway along a symmetric arch the heading is level, and at its start it is that of the handle.
@Test(arguments: [(0.0, [0.0, -10.0]), (5.0, [10.0, 0])])
func autoOrientFollowsACurvedRoute(frame: Double, side: [Double]) throws {
  let route = #"[{"t":0,"s":[20,80],"to":[0,-60],"ti":[0,-60]},{"t":10,"s":[80,80]}]"#
  let corners = try Frame(layers: solid(#""ao":1,"ks":{"p":{"k":\#(route)}},"#, width: 10), at: frame).vertices[0]
  #expect(zip(zip(corners[1], corners[0]).map(-), side).allSatisfy { abs($0 - $1) < 0.1 })
}
