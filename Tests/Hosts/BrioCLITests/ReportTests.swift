import Fixtures
import Foundation
import Testing

private func numbers(in outcome: Program.Outcome) throws -> [String: Double] {
  let object = try JSONSerialization.jsonObject(with: Data(outcome.bytes)) as? [String: Any]
  return (object ?? [:]).compactMapValues { ($0 as? NSNumber)?.doubleValue }
}

@Test func infoDescribesTheAnimation() throws {
  let workspace = try Workspace()
  let facts = try numbers(in: workspace.brio("info in.json --json"))
  #expect(facts == ["width": 64, "height": 32, "fps": 30, "frames": 12, "duration": 0.4, "layers": 1])
  #expect(try workspace.brio("info in.json").output.contains("0.4 s, 12 frames at 30 a second"))
}

@Test func infoKeepsAFilesControlCharactersFromTheTerminal() throws {
  let workspace = try Workspace()
  try workspace.folder.add("in.json", slidingSquare().replacing("Slide", with: #"a\u001b[2Jb"#))
  #expect(try workspace.brio("info in.json").output.contains("a?[2Jb"))
}

@Test func shuffledBenchDrawsTheSameFramesInAnotherOrder() throws {
  let workspace = try Workspace()
  let report = try numbers(in: workspace.brio("bench in.json --json --shuffle -o last.png"))
  #expect(try report["frames"] == 12 && #require(report["p95_ms"]) <= #require(report["render_ms"]))
  try workspace.brio("render in.json -o f%d.png")
  let frames = try (0..<12).map { try Data(contentsOf: workspace.folder["f\($0).png"]) }
  #expect(try frames.dropLast().contains(Data(contentsOf: workspace.folder["last.png"])))
}

@Test func benchDrawsWhatRenderWrites() throws {
  let workspace = try Workspace()
  let report = try numbers(
    in: workspace.brio("bench in.json --json --threads 1 --frames 2..<7 --scale 1.7 -o last.png"))
  #expect(report.keys.sorted() == ["frames", "load_ms", "p95_ms", "reload_ms", "render_ms"])
  #expect(report["frames"] == 5)
  try workspace.brio("render in.json --frame 6 --scale 1.7 -o six.png")
  #expect(try Data(contentsOf: workspace.folder["last.png"]) == Data(contentsOf: workspace.folder["six.png"]))
}
