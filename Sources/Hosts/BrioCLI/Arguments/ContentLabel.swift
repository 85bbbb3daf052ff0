import Brio
import BrioSceneSource
import Foundation

extension Settings {
  /// The options that change no frame.
  private static let incidentalOptions: Set<String> = [
    "output", "shard", "threads", "limit", "strict", "quiet", "json", "format",
  ]

  /// Stands for what is rendered, by the content of the files read so far and not by their paths or dates, which may
  /// differ from one machine to the next.
  func contentLabel() throws -> String {
    let read = Set(FileTrace.process.files.readPaths + filesInFolders)
    var linked = Set(read.map(\.canonicalPath))
    func content(of path: String) throws -> String {
      linked.remove(path.canonicalPath)
      guard let file = try? FileReader(path: path) else { return "" }
      var digest = Digest()
      try file.forEachChunk(in: 0..<file.size) { digest.add(bytes: $0) }
      return digest.description
    }
    var parts: [String: String] = ["": CommandLineTool.version + (input?.name ?? "")]
    parts["input"] = try (input?.paths ?? []).map(content).joined(separator: " ")
    // Of an option that is given twice, the last counts.
    for (option, text) in givenValues where !Self.incidentalOptions.contains(option.name) {
      let pair =
        option.valueName?.contains("=") == true ? try Value.assignment(text, like: "") : nil
      let value = pair?.value ?? text
      let isPath =
        ["FILE", "DIR"].contains(option.valueName) || read.contains(value)
        || option.name == "tiles" && !value.contains("://")
      parts["--\(option.name) \(pair?.key ?? "")"] = try isPath ? content(of: value) : value
    }
    let links = try linked.sorted().map { try ($0.split(separator: "/").last ?? "", content(of: $0)) }
      .filter { !$1.isEmpty }.map { "\($0) \($1)" }
    return Digest(parts.sorted(by: <).flatMap { [$0, $1] } + links.sorted()).description
  }

  var inputFolders: [String] { (input?.paths ?? []).filter { URL(argument: $0).isFolder } }

  /// Fonts are read without the trace being told, and workouts may not have been read yet.
  private var filesInFolders: [String] {
    (stage.fonts.folders + inputFolders).flatMap { folder in
      ((try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []).map { folder + "/" + $0 }
    }
  }
}
