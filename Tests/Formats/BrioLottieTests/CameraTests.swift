import Testing

/// At a distance of 100, at which a layer keeps its size.
private func camera(_ transform: String = #""p":{"k":[50,50,-100]}"#, _ members: String = "") -> String {
  #"{\#(members)"ty":13,"pe":{"k":100},"ks":{\#(transform)}}"#
}

/// A square of 40 around the middle of the picture.
private func card(z: Int, _ transform: String = "", color: String = "#ff0000") -> String {
  solid(
    #""ddd":1,"ks":{\#(transform)"a":{"k":[20,20,0]},"p":{"k":[50,50,\#(z)]}},"#, color: color, width: 40, height: 40)
}

@Test(arguments: [(0, 20), (100, 10), (-50, 40)]) func layersShrinkWithDistance(z: Int, half: Int) throws {
  #expect(try Frame(layers: camera(), card(z: z)).alphas((49 + half, 50), (50 + half, 50)) == [1, 0])
}

@Test func layerBehindTheCameraIsUnseenAndACameraThatIsOffDoesNothing() throws {
  #expect(try Frame(layers: camera(), card(z: -150)).alphas((50, 50)) == [0])
  #expect(try Frame(layers: camera(#""p":{"k":[50,50,-100]}"#, #""ip":5,"#), card(z: 100)).alphas((69, 50)) == [1])
}

/// At 60°, the right edge comes to x = 10, z = -17.3, and is seen at 12.1. The left edge is seen at -8.5.
@Test func turnedLayerIsForeshortened() throws {
  let frame = try Frame(layers: camera(), card(z: 0, #""ry":{"k":60},"#))
  #expect(frame.alphas((40, 50), (42, 50), (60, 50), (63, 50)) == [0, 1, 1, 0])
  #expect(frame.alphas((60, 71), (43, 69)) == [1, 0])
}

@Test(arguments: [[150, 50, -100], [50, -50, -100], [-20, 90, 60]]) func cameraLooksAtItsAnchor(position: [Int]) throws
{
  let frame = try Frame(layers: camera(#""p":{"k":\#(position)},"a":{"k":[50,50,0]}"#), card(z: 0))
  #expect(frame.alphas((50, 50), (20, 50), (50, 20), (80, 50), (50, 80)) == [1, 0, 0, 0, 0])
}

@Test func nearerLayerIsInFrontUnlessAFlatLayerPartsThem() throws {
  let (far, near) = (card(z: 50), card(z: 0, color: "#0000ff"))
  #expect(try Frame(layers: camera(), far, near).pixels[50, 50].blue == 1)
  #expect(try Frame(layers: camera(), far, solid(width: 1), near).pixels[50, 50].blue == 0)
  let slanted = camera(#""p":{"k":[150,50,-100]},"a":{"k":[50,50,0]}"#)
  #expect(try Frame(layers: slanted, card(z: 0), near).pixels[50, 50].blue == 0)
}
