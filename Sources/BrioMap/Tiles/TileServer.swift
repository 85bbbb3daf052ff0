#if Tiles
  import Brio
  import Synchronization

  /// Tiles from a URL template, by way of a cache on disk.
  final class TileServer: TileSource {
    /// After so many failures in a row the server is left alone, or a dead one would cost a time-out for every tile.
    private static let patience: Int = 4

    let name: String
    let zooms: [Int]
    private let template: String
    private let timeout: Double
    private let cache: TileCache
    private let failures: Mutex<(count: Int, last: BrioError)> = Mutex((0, .missingTile))

    init(template: String, maximumZoom: Int, cache folder: URL?, timeout: Double) throws {
      let sample: String = Self.url(of: Tile(zoom: 0, column: 0, row: 0), in: template)
      guard template.contains("{z}"), template.contains("{x}"), template.contains("{y}") || template.contains("{-y}"),
        !sample.contains("{"), let parts: URLComponents = URLComponents(string: sample),
        ["http", "https"].contains(parts.scheme?.lowercased()), let host: String = parts.host, !host.isEmpty
      else {
        throw BrioError(
          .badOption, "A tile URL is like https://tiles.example.com/{z}/{x}/{y}.png, with nothing else in braces.")
      }
      guard Tile.zooms.contains(maximumZoom), timeout > 0, timeout <= 3600 else {
        throw BrioError(.badOption, "Tiles need a maximum zoom from 0 to 24, and a time-out of up to an hour.")
      }
      (name, zooms, self.template, self.timeout) = (host, Array(0...maximumZoom), template, timeout)
      cache = try TileCache(folder: folder, template: template)
    }

    var attribution: String? {
      ("." + name).hasSuffix(".openstreetmap.org") ? "© OpenStreetMap contributors" : "Map tiles: \(name)"
    }

    func bitmap(of tile: Tile) throws -> Bitmap {
      let kept: (bitmap: Bitmap, isFresh: Bool)? = cache.read(tile)
      if let kept, kept.isFresh { return kept.bitmap }
      do {
        let bytes: [UInt8] = try download(tile)
        let bitmap: Bitmap = try Tile.decode(bytes)
        cache.write(bytes, as: tile)
        return bitmap
      } catch {
        guard let kept else { throw error }
        return kept.bitmap
      }
    }

    private func download(_ tile: Tile) throws -> [UInt8] {
      try failures.withLock { if $0.count >= Self.patience { throw $0.last } }
      let reply: Download.Reply
      do throws(BrioError) {
        let isLocal: Bool = ["localhost", "127.0.0.1", "[::1]"].contains(name)
        reply = try Download.get(
          Self.url(of: tile, in: template), mostBytes: Tile.limits.fileBytes, timeout: timeout, avoidsProxy: isLocal)
        guard [200, 204, 404].contains(reply.status) else {
          let cure: String = (300..<400).contains(reply.status) ? "; give the address that it redirects to" : ""
          throw BrioError(.badInput, "The server answered with status \(reply.status)\(cure).")
        }
      } catch {
        failures.withLock { $0 = ($0.count + 1, error) }
        throw error
      }
      failures.withLock { $0.count = 0 }
      guard reply.status == 200 else { throw BrioError.missingTile }
      return reply.body
    }

    private static func url(of tile: Tile, in template: String) -> String {
      template.replacing("{z}", with: "\(tile.zoom)").replacing("{x}", with: "\(tile.column)")
        .replacing("{y}", with: "\(tile.row)").replacing("{-y}", with: "\(tile.rowFromSouth)")
    }
  }
#endif
