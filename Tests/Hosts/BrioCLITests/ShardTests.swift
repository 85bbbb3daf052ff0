import Fixtures
import Foundation
import Testing

/// With `count` parts of `in.json`, named `0.ENDING` and so on.
private func sharded(_ count: Int, ending: String = "mp4", options: String = "") throws -> Workspace {
  let workspace = try Workspace()
  try DecodedSound.write("0.5*sin(2*PI*(300+900*t)*t)", seconds: 0.25, to: workspace.folder["chirp.wav"])
  for index in 0..<count {
    let outcome = try workspace.brio("render in.json --shard \(index)/\(count) -o \(index).\(ending) \(options)")
    try #require(outcome.status == 0, "\(outcome.errors)")
  }
  return workspace
}

private func frameTimes(_ url: URL) throws -> [Double] {
  let query = ["-select_streams", "v", "-show_entries", "frame=pts_time", "-of", "default=nw=1:nk=1"]
  let text = try Program.output(of: ["ffprobe", "-v", "error", "file:" + url.path] + query)
  return text.split(separator: 10).compactMap { Double(String(decoding: $0, as: UTF8.self)) }
}

@Suite struct ShardTests {
  @Test(arguments: ["in.json --frames 1..<12", "gallery:goal-picker --fps 4 --duration 2 --scale 0.2"])
  func shardedFramesEqualUnshardedOnes(input: String) throws {
    let workspace = try Workspace()
    try workspace.brio("render \(input) -o whole-%02d.png")
    for index in 0..<3 { try workspace.brio("render \(input) -o split-%02d.png --shard \(index)/3") }
    let (whole, split) = (
      workspace.folder.names.filter { $0.hasPrefix("whole") }, workspace.folder.names.filter { $0.hasPrefix("split") }
    )
    #expect(whole.count >= 8 && whole.map { $0.suffix(6) } == split.map { $0.suffix(6) })
    for (a, b) in zip(whole, split) {
      #expect(try Data(contentsOf: workspace.folder[a]) == Data(contentsOf: workspace.folder[b]))
    }
  }

  /// Five shards of twelve frames have two or three each, and the last ones are silent.
  @Test(arguments: ["mp4", "webm", "mov"])
  func joinedVideoHasThePartsPicturesAndTheWholeSound(ending: String) throws {
    let options = "--audio chirp.wav --fps 29.97"
    let workspace = try sharded(5, ending: ending, options: options)
    try FileManager.default.moveItem(at: workspace.folder["3.\(ending)"], to: workspace.folder["it's #3.\(ending)"])
    let names = ["0", "1", "2", "it's #3", "4"].map { $0 + "." + ending }
    let outcome = try workspace.start(["join", "-o", "joined." + ending] + names.reversed()).wait()
    try #require(outcome.status == 0, "\(outcome.errors)")
    try workspace.brio("render in.json -o whole.\(ending) \(options)")
    let (joined, whole) = (workspace.folder["joined." + ending], workspace.folder["whole." + ending])

    #expect(try DecodedFile(joined).bytes == names.flatMap { try DecodedFile(workspace.folder[$0]).bytes })
    #expect(try DecodedFile(joined)[40, 24][3] == (ending == "mp4" ? 255 : 0))
    #expect(try DecodedFile(joined).facts["color_space"] == "bt709")
    #expect(try #require(try DecodedSound(joined)).left == DecodedSound(whole)?.left)
    let errors = try zip(frameTimes(joined), frameTimes(whole)).map { abs($0 - $1) }
    #expect(errors.count == 12 && errors.allSatisfy { $0 < (ending == "webm" ? 0.0011 : 1e-6) })
    #expect(try abs(DecodedFile(joined).duration - DecodedFile(whole).duration) < 0.002)
  }

  @Test func inputsAreComparedByContent() throws {
    let workspace = try sharded(2)
    try workspace.folder.add("copy.json", slidingSquare())
    try workspace.brio("render copy.json --shard 1/2 -o 1.mp4 --threads 1")
    #expect(try workspace.brio("join 0.mp4 1.mp4 -o out.mp4").status == 0)
    #expect(try DecodedSound(workspace.folder["out.mp4"]) == nil)
    try workspace.brio("render in.json --shard 0/2 -o 0.mp4 --background red --background blue")
    for (colors, status) in [("--background blue --background red", 1), ("--background blue", 0)] {
      try workspace.brio("render in.json --shard 1/2 -o 1.mp4 " + colors)
      #expect(try workspace.brio("join 0.mp4 1.mp4 -o out.mp4").status == status)
    }
  }

  @Test(
    arguments: [
      ("in.json --shard 1/3", "another number of shards"), ("in.json --shard 0/2", "This is shard 0, as "),
      ("in.json --shard 1/2 --background red", "does not belong"), ("other.json --shard 1/2", "does not belong"),
      ("in.json --shard 1/2 --audio chirp.wav", "does not belong"), ("in.json", "not rendered with --shard"),
    ])
  func strangePartIsRefused(line: String, message: String) throws {
    let workspace = try sharded(2)
    try workspace.folder.add("other.json", slidingSquare().replacing("#e04020", with: "#e04021"))
    try workspace.brio("render \(line) -o 1.mp4")
    let outcome = try workspace.brio("join 0.mp4 1.mp4 -o out.mp4")
    #expect(outcome.status == 1 && outcome.errors.contains("1.mp4: ") && outcome.errors.contains(message))
    #expect(!workspace.folder.names.contains("out.mp4"))
  }

  @Test func missingOrDamagedPartIsRefused() throws {
    let workspace = try sharded(3)
    #expect(try workspace.brio("join 1.mp4 -o out.mp4").errors.contains("Shards 0/3, 2/3 are missing"))
    #expect(try workspace.brio("join 0.mp4 1.mp4 2.mp4 -o out.webm").status == 2)
    #expect(try workspace.brio("join 0.mp4 1.mp4 2.mp4 -o 1.mp4").errors.contains("one of the inputs"))
    let part = try Data(contentsOf: workspace.folder["2.mp4"])
    try (part.prefix(900) + [~part[900]] + part.dropFirst(901)).write(to: workspace.folder["2.mp4"])
    #expect(try workspace.brio("join 0.mp4 1.mp4 2.mp4 -o out.mp4").errors.contains("2.mp4: The part is damaged"))
    for damaged in [
      part.dropLast(), part.dropFirst(9), part.suffix(24), part.prefix(900) + part.dropFirst(950), Data(),
    ] {
      try damaged.write(to: workspace.folder["2.mp4"])
      let outcome = try workspace.brio("join 0.mp4 1.mp4 2.mp4 -o out.mp4")
      #expect(outcome.status == 1 && outcome.errors.contains("2.mp4: "), "\(outcome.errors)")
    }
    #expect(workspace.folder.names == ["0.mp4", "1.mp4", "2.mp4", "chirp.wav", "in.json"])
  }

  @Test(
    arguments: [
      ("-o a.mp4 --shard 2/2", "0 to 1"), ("-o a.mp4 --shard 1", "such as 0/4"), ("-o a.mp4 --shard 0/0", "from 1"),
      ("-o a.mp4 --shard 0/13", "at most 12"), ("-o a.gif --shard 0/2", "numbered sequence"),
      ("-o a.png --shard 0/2", "numbered sequence"),
    ])
  func badShardIsBadUsage(options: String, message: String) throws {
    let outcome = try Workspace().brio("render in.json " + options)
    #expect(outcome.status == 2 && outcome.errors.contains(message), "\(outcome.errors)")
  }
}
