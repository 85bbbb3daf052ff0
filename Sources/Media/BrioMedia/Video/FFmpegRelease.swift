import Synchronization

/// The releases of ffmpeg from which it must be run differently.
enum FFmpegRelease {
  /// Renamed `-vsync` to `-fps_mode`. Version 9 has only the new name.
  case v5Point1
  /// Allows for the delay of Opus when it writes WebM.
  case v6
  /// Runs its stages on threads, with queues between them.
  case v7

  /// Of libavformat, since a build from between releases has no version of its own.
  private static let installed = Mutex<[Int]?>(nil)

  /// Whether the one on the PATH is this or later.
  var isReached: Bool {
    get throws {
      let first =
        switch self {
        case .v5Point1: [59, 27]
        case .v6: [60]
        case .v7: [61]
        }
      return try Self.installed.withLock { known in
        known = try known ?? Self.readVersion()
        return known?.lexicographicallyPrecedes(first) != true
      }
    }
  }

  private static func readVersion() throws -> [Int]? {
    let text = try FFmpegProcess(arguments: ["-version"], readsOutput: true).readToEnd(limit: 1 << 20)
    return String(decoding: text, as: UTF8.self).split(separator: "\n").first { $0.hasPrefix("libavformat") }
      .map { $0.split { !$0.isNumber }.compactMap { Int($0) } }
  }
}
