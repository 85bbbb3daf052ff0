#if Tiles
  import BrioFiles
  import BrioPicture
  import Foundation

  /// Downloaded tiles on disk, each dated by when the server last vouched for it, with its headers beside it.
  /// Files arrive by renaming, so many processes can share the folder.
  struct TileCache {
    struct Entry {
      let bitmap: Bitmap
      let headers: ReplyHeaders
      /// In seconds since 1970.
      let expiry: Double
    }

    private static let mostBytes: Int = 512 << 20
    private static let ending: String = ".brio-tile"
    private static let headersEnding: String = ".headers"
    /// In seconds. A mistaken header must not shut a server out for good.
    private static let longestPostponement: Double = 86400

    private let folder: String
    /// Stands for the template, which may hold a key.
    private let prefix: String
    private let retryPath: String

    /// Drops the oldest tiles if there are too many.
    init(folder given: URL?, template: String, server: String) throws {
      folder = (given ?? URL.userCache.appending(path: "tiles")).path
      try? FileManager.default.createDirectory(
        atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
      guard access(folder + "/.", W_OK) == 0 else {
        throw BrioError(
          .outputFailed, "Tiles cannot be kept here; set XDG_CACHE_HOME to a writable folder.", at: folder)
      }
      var digest = Fingerprint()
      for byte in template.utf8 { digest.add(Int(byte)) }
      prefix = String(digest.value, radix: 16)
      retryPath = "\(folder)/\(Digest([server])).brio-retry"
      trim()
    }

    /// Before when the server wants no request, in seconds since 1970.
    var retryTime: Double {
      (try? String(contentsOfFile: retryPath, encoding: .utf8)).flatMap(Double.init).flatMap { $0 < 1e11 ? $0 : nil }
        ?? 0
    }

    func postpone(until time: Double) {
      let latest = min(max(time, retryTime), Date().timeIntervalSince1970 + Self.longestPostponement)
      try? String(latest).write(toFile: retryPath, atomically: true, encoding: .utf8)
    }

    /// Nil if it is not there, or is damaged.
    func read(_ tile: Tile) -> Entry? {
      let path = path(of: tile)
      guard let bitmap = try? Tile.decode(InputFile.read(path: path, limits: Tile.limits)) else { return nil }
      let stored = FileManager.default.contents(atPath: path + Self.headersEnding)
      let headers =
        stored.flatMap { try? JSONDecoder().decode(ReplyHeaders.self, from: $0) } ?? ReplyHeaders()
      let expiry = headers.expiry(received: Double(Self.status(of: path).st_mtim.tv_sec))
      return Entry(bitmap: bitmap, headers: headers, expiry: expiry)
    }

    /// A full disk costs only another download.
    func write(_ bytes: [UInt8], as tile: Tile, headers: ReplyHeaders) {
      guard headers.mayBeStored, (try? Data(bytes).write(to: URL(filePath: path(of: tile)), options: .atomic)) != nil
      else { return remove(tile) }
      renew(tile, headers: headers)
    }

    func renew(_ tile: Tile, headers: ReplyHeaders) {
      guard headers.mayBeStored else { return remove(tile) }
      let path = path(of: tile)
      utimes(path, nil)
      if headers.isEmpty {
        unlink(path + Self.headersEnding)
      } else {
        try? JSONEncoder().encode(headers).write(to: URL(filePath: path + Self.headersEnding), options: .atomic)
      }
    }

    func remove(_ tile: Tile) { Self.remove(path(of: tile)) }

    private static func remove(_ path: String) {
      unlink(path)
      unlink(path + headersEnding)
    }

    private func path(of tile: Tile) -> String {
      "\(folder)/\(prefix)-\(tile.zoom)-\(tile.column)-\(tile.row)\(Self.ending)"
    }

    private func trim() {
      let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
      let files: [(path: String, status: stat)] = names.filter { $0.hasSuffix(Self.ending) }
        .map { ("\(folder)/\($0)", Self.status(of: "\(folder)/\($0)")) }
      var total = 0
      for file in files.sorted(by: { $0.status.st_mtim.tv_sec > $1.status.st_mtim.tv_sec }) {
        total += min(file.status.st_size, Self.mostBytes)
        if total > Self.mostBytes { Self.remove(file.path) }
      }
    }

    private static func status(of path: String) -> stat {
      var status = stat()
      stat(path, &status)
      return status
    }
  }

  extension URL {
    fileprivate static var userCache: URL {
      let environment = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
      return URL(filePath: environment["XDG_CACHE_HOME"] ?? (environment["HOME"] ?? NSHomeDirectory()) + "/.cache")
        .appending(path: "brio")
    }
  }
#endif
