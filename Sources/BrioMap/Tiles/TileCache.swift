import Brio

/// Downloaded tiles on disk. Files arrive by renaming, so many processes can share the folder.
struct TileCache {
  private static let freshSeconds: Int = 7 * 86400
  private static let mostBytes: Int = 512 << 20
  private static let ending: String = ".brio-tile"

  private let folder: String
  /// Stands for the template, which may hold a key.
  private let prefix: String

  /// Drops the oldest tiles if there are too many.
  init(folder given: URL?, template: String) throws {
    folder = (given ?? URL.userCache.appending(path: "tiles")).path
    try? FileManager.default.createDirectory(
      atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    guard access(folder + "/.", W_OK) == 0 else {
      throw BrioError(.outputFailed, "Tiles cannot be kept here; set XDG_CACHE_HOME to a writable folder.", at: folder)
    }
    var digest: Fingerprint = Fingerprint()
    for byte in template.utf8 { digest.add(Int(byte)) }
    prefix = String(digest.value, radix: 16)
    trim()
  }

  /// Nil if it is not there, or is damaged.
  func read(_ tile: Tile) -> (bitmap: Bitmap, isFresh: Bool)? {
    let path: String = path(of: tile)
    guard let bitmap: Bitmap = try? Tile.decode(InputFile.read(path: path, limits: Tile.limits)) else { return nil }
    return (bitmap, time(nil) - Self.status(of: path).st_mtim.tv_sec < Self.freshSeconds)
  }

  /// A full disk costs only another download.
  func write(_ bytes: [UInt8], as tile: Tile) {
    try? Data(bytes).write(to: URL(filePath: path(of: tile)), options: .atomic)
  }

  private func path(of tile: Tile) -> String {
    "\(folder)/\(prefix)-\(tile.zoom)-\(tile.column)-\(tile.row)\(Self.ending)"
  }

  private func trim() {
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    let files: [(path: String, status: stat)] = names.filter { $0.hasSuffix(Self.ending) }
      .map { ("\(folder)/\($0)", Self.status(of: "\(folder)/\($0)")) }
    var total: Int = 0
    for file in files.sorted(by: { $0.status.st_mtim.tv_sec > $1.status.st_mtim.tv_sec }) {
      total += min(file.status.st_size, Self.mostBytes)
      if total > Self.mostBytes { unlink(file.path) }
    }
  }

  private static func status(of path: String) -> stat {
    var status: stat = stat()
    stat(path, &status)
    return status
  }
}

extension URL {
  fileprivate static var userCache: URL {
    let environment: [String: String] = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
    return URL(filePath: environment["XDG_CACHE_HOME"] ?? (environment["HOME"] ?? NSHomeDirectory()) + "/.cache")
      .appending(path: "brio")
  }
}
