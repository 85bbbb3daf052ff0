import Brio
import BrioTesting
import Testing

/// Gathers the pictures that have changed during a suite, and afterwards writes a page that shows them.
struct Review: SuiteTrait, TestScoping {
  static let isAccepting = ProcessInfo.processInfo.environment["BRIO_ACCEPT"] == "1"
  private static let folder = Reference.folder.appending(path: "../../.build/references").standardized
  private static let page = folder.appending(path: "index.html")

  static func pictures(of kind: Reference.Kind) -> URL { Reference.folder.appending(path: "Pictures/\(kind)") }

  /// A snapshot that fails leaves its files beside the stored one, so a copy is compared, outside the repository.
  @MainActor static func compare(_ stage: TestStage, with reference: Reference) throws {
    let (stored, copies) = (pictures(of: reference.kind), folder.appending(path: "\(reference.kind)"))
    try FileManager.default.createDirectory(at: copies, withIntermediateDirectories: true)
    let file = reference.name + ".png"
    if let old = try? Data(contentsOf: stored.appending(path: file)) { try old.write(to: copies.appending(path: file)) }
    // The kernels of two CPU tiers may round differently. A picture within this is not rewritten either.
    stage.snapshots = SnapshotOptions(folder: isAccepting ? stored : copies, levels: 2, isRecording: isAccepting)
    do {
      try stage.expectSnapshot(reference.name)
    } catch let failure as TestStage.Failure {
      // Its other lines are about the copy.
      Issue.record("\(failure.description.prefix { $0 != "\n" }) See \(page.path)")
    }
  }

  func provideScope(for test: Test, testCase: Test.Case?, performing run: @Sendable () async throws -> Void)
    async throws
  {
    try? FileManager.default.removeItem(at: Self.folder)
    try await run()
    let changed = Reference.all.filter { Self.has($0.path + ".actual.png") }
    guard !changed.isEmpty else { return }
    let html = """
      <!doctype html>
      <meta charset="utf-8">
      <title>Reference pictures</title>
      <style>
        body { font-family: sans-serif; background: #ddd }
        td { padding: 4px; text-align: center }
        img { zoom: 3; image-rendering: pixelated }
      </style>
      <p>Changed or new: \(changed.count) of \(Reference.all.count).
      If all are right, run <code>make references ACCEPT=1</code>.</p>
      <table>
      <tr><th>Scene<th>Old<th>New<th>Difference
      \(changed.map(Self.row).joined(separator: "\n"))
      </table>
      """
    try html.write(to: Self.page, atomically: true, encoding: .utf8)
  }

  private static func has(_ file: String) -> Bool {
    FileManager.default.fileExists(atPath: folder.appending(path: file).path)
  }

  private static func row(for reference: Reference) -> String {
    let cells = [".png", ".actual.png", ".difference.png"].map { reference.path + $0 }.map { file in
      has(file) ? "<td><img src=\"\(escaped(URL(filePath: "/" + file).path().dropFirst()))\">" : "<td>none"
    }
    return "<tr><th>" + escaped(reference.path) + cells.joined()
  }

  private static func escaped(_ text: some StringProtocol) -> String {
    text.unicodeScalars.map { "&<>\"".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
  }
}
