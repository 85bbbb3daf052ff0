import BrioFiles
import CSupport
import Glibc

/// A video file whose size and frame times have been read.
package final class VideoFile: Sendable {
  private static let containers: String = "mov,matroska,gif"

  /// As it is shown: upright, with square pixels.
  package let width: Int
  package let height: Int
  package let timing: VideoTiming
  package let hasSound: Bool
  let path: String
  let color: VideoColor
  /// For messages.
  package let name: String?
  /// What tells ffmpeg to read this file and nothing else.
  let inputArguments: [String]
  /// What tells it to give each frame once, whatever its time.
  let passthroughArguments: [String]
  private let memory: MemoryFile?

  package convenience init(path: String, name: String, limits: Limits) throws {
    try InputFile.checkReadable(path: path)
    try self.init(path: path, name: name, memory: nil, limits: limits)
  }

  package convenience init(bytes: UnsafeRawBufferPointer, limits: Limits) throws {
    let memory = try MemoryFile(bytes)
    try self.init(path: memory.path, name: nil, memory: memory, limits: limits)
  }

  private init(path: String, name: String?, memory: MemoryFile?, limits: Limits) throws {
    (self.path, self.name, self.memory) = (path, name, memory)
    let input = FFmpegProcess.confinedInput(path, containers: Self.containers) + ["-map", "0:V:0", "-copyts"]
    func list(_ options: [String]) throws -> (listing: FrameListing, log: String) {
      let ffmpeg = try FFmpegProcess(
        arguments: ["-nostdin", "-hide_banner", "-nostats", "-max_pixels", "\(min(limits.pixels, Int(Int32.max)))"]
          + input + options + ["-map_metadata", "-1", "-f", "framecrc", "pipe:1"], readsOutput: true)
      let text = try ffmpeg.readToEnd(limit: limits.decompressedBytes)
      try ffmpeg.finish { Self.failure(log: $0, name: name, limits: limits) }
      return (FrameListing(text), ffmpeg.readLog())
    }
    // Copying the packets lists their times without decoding them. Only a decoded frame shows the turned size.
    let (packets, log) = try list(["-c", "copy"])
    passthroughArguments = [try FFmpegRelease.v5Point1.isReached ? "-fps_mode" : "-vsync", "passthrough"]
    let (first, firstLog) = try list(
      ["-frames:v", "1", "-vf", "showinfo"] + passthroughArguments)
    guard let timing = VideoTiming(packets), let size = first.shownSize, !first.packets.isEmpty else {
      throw Self.failure(log: firstLog, name: name, limits: limits)
    }
    guard size.width <= limits.pixels / size.height, timing.count <= limits.animationFrames else {
      let bounds =
        "\(limits.pixels) pixels (Limits.pixels) or \(limits.animationFrames) frames (Limits.animationFrames)"
      throw BrioError(.limitExceeded, "The video has over \(bounds); scale it down or cut it.", at: name)
    }
    (width, height, self.timing) = (size.width, size.height, timing)
    hasSound = log.split(separator: "\n").contains { $0.contains(#/^\s*Stream #0:\d+\S*: Audio:/#) }
    // Only libvpx reads the alpha of VP8 and VP9.
    let decoder = log.lowercased().contains("alpha_mode") ? ["vp8": "libvpx", "vp9": "libvpx-vp9"][packets.codec] : nil
    color = VideoColor(log: firstLog, width: size.width, height: size.height, hasAlphaApart: decoder != nil)
    inputArguments = (decoder.map { ["-c:v", $0] } ?? []) + input
  }

  private static func failure(log: String, name: String?, limits: Limits) -> BrioError {
    guard !log.contains("exceeds specified max pixel count") else {
      return BrioError(
        .limitExceeded, "The video has over \(limits.pixels) pixels (Limits.pixels); scale it down.", at: name)
    }
    // Such a fault is ffmpeg's, and not the file's.
    if let line = log.split(separator: "\n").first(where: { line in
      ["Unrecognized option", "No such filter", "Decoder (codec", "no decoder found"].contains { line.contains($0) }
    }) {
      return BrioError(
        .badInput, "This ffmpeg cannot read the video (\(line)); use a full build of 4.4 or later.", at: name)
    }
    let cause =
      log.contains("matches no streams") ? "The file has no video in it" : "The file is damaged or is not a video"
    return BrioError(.badInput, cause + "; use MP4, MOV, WebM, Matroska or GIF.", at: name)
  }
}
