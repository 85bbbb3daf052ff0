import Fixtures
import Foundation
import Testing

private let (rendered, skipped) = ([1, 0, 0], [0, 1, 0])

@Suite struct BatchRerunTests {
  @Test func contentCountsAndNotTheDate() throws {
    let workspace = try Workspace()
    #expect(try workspace.batch(stills(1)).counts == rendered)
    try workspace.folder.run("touch -d 2001-01-01 in.json 0.png")
    #expect(try workspace.batch().counts == skipped)
    try workspace.folder.add("in.json", slidingSquare().replacing("#e04020", with: "#0000ff"))
    try workspace.folder.run("touch -d 2001-01-01 in.json")
    #expect(try workspace.batch().counts == rendered)
  }

  @Test func fontThatIsAddedIsNoticed() throws {
    let workspace = try Workspace()
    try workspace.folder.run("mkdir type")
    #expect(try workspace.batch([#"{"input": "in.json", "fonts": "type", "output": "a.png"}"#]).counts == rendered)
    #expect(try workspace.batch().counts == skipped)
    let font = String(decoding: try workspace.folder.run("fc-match -f %{file} Quicksand"), as: UTF8.self)
    try workspace.folder.run("cp", font, "type")
    #expect(try workspace.batch().counts == rendered)
  }

  @Test func tileThatIsAddedOrChangedIsNoticed() throws {
    let scene = try SceneWorkspace([
      "plan.gpx": "<gpx><rte><rtept lat='1' lon='1'/><rtept lat='2' lon='1'/></rte></gpx>", "tiles/0/0/read.me": "",
    ])
    let job = #"{"input": "plan.gpx", "map": true, "tiles": "tiles", "scale": 0.1, "time": 0, "output": "a.png"}"#
    for color in ["red", "blue"] {
      try scene.folder.run("convert -size 256x256 xc:\(color) tiles/0/0/0.png")
      #expect(try scene.workspace.batch([job]).counts == rendered)
      #expect(try scene.workspace.batch().counts == skipped)
    }
  }

  @Test func whatASceneReadsOrMissesIsNoticed() throws {
    let body = #"""
      ((try? String(contentsOf: URL(filePath: "level.txt"), encoding: .utf8)) == "1" ? green : red).overlay(Image("logo"))
      """#
    let scene = try SceneWorkspace(["a.swift": sceneFile(body)])
    func batch() throws -> [Int] {
      try scene.workspace.batch(
        [#"{"input": "a.swift", "size": "400x400", "output": "a.png"}"#], launcher: scene.launcher
      )
      .counts
    }
    #expect(try [batch(), batch()] == [rendered, skipped])
    for level in ["0", "1"] {
      try scene.folder.add("level.txt", level)
      #expect(try [batch(), batch()] == [rendered, skipped])
    }
    #expect(try DecodedFile(scene.folder["a.png"])[1, 1] == Ink.green + [255])
    try scene.brio("render in.json -o logo@2x.png")
    #expect(try [batch(), batch()] == [rendered, skipped])
  }

  /// Version 1 has the same key for a job, and knows each file by its size and its date.
  @Test func recordOfVersionOneStillCounts() throws {
    let workspace = try Workspace()
    #expect(try workspace.batch(stills(1)).counts == rendered)
    let name = ".jobs.jsonl.finished/all"
    let key = try #require(workspace.folder.text(of: name).firstMatch(of: #/"job":"(\w+)"/#)).1
    try workspace.folder.run("touch -d @1000.000000005 in.json 0.png")
    let files = try ["in.json", "0.png"].map { #""\#($0)":"\#(try workspace.bytes($0).count) 1000 5""# }
    let journal = """
      {"version":1,"staging":".brio-a-1-"}
      {"job":"\(key)","files":{\(files.joined(separator: ","))}}

      """
    try workspace.folder.add(name, journal)
    #expect(try workspace.batch().counts == skipped)
    try workspace.folder.run("touch in.json")
    #expect(try workspace.batch().counts == skipped)
    try workspace.folder.add(name, journal)
    #expect(try workspace.batch().counts == rendered)
  }
}
