import Brio
import Fixtures
import Testing

private func page(_ body: String) throws -> SVGDocument {
  try SVGDocument(
    data: Data(#"<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="1000">\#(body)</svg>"#.utf8))
}

/// Each result is 4 MB, and all are needed at the end.
@Test func surfacesThatAreHeldAtOnceCountTowardsMemory() async throws {
  let results = (0..<20).map { #"<feOffset in="SourceGraphic" dx="\#($0)" result="r\#($0)"/>"# }.joined()
  let merge = (0..<20).map { #"<feMergeNode in="r\#($0)"/>"# }.joined()
  let drawing = try page(
    #"<filter id="f">\#(results)<feMerge>\#(merge)</feMerge></filter><circle cx="500" cy="500" r="500" filter="url(#f)"/>"#
  )
  var options = RenderOptions()
  #expect(try await drawing.bitmap(options: options)[500, 500] == .black)
  options.limits.memoryBytes = 4 << 20
  let error = await #expect(throws: BrioError.self) { try await drawing.bitmap(options: options) }
  #expect(error?.message.contains("Limits.memoryBytes") == true)
}

/// Decoded together, they would take 2.5 GB.
@Test func imageSequenceIsDecodedAFrameAtATime() async throws {
  let folder = try Folder()
  for color in ["red", "blue"] { try folder.run("convert -size 1920x1080 xc:\(color) \(color).png") }
  let assets = (0..<300).map { #"{"id":"\#($0)","w":1920,"h":1080,"u":"","p":"\#($0 < 299 ? "red" : "blue").png"}"# }
  let layers = (0..<300).map { #"{"ty":2,"refId":"\#($0)","ip":\#($0),"op":\#($0 + 1)}"# }
  let file = try folder.add(
    "a.json",
    """
    {"w":1920,"h":1080,"fr":30,"ip":0,"op":300,"assets":[\(assets.joined(separator: ","))],
     "layers":[\(layers.joined(separator: ","))]}
    """)
  var options = RenderOptions()
  (options.frames, options.limits.memoryBytes) = (.frame(299), 100 << 20)
  #expect(try await LottieAnimation(contentsOf: file).bitmap(options: options)[9, 9] == RGBA(red: 0, green: 0, blue: 1))
}

@Test func mapWithFiveThousandLabelsIsDrawn() async throws {
  let labels = (0..<5000).map {
    #"<text x="\#($0 % 10 * 100)" y="\#($0 / 5)" font-size="9">Upper Market Street \#($0)</text>"#
  }
  let map = try await page(labels.joined()).bitmap()
  #expect((0..<100).contains { map[900 + $0, 990].alpha > 0.5 })
}

@MainActor @Test func drawingAmongTheAssetsOfASceneIsHeldToTheLimits() async throws {
  let folder = try Folder()
  let coats = String(repeating: #"<rect width="500" height="500" fill-opacity="0.1"/>"#, count: 2000)
  try folder.add("logo.svg", #"<svg xmlns="http://www.w3.org/2000/svg" width="500" height="500">\#(coats)</svg>"#)
  var (settings, options) = (StageSettings(), RenderOptions())
  (settings.assets, options.limits.overdraw) = (folder.url, 100)
  let stage = Stage(settings: settings) { Image("logo") }
  let error = await #expect(throws: BrioError.self) { try await stage.bitmap(options: options) }
  #expect(error?.kind == .limitExceeded)
}
