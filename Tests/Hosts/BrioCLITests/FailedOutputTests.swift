import Fixtures
import Foundation
import Testing

struct FailedOutputTests {
  let workspace: Workspace
  var folder: Folder { workspace.folder }

  init() throws { workspace = try Workspace() }

  /// Checks that a run ends so, and leaves only the older file, untouched.
  func expectFailure(of older: String, status: Int32 = 1, saying text: String, run: () throws -> Program.Outcome) throws
  {
    try folder.add(older, "old")
    let outcome = try run()
    #expect(outcome.status == status)
    #expect(outcome.errors.contains(text))
    #expect(folder.names == [older, "in.json"])
    #expect(try folder.text(of: older) == "old")
  }

  @Test func onlyVideoNeedsFFmpeg() throws {
    let path = ["PATH=" + folder.url.path]
    try expectFailure(of: "a.mp4", saying: "apt install ffmpeg") {
      try workspace.brio("render in.json -o a.mp4", launcher: path)
    }
    for format in ["png", "jpg", "webp", "gif", "apng"] {
      #expect(try workspace.brio("render in.json -o a.\(format)", launcher: path).status == 0)
    }
  }

  @Test func ffmpegThatQuitsEarlyIsQuoted() throws {
    let programs = try Folder()
    try programs.add("script", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 3\n")
    // A file written here could still be open in a child that another test has just started, and would not run.
    try programs.run("install script ffmpeg")
    try expectFailure(of: "a.mp4", saying: "a.mp4: ffmpeg failed with status 3: Unknown encoder") {
      try workspace.brio("render in.json -o a.mp4 --scale 20", launcher: ["PATH=" + programs.url.path])
    }
  }

  @Test(arguments: ["a.png", "a.jpg", "a.webp", "a.gif", "a.apng", "a.mp4", "a.webm", "a.mov", "a-%d.png"])
  func outputThatDoesNotFitLeavesTheOlderFile(name: String) throws {
    try expectFailure(of: name.replacing("%d", with: "0"), saying: "\(name): The file is larger than") {
      try workspace.brio("render in.json -o \(name) --scale 12", launcher: ["prlimit", "--fsize=800"])
    }
  }

  @Test(arguments: [("a.mp4", SIGINT), ("a.gif", SIGTERM), ("a-%d.png", SIGINT)])
  func interruptionLeavesTheOlderFile(name: String, signal: Int32) throws {
    try expectFailure(of: name.replacing("%d", with: "0"), status: -signal, saying: "Interrupted") {
      let program = try workspace.start(["render", "in.json", "-o", name, "--duration", "100000"])
      for _ in 0..<6000 {
        if hasStartedWriting { break }
        usleep(10_000)
      }
      kill(program.id, signal)
      return try program.wait()
    }
  }

  @Test func missingFolderIsNamed() throws {
    let outcome = try workspace.brio("render in.json -o nowhere/a.png")
    #expect(outcome.status == 1)
    #expect(outcome.errors.contains("nowhere/a.png: Its folder does not exist"))
  }

  private var hasStartedWriting: Bool {
    folder.names.contains { (try? FileManager.default.contentsOfDirectory(atPath: folder[$0].path))?.isEmpty == false }
  }
}
