import Fixtures
import Foundation
import Testing

struct RenderCommandTests {
  let workspace: Workspace
  var folder: Folder { workspace.folder }

  init() throws { workspace = try Workspace() }

  @Test func mp4HasTheFramesDurationAndColoursOfThePNG() throws {
    let options = "--size 128x64 --scale=2 --background #1e90ff"
    #expect(try workspace.brio("render in.json -o a.mp4 --fps 30000/1001 --duration 2 \(options)").status == 0)
    #expect(try workspace.brio("render in.json -o a.png --frame 3 \(options)").status == 0)
    let (video, still) = try (DecodedFile(folder["a.mp4"]), DecodedFile(folder["a.png"]))
    #expect((video.width, video.height, video.frameCount) == (256, 128, 60))
    #expect(abs(video.duration - 2.002) < 0.001)
    #expect([still[80, 32], still[200, 100]] == [squareColor, [0x1E, 0x90, 0xFF, 255]])
    for (x, y) in [(80, 32), (200, 100)] { #expect(difference(video[x, y, frame: 3], still[x, y]) <= 3) }
  }

  @Test(arguments: [("black", [0, 0, 0, 255]), ("F80", [255, 136, 0, 255]), ("#ff000080", [255, 0, 0, 128])])
  func coloursAreReadAsInCSS(text: String, color: [Int]) throws {
    try workspace.brio("render in.json -o a.png --background \(text)")
    #expect(try DecodedFile(folder["a.png"])[63, 31] == color)
  }

  @Test(arguments: ["a b", "http:clip", "-dash", "ünï 動画", "~", "$(x);'\"#?", String(repeating: "n", count: 250)])
  func anyFileNameWorks(name: String) throws {
    try FileManager.default.moveItem(at: folder["in.json"], to: folder[name + ".json"])
    let outcome = try workspace.start(["render", "-o", name + ".mp4", "--", name + ".json"]).wait()
    #expect(outcome.errors == "")
    #expect(folder.names == [name + ".json", name + ".mp4"])
  }

  @Test func warningsGoToStandardErrorAndFailOnlyInStrictMode() throws {
    try folder.add("in.json", slidingSquare(extraLayer: unknownLayer))
    #expect(try workspace.brio("render in.json -o a.png --strict").status == 1)
    #expect(folder.names == ["in.json"])
    let outcome = try workspace.brio("render in.json -o a.png")
    #expect(outcome.status == 0)
    #expect(outcome.errors.hasPrefix("brio: warning: ") && outcome.errors.contains("in.json"))
    #expect(try workspace.brio("render in.json -o a.png --quiet").errors == "")
  }

  @Test(arguments: ["", "{\"v\": \"5", "[]", slidingSquare().replacing("\"w\": 64", with: "\"w\": 1e9")])
  func badInputEndsWithStatusOne(json: String) throws {
    try folder.add("in.json", json)
    let outcome = try workspace.brio("render in.json -o a.png")
    #expect(outcome.status == 1)
    #expect(outcome.errors.hasPrefix("brio: error: "))
    #expect(folder.names == ["in.json"])
  }
}
