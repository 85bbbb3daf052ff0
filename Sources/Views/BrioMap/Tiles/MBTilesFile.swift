#if Tiles
  import BrioFiles
  import BrioPicture
  import CSQLite
  import Synchronization

  /// Tiles in an SQLite database, as the MBTiles specification lays them out.
  final class MBTilesFile: TileSource {
    let name: String
    let zooms: [Int]
    let attribution: String?
    private let database: Mutex<Database>

    init(path: String) throws {
      let database = Database(path: path)
      func metadata(_ key: String) -> String? {
        (try? database.firstValue(of: "SELECT value FROM metadata WHERE name = '\(key)'")).map {
          String(decoding: $0, as: UTF8.self)
        }
      }
      do {
        zooms = try Tile.zooms.filter {
          try database.firstValue(of: "SELECT 1 FROM tiles WHERE zoom_level = \($0)") != nil
        }
      } catch let error as BrioError {
        throw BrioError(.badInput, "This is not an MBTiles file. \(error.message)", at: path)
      }
      guard !zooms.isEmpty else { throw BrioError(.badInput, "This MBTiles file has no tiles.", at: path) }
      guard metadata("format") != "pbf" else {
        throw BrioError(.badInput, "These are vector tiles; use tiles of PNG, JPEG or WebP.", at: path)
      }
      (name, attribution) = (path, metadata("attribution").flatMap(Self.text(ofHTML:)))
      self.database = Mutex(database)
    }

    func bitmap(of tile: Tile) throws -> Bitmap {
      let place =
        "zoom_level = \(tile.zoom) AND tile_column = \(tile.column) AND tile_row = \(tile.rowFromSouth)"
      let bytes = try database.withLock {
        try $0.firstValue(of: "SELECT tile_data FROM tiles WHERE " + place)
      }
      guard let bytes else { throw BrioError.missingTile }
      return try Tile.decode(bytes)
    }

    private static func text(ofHTML html: String) -> String? {
      let names: [Substring: String] = [
        "copy": "©", "amp": "&", "nbsp": " ", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "reg": "®",
        "mdash": "—", "ndash": "–", "middot": "·",
      ]
      let text = String(html.prefix(2000)).replacing(/<[^>]*>/, with: "").replacing(/&(#x|#)?(\w+);/) { match in
        guard let kind = match.1 else { return names[match.2] ?? String(match.0) }
        return UInt32(match.2, radix: kind == "#" ? 10 : 16).flatMap(Unicode.Scalar.init).map(String.init) ?? ""
      }
      return text.allSatisfy(\.isWhitespace) ? nil : text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
  }

  /// Read-only, and with bounds on a query's work, since a table may be a view that never ends.
  private final class Database {
    private static let mostSteps: Int32 = 20_000_000

    private var handle: OpaquePointer?
    private var isExhausted: Bool = false

    init(path: String) {
      // A failure to open shows in the first query.
      guard sqlite3_open_v2(path, &handle, SQLITE_OPEN_READONLY, nil) == SQLITE_OK else { return }
      sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, Int32(Tile.limits.fileBytes))
      sqlite3_progress_handler(handle, Self.mostSteps, { _ in 1 }, nil)
      sqlite3_exec(handle, "PRAGMA trusted_schema = OFF", nil, nil, nil)
    }

    deinit { sqlite3_close(handle) }

    /// Nil if there is no row.
    func firstValue(of query: String) throws -> [UInt8]? {
      var statement: OpaquePointer?
      defer { sqlite3_finalize(statement) }
      var status = isExhausted ? SQLITE_INTERRUPT : sqlite3_prepare_v2(handle, query, -1, &statement, nil)
      if status == SQLITE_OK { status = sqlite3_step(statement) }
      switch status {
      case SQLITE_DONE:
        return nil
      case SQLITE_ROW:
        let start = sqlite3_column_blob(statement, 0)
        return Array(UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, 0))))
      case SQLITE_INTERRUPT:
        isExhausted = true
        throw BrioError(.limitExceeded, "Finding a tile takes too long; the table needs an index.")
      default:
        throw BrioError(.badInput, "SQLite says: \(String(cString: sqlite3_errmsg(handle))).")
      }
    }
  }
#endif
