#if Tiles
  import BrioFiles
  import BrioPicture
  import Foundation
  import Synchronization

  /// Tiles from a URL template, by way of a cache on disk.
  final class TileServer: TileSource {
    /// After so many failures in a row the server is left alone, or a dead one would cost a time-out for every tile.
    private static let patience: Int = 4
    /// The seconds that a server may ask one tile to wait in all. Beyond that, its tiles are missing until it is ready.
    private static let longestWait: Double = 60

    let name: String
    let zooms: [Int]
    private let template: String
    private let userAgent: String
    private let timeout: Double
    private let cache: TileCache
    private let failures = Mutex<(count: Int, last: BrioError)>((0, .missingTile))

    init(template: String, app: String?, maximumZoom: Int, cache folder: URL?, timeout: Double) throws {
      let sample = Self.url(of: Tile(zoom: 0, column: 0, row: 0), in: template)
      guard template.contains("{z}"), template.contains("{x}"), template.contains("{y}") || template.contains("{-y}"),
        !sample.contains("{"), let parts = URLComponents(string: sample),
        ["http", "https"].contains(parts.scheme?.lowercased()), let host = parts.host, !host.isEmpty
      else {
        throw BrioError(
          .badOption, "A tile URL is like https://tiles.example.com/{z}/{x}/{y}.png, with nothing else in braces.")
      }
      guard Tile.zooms.contains(maximumZoom), timeout > 0, timeout <= 3600 else {
        throw BrioError(.badOption, "Tiles need a maximum zoom from 0 to 24, and a time-out of up to an hour.")
      }
      guard app.map({ $0.contains(where: \.isLetter) && $0.utf8.allSatisfy { $0 >= 0x20 && $0 < 0x7F } }) != false
      else {
        throw BrioError(.badOption, "A user agent is one line of ASCII, like 'TrailFilm/2.1 (+https://example.com)'.")
      }
      userAgent = app.map { $0 + " Brio/1" } ?? "Brio/1 (motion graphics; map tiles)"
      (name, zooms, self.template, self.timeout) = (host, Array(0...maximumZoom), template, timeout)
      cache = try TileCache(folder: folder, template: template, server: "\(host):\(parts.port ?? 0)")
    }

    var attribution: String? {
      ("." + name).hasSuffix(".openstreetmap.org") ? "© OpenStreetMap contributors" : "Map tiles: \(name)"
    }

    func bitmap(of tile: Tile) throws -> Bitmap {
      var expiry = 0.0
      defer { FileTrace.current?.noteExpiry(at: expiry) }
      let kept = FileTrace.$current.withValue(nil) { cache.read(tile) }
      if let kept, Date().timeIntervalSince1970 < kept.expiry {
        expiry = kept.expiry
        return kept.bitmap
      }
      do {
        let reply = try download(tile, conditions: kept?.headers.conditions ?? [])
        if reply.status == 304, let kept {
          let headers = kept.headers.updated(by: reply.headers)
          cache.renew(tile, headers: headers)
          expiry = headers.expiry(received: Date().timeIntervalSince1970)
          return kept.bitmap
        }
        guard reply.status == 200 else {
          cache.remove(tile)
          throw BrioError.missingTile
        }
        let bitmap = try Tile.decode(reply.body)
        cache.write(reply.body, as: tile, headers: reply.headers)
        expiry = reply.headers.expiry(received: Date().timeIntervalSince1970)
        return bitmap
      } catch let error as BrioError {
        guard let kept, kept.headers.mayBeUsedStale, error != .missingTile else { throw error }
        return kept.bitmap
      }
    }

    private func download(_ tile: Tile, conditions: [String]) throws -> Download.Reply {
      try failures.withLock { if $0.count >= Self.patience { throw $0.last } }
      do {
        let reply = try politeReply(for: tile, conditions: conditions)
        guard [200, 204, 304, 404, 410].contains(reply.status) else {
          let cure =
            switch reply.status {
            case 300..<400: "; give the address that it redirects to"
            case 403, 418, 429: "; see its usage policy, and name your app with --user-agent or userAgent:"
            default: ""
            }
          throw BrioError(.badInput, "The server answered with status \(reply.status)\(cure).")
        }
        failures.withLock { $0.count = 0 }
        return reply
      } catch let error as BrioError {
        failures.withLock { $0 = ($0.count + 1, error) }
        throw error
      }
    }

    /// Asks no sooner than the server has told any process that shares the cache to, and again if it says when.
    private func politeReply(for tile: Tile, conditions: [String]) throws -> Download.Reply {
      let deadline = Date().timeIntervalSince1970 + Self.longestWait
      var tries = 0
      while true {
        while case let time = cache.retryTime, case let wait = time - Date().timeIntervalSince1970, wait > 0 {
          guard time <= deadline else {
            throw BrioError(
              .badInput, "The server asks for no requests for \(Int(wait.rounded(.up))) s; try again then.")
          }
          Thread.sleep(forTimeInterval: wait)
        }
        let reply = try Download.get(
          Self.url(of: tile, in: template), headers: ["User-Agent: " + userAgent] + conditions,
          mostBytes: Tile.limits.fileBytes, timeout: timeout,
          avoidsProxy: ["localhost", "127.0.0.1", "[::1]"].contains(name))
        guard reply.status >= 400, let time = reply.headers.retryTime(received: Date().timeIntervalSince1970)
        else { return reply }
        cache.postpone(until: time)
        tries += 1
        if tries == Self.patience { return reply }
      }
    }

    private static func url(of tile: Tile, in template: String) -> String {
      template.replacing("{z}", with: "\(tile.zoom)").replacing("{x}", with: "\(tile.column)")
        .replacing("{y}", with: "\(tile.row)").replacing("{-y}", with: "\(tile.rowFromSouth)")
    }
  }
#endif
