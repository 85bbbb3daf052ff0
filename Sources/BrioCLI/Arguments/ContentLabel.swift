import Brio
import Foundation

extension Settings {
  /// The options that change no frame.
  private static let incidentalOptions: Set<String> = ["output", "shard", "threads", "strict", "quiet"]

  /// Stands for what is rendered, by the content of the files read so far and not by their paths or dates, which may
  /// differ from one machine to the next.
  func contentLabel() throws -> String {
    let trace: FileTrace = FileTrace.current ?? FileTrace()
    noteFolders(in: trace)
    let sources: [String] = isSwift ? SourceFile.search(inputs).files : []
    let paths: [String] = trace.inputs.keys + sources + [rendering.audio?.relativePath].compactMap { $0 }
    let contents: [String] = try paths.compactMap { try? FileReader(path: $0) }.map { file in
      var digest: Digest = Digest()
      try file.forEachChunk(in: 0..<file.size) { digest.add(bytes: $0) }
      return digest.description
    }
    let options: [String] = givenValues.filter {
      !Self.incidentalOptions.contains($0.option.name) && !["FILE", "DIR"].contains($0.option.valueName)
    }.map { "\($0.option.name)=\($0.value)" }
    return Digest([Main.version, isGallery ? inputs[0] : ""] + Set(contents).sorted() + options.sorted()).description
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
