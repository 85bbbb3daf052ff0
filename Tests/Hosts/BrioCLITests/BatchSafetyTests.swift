import Fixtures
import Foundation
import Testing

@Suite struct BatchSafetyTests {
  /// Whether the reader comes first or last, and whatever the file is called.
  @Test(
    arguments: [
      #"{"input": "a.svg", "output": "b.png"}"#, #"{"input": "plan.gpx", "photo": "./logo.png", "output": "b.png"}"#,
      #"{"input": "a.swift", "size": "4x4", "output": "b.png"}"#,
    ], [false, true])
  func fileThatAJobReadsIsNeverReplaced(reader: String, isLast: Bool) throws {
    let scene = try SceneWorkspace([
      "a.svg": badge, "a.swift": sceneFile(#"Image("logo")"#),
      "plan.gpx": "<gpx><rte><rtept lat='1' lon='1'/><rtept lat='2' lon='1'/></rte></gpx>",
    ])
    try scene.brio("render in.json --frame 3 -o logo.png")
    let logo = try scene.workspace.bytes("logo.png")
    let writer = #"{"input": "in.json", "output": "logo.png"}"#
    for _ in 0..<2 {
      let summary = try scene.workspace.batch(isLast ? [writer, reader] : [reader, writer], launcher: scene.launcher)
      #expect(summary.failures.map(\.line) == [isLast ? 1 : 2])
      #expect(try scene.workspace.bytes("logo.png") == logo)
    }
  }

  @Test(arguments: [
    #"{"input": "a.svg", "output": "b.png", "size": "wide"}"#, #"{"input": "a.svg", "output": "b.png",}"#,
    #"{"input": "a.svg"}"#, #"{"input": "none.svg", "output": "b.png", "set": {"logo.href": "logo.png"}}"#,
  ])
  func fileThatAJobWithAMistakeWouldReadIsNeverReplaced(reader: String) throws {
    let workspace = try Workspace()
    try workspace.folder.add("a.svg", badge)
    try workspace.brio("render in.json --frame 3 -o logo.png")
    let logo = try workspace.bytes("logo.png")
    #expect(try workspace.batch([#"{"input": "in.json", "output": "logo.png"}"#, reader]).counts == [0, 0, 2])
    #expect(try workspace.bytes("logo.png") == logo)
  }

  @Test func shardNeverReplacesAFileThatAnotherShardReads() throws {
    let workspace = try Workspace()
    try workspace.folder.add("a.svg", badge)
    try workspace.brio("render in.json --frame 3 -o logo.png")
    let logo = try workspace.bytes("logo.png")
    let lines = [#"{"input": "in.json", "output": "logo.png"}"#, #"{"input": "a.svg", "output": "b.png"}"#]
    #expect(try workspace.batch(lines, options: "--shard 0/2").counts == [0, 0, 1])
    #expect(try workspace.bytes("logo.png") == logo)
  }

  @Test func jobThatIsKilledTakesNoOtherWithIt() async throws {
    let workspace = try Workspace()
    let endless = #"{"input": "in.json", "output": "long.gif", "duration": 900000}"#
    try workspace.folder.add("jobs.jsonl", ([endless] + stills(3)).joined(separator: "\n"))
    let program = try workspace.start(["batch", "jobs.jsonl", "--threads", "1", "--json"])
    let worker = try await workspace.busyWorker()
    try #require(worker != program.id)
    kill(worker, SIGKILL)
    let summary = try JSONDecoder().decode(BatchSummary.self, from: Data(program.wait().bytes))
    #expect(summary.counts == [3, 0, 1] && summary.failures[0].error.contains("was killed"))
    #expect(workspace.folder.names.filter { $0.hasPrefix(".") } == [".jobs.jsonl.finished"])
  }

  @Test func workerEndsWithABatchThatIsKilled() async throws {
    let workspace = try Workspace()
    try workspace.folder.add("jobs.jsonl", #"{"input": "in.json", "output": "long.gif", "duration": 900000}"#)
    let program = try workspace.start(["batch", "jobs.jsonl", "--threads", "1"])
    let worker = try await workspace.busyWorker()
    // A thread of the task pool ends after five idle seconds.
    try await Task.sleep(for: .seconds(7))
    kill(program.id, SIGKILL)
    do {
      try await eventually("the worker ends") {
        (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\(worker)/exe")) == nil
      }
    } catch {
      kill(worker, SIGKILL)
      throw error
    }
    #expect(try program.wait().status == -SIGKILL)
  }

  @Test(arguments: [
    "render in.json --audio none.wav -o out.mp4", "render in.json --fonts none -o out.png",
    "render in.json --assets none -o out.png", "render gallery:aurora --script none.txt -o out.png",
    "render a.svg --set logo.href=none.png -o out.png", "share plan.gpx --photo none.jpg -o out.png",
    "share plan.gpx --map --tiles none -o out.png", "render a.swift --set picture=none -o out.png",
    "render b.swift --set font=none -o out.png",
  ])
  func missingFileThatTheUserNamedIsAnError(line: String) throws {
    let scene = try SceneWorkspace([
      "a.svg": #"<svg xmlns="http://www.w3.org/2000/svg"><image id="logo" width="4" height="4"/></svg>"#,
      "a.swift": sceneFile(state: #"@Parameter("picture") var picture = "logo""#, "Image(picture)"),
      "b.swift": sceneFile(
        state: #"@Parameter("font") var font = "Inter""#, #"Text("a").font(.custom(font, size: 9))"#),
      "plan.gpx": "<gpx><rte><rtept lat='1' lon='1'/><rtept lat='2' lon='1'/></rte></gpx>",
    ])
    let outcome = try scene.brio(line)
    #expect(outcome.status == 1 && outcome.errors.contains("none"), "\(outcome.errors)")
    #expect(!scene.folder.names.contains { $0.hasPrefix("out") })
  }
}
