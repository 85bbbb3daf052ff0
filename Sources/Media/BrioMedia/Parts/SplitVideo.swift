import BrioFiles
import Glibc

/// All the parts of one video, in order.
package struct SplitVideo {
  private let parts: [VideoPart]
  private let whole: PartManifest.Whole

  package var format: MediaFormat { whole.format }

  package init(_ given: [VideoPart]) throws {
    guard let first = given.first else { throw BrioError(.badOption, "There are no parts to join.") }
    whole = first.manifest.whole
    var byIndex: [Int: VideoPart] = [:]
    for part in given {
      guard part.manifest.whole == whole else {
        let difference =
          part.manifest.whole.partCount == whole.partCount ? "input or other options" : "number of shards"
        throw BrioError(
          .badInput, "This does not belong with \(first.path); it was rendered with another \(difference).",
          at: part.path)
      }
      if let twin = byIndex.updateValue(part, forKey: part.manifest.index) {
        throw BrioError(
          .badInput, "This is shard \(part.manifest.index), as \(twin.path) is; give it once.", at: part.path)
      }
    }
    let count = whole.partCount
    let missing: [Int] = (0..<count).filter { byIndex[$0] == nil }
    guard missing.isEmpty else {
      let names = missing.prefix(10).map { "\($0)/\(count)" }.joined(separator: ", ")
      let more = missing.count > 10 ? " and \(missing.count - 10) more" : ""
      throw BrioError(
        .badInput,
        (missing.count == 1 ? "Shard \(names) is" : "Shards \(names)\(more) are") + " missing from the parts.")
    }
    parts = (0..<count).compactMap { byIndex[$0] }
  }

  /// Leaves other files beside it, whose names start with its own.
  package func write(to path: String) throws {
    try OutputFile.create(path: path + ".list", contents: Array(playlist().utf8))
    var arguments = ["-nostdin", "-loglevel", "error", "-xerror", "-f", "concat", "-safe", "0"]
    arguments +=
      ["-auto_convert", "0"] + FFmpegProcess.confinedInput(path + ".list", containers: "concat,mov,matroska")
    arguments += ["-map", "0:v", "-c", "copy"] + decodingTimes + format.containerArguments
    try FFmpegProcess.run(arguments + ["-fflags", "+bitexact", "-y", "file:\(path)"])
    guard parts.contains(where: { !$0.sound.isEmpty }) else { return }

    let samples = try OutputFile(path: path + ".samples")
    for part in parts {
      let end = samples.size + part.manifest.sampleCount * SoundWriter.sampleSize
      try FileReader(path: part.path).forEachChunk(in: part.sound, samples.append)
      try samples.extend(to: end)
    }
    try samples.close()
    try SoundWriter.encode(samplesAt: path + ".samples", into: path, as: format)
  }

  /// x264 decodes two frames ahead, except in a part that has only one or two, where times would then run backward.
  private var decodingTimes: [String] {
    let rate = whole.frameRate
    return format == .mp4 ? ["-bsf:v", "setts=pts=PTS:dts=round((N-2)*\(rate.seconds)/(\(rate.frames)*TB))"] : []
  }

  /// The durations are given because containers round theirs to milliseconds, which would add up.
  private func playlist() throws -> String {
    var (text, frames, start) = ("ffconcat version 1.0\n", 0, 0)
    for part in parts {
      frames += part.manifest.frameCount
      let end = Int((Double(frames * whole.frameRate.seconds) * 1e6 / Double(whole.frameRate.frames)).rounded())
      text += "file 'file:\(try Self.quoted(part.path))'\nduration \(end - start)us\n"
      start = end
    }
    return text
  }

  private static func quoted(_ path: String) throws -> String {
    let absolute = realpath(path, nil)
    defer { free(absolute) }
    let characters = (absolute.map { String(cString: $0) } ?? path).unicodeScalars
    guard !characters.contains(where: { $0 == "\n" || $0 == "\r" }) else {
      throw BrioError(.badInput, "ffmpeg cannot join a file with a line break in its path; rename it.", at: path)
    }
    return characters.map { $0 == "'" ? #"'\''"# : String($0) }.joined()
  }
}
