import Brio
import Foundation

extension Settings {
  /// The options that change no frame.
  private static let incidentalOptions: Set<String> = ["output", "shard", "threads", "limit", "strict", "quiet"]

  /// Stands for what is rendered, by the content of the files read so far and not by their paths or dates, which may
  /// differ from one machine to the next.
  func contentLabel() throws -> String {
    let trace: FileTrace = FileTrace.current ?? FileTrace()
    noteFolders(in: trace)
    var linked: Set<String> = Set(trace.inputs.keys.map(\.canonicalPath))
    func content(of path: String) throws -> String {
      linked.remove(path.canonicalPath)
      guard let file: FileReader = try? FileReader(path: path) else { return "" }
      var digest: Digest = Digest()
      try file.forEachChunk(in: 0..<file.size) { digest.add(bytes: $0) }
      return digest.description
    }
    var parts: [String: String] = ["": Main.version + (isGallery ? inputs[0] : "")]
    parts["input"] = try (isSwift ? SourceFile.search(inputs).files : inputs).map(content).joined(separator: " ")
    // Of an option that is given twice, the last counts.
    for (option, text) in givenValues where !Self.incidentalOptions.contains(option.name) {
      let pair: (key: String, value: String)? =
        option.valueName?.contains("=") == true ? try Value.assignment(text, like: "") : nil
      let value: String = pair?.value ?? text
      let isPath: Bool =
        ["FILE", "DIR"].contains(option.valueName) || trace.inputs[value] != nil
        || option.name == "tiles" && !value.contains("://")
      parts["--\(option.name) \(pair?.key ?? "")"] = try isPath ? content(of: value) : value
    }
    let links: [String] = try linked.sorted().map { try ($0.split(separator: "/").last ?? "", content(of: $0)) }
      .filter { !$1.isEmpty }.map { "\($0) \($1)" }
    return Digest(parts.sorted(by: <).flatMap { [$0, $1] } + links.sorted()).description
  }

  /// Notes what is read without the trace being told: fonts, and which files a folder of workouts holds.
  func noteFolders(in trace: FileTrace) {
    for folder in stage.fonts.folders + (isSharing ? inputs.filter { URL(argument: $0).isFolder } : []) {
      trace.noteReading(folder)
      for name in (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? [] {
        trace.noteReading(folder + "/" + name)
      }
    }
  }
}
