import Fixtures
import Foundation
import Testing

@Suite struct BatchTests {
  @Test func jobsWriteWhatTheirCommandsDo() throws {
    let workspace = try Workspace()
    try workspace.folder.add("a.svg", badge)
    try workspace.folder.add("plan", "<gpx><rte><rtept lat='1' lon='1'/><rtept lat='2' lon='1'/></rte></gpx>")
    let pairs = [
      (
        #""input": "in.json", "size": [32, 16], "fps": 12.5, "loops": null"#, "render in.json --size 32x16 --fps 12.5",
        "gif"
      ),
      (#""input": "in.json", "strict": true, "quiet": false"#, "render in.json", "mp4"),
      (#""input": "a.svg", "set": {"bar.fill": "red"}"#, "render a.svg --set bar.fill=red", "png"),
      (#""input": "a.svg""#, "render a.svg", "png"),
      (#""input": "plan", "title": "-x", "scale": 0.1"#, "share plan --title=-x --scale 0.1", "png"),
      (
        #""input": "gallery:goal-picker", "time": 1, "scale": 0.2"#, "render gallery:goal-picker --time 1 --scale 0.2",
        "png"
      ),
    ]
    #expect(
      try workspace.batch(pairs.enumerated().map { #"{\#($1.0), "output": "\#($0).\#($1.2)"}"# }).counts == [6, 0, 0])
    for (index, (_, line, ending)) in pairs.enumerated() {
      try workspace.brio("\(line) -o alone.\(ending)")
      #expect(try workspace.bytes("\(index).\(ending)") == workspace.bytes("alone.\(ending)"), "\(line)")
    }
    #expect(try DecodedFile(workspace.folder["2.png"])[4, 6] == [255, 0, 0, 255])
  }

  @Test func badJobsAreReportedByLineAndTheRestGoOn() throws {
    let workspace = try Workspace()
    let bad = [
      (#"{"input": "in.json" "output": "a.png"}"#, "column 21"), ("[]", "Expected an object"),
      (#"{"input": "in.json"}"#, #"no "output""#), (#"{"input": "none.json", "output": "b.png"}"#, "none.json: "),
      (#"{"input": "in.json", "output": "c.png", "scael": 2}"#, "'--scale'"),
      (#"{"input": "in.json", "output": "./0.png"}"#, "Line 1 already"),
      (#"{"input": "in.json", "output": "d.png", "frame": 1, "frame": 2}"#, "twice"),
      (#"{"input": "in.json", "output": "e.png", "seed": 9007199254740993}"#, "in quotes"),
      (#"{"input": "in.json", "output": "f.png\u0000.jpg"}"#, "null character"),
      (#"{"input": "in.json", "output": "g.png", "help": true}"#, "no option"),
    ]
    let summary = try workspace.batch([stills(2)[0], ""] + bad.map(\.0) + [stills(2)[1]])
    #expect(summary.rendered == 2 && summary.failures.map(\.line) == Array(3...12))
    for (failure, job) in zip(summary.failures, bad) { #expect(failure.error.contains(job.1), "\(failure.error)") }
    let outcome = try workspace.brio("batch jobs.jsonl")
    #expect(outcome.errors.contains("error: jobs.jsonl: line 5: The job has no"))
    #expect(outcome.output.hasSuffix("0 rendered, 2 skipped, 10 failed\n"))
  }

  @Test func jobsThatDependOnEachOtherOrMisuseAFlagFail() throws {
    let workspace = try Workspace()
    try workspace.folder.add("a.svg", badge)
    let summary = try workspace.batch([
      #"{"input": "in.json", "output": "logo.png"}"#, #"{"input": "in.json", "output": "f1.png"}"#,
      #"{"input": "a.svg", "output": "b.png"}"#, #"{"input": "in.json", "output": "a.svg"}"#,
      #"{"input": "in.json", "output": "f%d.png"}"#,
      #"{"input": "in.json", "output": "c.png", "marker": true, "scale": 2}"#,
      #"{"input": "in.json", "output": "d.png", "bogus": false}"#,
    ])
    let causes = ["Line 1 writes", "Line 3 already reads", "Line 2 writes", "not a flag", "not a flag"]
    #expect(
      summary.failures.map(\.line) == Array(3...7) && zip(summary.failures, causes).allSatisfy { $0.error.contains($1) }
    )
    #expect(try workspace.folder.text(of: "a.svg") == badge)
    #expect(try workspace.brio("batch a.svg").errors.contains("No line is a job"))
  }

  @Test(arguments: [String.Encoding.utf8, .utf16])
  func savedFileReadsLikeACleanOne(encoding: String.Encoding) throws {
    let workspace = try Workspace()
    let text = (encoding == .utf8 ? "\u{FEFF}" : "") + stills(3).joined(separator: " \r\n") + "\r\n\r\n"
    try #require(text.data(using: encoding)).write(to: workspace.folder["jobs.jsonl"])
    #expect(try workspace.batch().counts == [3, 0, 0])
  }

  @Test func rerunRendersOnlyWhatChanged() throws {
    let workspace = try Workspace()
    try workspace.folder.add("a.svg", badge)
    var lines = stills(3) + [#"{"input": "a.svg", "output": "a.png"}"#, #"{"input": "in.json", "output": "f%d.png"}"#]
    #expect(try workspace.batch(lines).counts == [5, 0, 0])
    #expect(try workspace.batch(lines.reversed()).counts == [0, 5, 0])
    lines[0] = lines[0].replacing("}", with: #", "scale": 2}"#)
    #expect(try workspace.batch(lines).counts == [1, 4, 0])
    try FileManager.default.removeItem(at: workspace.folder["f7.png"])
    try workspace.folder.add("1.png", "damaged")
    #expect(try workspace.batch().counts == [2, 3, 0])
    for frame in [0, 9] {
      try workspace.brio("render in.json --frame \(frame) -o logo.png")
      #expect(try workspace.batch().counts == [1, 4, 0])
    }
    try workspace.folder.add("in.json", slidingSquare(frames: 13))
    #expect(try workspace.batch().counts == [4, 1, 0])
    #expect(try workspace.batch(options: "--force").counts == [5, 0, 0])
  }

  @Test(arguments: [SIGKILL, SIGTERM])
  func rerunAfterAKillFinishesTheRest(signal: Int32) async throws {
    let workspace = try Workspace()
    let endless = #"{"input": "in.json", "output": "long.gif", "duration": 900000}"#
    try workspace.folder.add("jobs.jsonl", (stills(2) + [endless] + stills(4).suffix(2)).joined(separator: "\n"))
    let program = try workspace.start(["batch", "jobs.jsonl", "--threads", "1"])
    try await eventually("the long job starts") {
      workspace.folder.names.filter { $0.hasPrefix(".brio-") }.contains {
        (try? workspace.bytes($0 + "/0"))?.starts(with: "GIF".utf8) == true
      }
    }
    #expect(try workspace.brio("batch jobs.jsonl").errors.contains("being rendered already"))
    kill(program.id, signal)
    #expect(try program.wait().status == -signal)
    #expect(try workspace.batch(stills(4)).counts == [2, 2, 0])
    #expect(workspace.folder.names.filter { $0.hasPrefix(".") } == [".jobs.jsonl.finished"])
  }

  @Test func shardsShareOutTheJobsAndKnowOfEachOther() throws {
    let workspace = try Workspace()
    #expect(try workspace.batch(stills(7), options: "--shard 1/3").counts == [2, 0, 0])
    #expect(workspace.folder.names.filter { $0.hasSuffix(".png") } == ["1.png", "4.png"])
    #expect(try workspace.batch(options: "--shard 0/3").counts == [3, 0, 0])
    #expect(try workspace.batch().counts == [2, 5, 0])
  }

  @Test func templateWarnsOnceAndFailsOnlyStrictJobs() throws {
    let workspace = try Workspace()
    try workspace.folder.add("in.json", slidingSquare(extraLayer: unknownLayer))
    try workspace.folder.add("jobs.jsonl", stills(4).joined(separator: "\n"))
    #expect(try workspace.brio("batch jobs.jsonl").errors.ranges(of: "warning:").count == 1)
    #expect(try workspace.batch(options: "--strict").counts == [0, 0, 4])
  }

  @Test func sceneThatCrashesFailsOnlyItsOwnJob() throws {
    let source = """
      import SwiftUI
      struct Bar: View {
        @Parameter("level") var level = 0
        var body: some View { [Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 0, blue: 1)][level] }
      }
      #Preview { Bar() }
      """
    let scene = try SceneWorkspace(["a.swift": source, "b.swift": "import SwiftUI\n#Preview { Nothing() }"])
    let lines = [0, 2, 1].map {
      #"{"input": "a.swift", "output": "\#($0).png", "size": "4x4", "set": {"level": \#($0)}}"#
    }
    let summary = try scene.workspace.batch(
      lines + [#"{"input": "b.swift", "output": "b.png"}"#], launcher: scene.launcher)
    try #require(summary.failures.map(\.line) == [2, 4])
    #expect(summary.failures[0].error.contains("crashed") && summary.failures[1].error.contains("b.swift:2:"))
    #expect(try DecodedFile(scene.folder["1.png"])[1, 1] == [0, 0, 255, 255])
    try FileManager.default.removeItem(at: scene.folder["0.png"])
    #expect(try scene.workspace.batch([lines[0], lines[2]], launcher: scene.launcher).counts == [1, 1, 0])
  }

  @Test func outputNeverReplacesAnInput() throws {
    let workspace = try Workspace()
    try workspace.folder.add("a.svg", badge)
    try workspace.brio("render in.json -o logo.png")
    try FileManager.default.createSymbolicLink(atPath: workspace.folder["link.svg"].path, withDestinationPath: "a.svg")
    let logo = try workspace.bytes("logo.png")
    for output in ["a.svg", "link.svg", "logo.png"] {
      let outcome = try workspace.brio("render a.svg -o " + output)
      #expect(outcome.status == 1 && outcome.errors.contains("\(output): This is one of the inputs"))
    }
    #expect(try workspace.folder.text(of: "a.svg") == badge && workspace.bytes("logo.png") == logo)
  }
}
