import Brio
import BrioMap
import BrioTesting
import Fixtures
import Testing

/// In turn, since all downloads share two connections.
@MainActor @Suite(.serialized) struct TileTests {
  private let folder: Folder
  private let red = Color(red: 1, green: 0, blue: 0)
  private let green = Color(red: 0, green: 1, blue: 0)
  private let quarters = [(100, 100), (400, 100), (100, 400), (400, 400)].map { CGPoint(x: $0, y: $1) }

  init() throws { folder = try Folder() }

  private func png(_ color: Color, side: CGFloat = 256) async throws -> Data {
    try await TestStage(size: CGSize(width: side, height: side)) { color }.bitmap().encoded(as: .png)
  }

  /// By default, the four tiles of zoom 1.
  private func stage(_ tiles: MapTiles, zoom: Double = 1, longitude: Double = 0) async throws -> TestStage {
    let stage = try await TestStage(size: CGSize(width: 512, height: 512)) {
      MapView(camera: MapCamera(center: at(0, longitude), zoom: zoom), tiles: tiles) { _ in }
    }
    _ = stage.bitmap()
    return stage
  }

  private func shows(_ colors: [Color], on stage: TestStage) throws -> Bool {
    try zip(colors, quarters).allSatisfy { try stage.shows($0, at: $1) }
  }

  private func add(_ name: String, _ data: Data) throws {
    try FileManager.default.createDirectory(
      at: folder[name].deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: folder[name])
  }

  @Test func missingAndBadTilesLeaveGroundAndOneWarning() async throws {
    try add("1/0/0.png", try await png(red))
    try add("1/1/1.png", try await png(green, side: 512))
    try add("1/1/0.png", Data("no image".utf8))
    let tiles = try MapTiles(contentsOf: folder.url, attribution: "© Surveyors")
    let stage = try await stage(tiles)
    #expect(try shows([red, .mapGround, .mapGround, green], on: stage))
    #expect(stage.diagnostics.count == 1 && stage.diagnostics[0].message.contains("1/1/0"))
    #expect(stage.texts == ["© Surveyors"])
    #expect(try await shows([.mapGround, red, green, .mapGround], on: self.stage(tiles, longitude: 180)))
  }

  @Test func coarseTilesAreEnlargedWithNoSeams() async throws {
    for name in ["0/0", "0/1", "1/0", "1/1"] { try add("1/\(name).png", try await png(red)) }
    let stage = try await stage(MapTiles(contentsOf: folder.url), zoom: 5.3, longitude: 0.01)
    #expect(try (250...262).allSatisfy { try stage.shows(red, at: CGPoint(x: $0, y: $0)) })
    #expect(stage.diagnostics.isEmpty)
  }

  @Test func whatHoldsNoTilesIsRefused() throws {
    #expect(throws: BrioError.self) { try MapTiles(contentsOf: folder.url) }
    #expect(throws: BrioError.self) { try MapTiles(contentsOf: folder["absent.mbtiles"]) }
    #expect(throws: BrioError.self) { try MapTiles(contentsOf: folder.add("text.mbtiles", "no database")) }
    for template in [
      "http://127.0.0.1/{z}/{x}", "file://\(folder.url.path)/{z}/{x}/{y}", "http://127.0.0.1/{s}{z}{x}{y}",
    ] {
      #expect(throws: BrioError.self) { try MapTiles(urlTemplate: template, cache: folder.url) }
    }
  }

  #if Tiles
    private func database(_ statements: String) throws -> URL {
      try Program.output(of: ["sqlite3", folder["map.mbtiles"].path, statements])
      return folder["map.mbtiles"]
    }

    @Test func mbTilesCountRowsFromTheSouthAndNameTheirMakers() async throws {
      try add("red.png", try await png(red))
      let file = try database(
        """
        CREATE TABLE metadata (name, value); CREATE TABLE tiles (zoom_level, tile_column, tile_row, tile_data);
        INSERT INTO metadata VALUES ('attribution', '<a href="x">&copy; Hill &amp; Dale</a> &#x2605;');
        INSERT INTO tiles VALUES (1, 1, 0, readfile('\(folder["red.png"].path)')), (1, 0, 0, NULL);
        """)
      let stage = try await stage(MapTiles(contentsOf: file))
      #expect(try shows([.mapGround, .mapGround, .mapGround, red], on: stage))
      #expect(stage.texts == ["© Hill & Dale ★"] && stage.diagnostics.count == 1)
    }

    @Test func anEndlessTableIsRefused() throws {
      let file = try database(
        "CREATE VIEW tiles AS WITH RECURSIVE n(zoom_level) AS (SELECT 99 UNION ALL SELECT 99 FROM n) SELECT * FROM n")
      #expect(throws: BrioError.self) { try MapTiles(contentsOf: file) }
    }

    @Test func frameWaitsForSlowTilesWhichAreThenCached() async throws {
      let (west, east) = (try await png(red), try await png(green))
      let server = try LoopbackServer { path in
        usleep(50_000)
        return (200, path.hasPrefix("1/0/") ? west : east)
      }
      defer { server.stop() }
      func tiles() throws -> MapTiles { try MapTiles(urlTemplate: server.template, cache: folder.url) }
      async let other = self.stage(MapTiles(urlTemplate: server.template + "2", cache: folder["other"])).diagnostics
      let first = try await stage(tiles())
      #expect(try await other.isEmpty)
      #expect(try shows([red, green, red, green], on: first) && first.diagnostics.isEmpty)
      #expect(first.texts == ["Map tiles: 127.0.0.1"])
      #expect(try await stage(tiles()).bitmap() == first.bitmap())
      #expect(server.requests.count == 8 && server.requests.allSatisfy { $0.contains("User-Agent: Brio/") })
      #expect(server.log.withLock { $0.mostOpen } <= 2)

      for name in folder.names {
        try FileManager.default.setAttributes([.modificationDate: Date() - 8 * 86400], ofItemAtPath: folder[name].path)
      }
      _ = try await stage(tiles())
      #expect(server.requests.count == 12)
    }

    @Test func badAnswersLeaveGroundAndAreNotCached() async throws {
      let good = try await png(red)
      let server = try LoopbackServer { path in
        switch path {
        case "1/0/0": (200, good)
        case "1/1/0": (404, good)
        case "1/0/1": (200, good + Data(count: 5 << 20))
        default: (200, Data("<html>".utf8))
        }
      }
      defer { server.stop() }
      let stage = try await stage(MapTiles(urlTemplate: server.template, cache: folder.url))
      #expect(try shows([red, .mapGround, .mapGround, .mapGround], on: stage) && folder.names.count == 1)
      #expect(stage.diagnostics.count == 1 && !stage.diagnostics[0].description.contains("secret"))
    }

    @Test func aSilentServerTimesOutAndIsLeftAlone() async throws {
      let server = try LoopbackServer { _ in
        sleep(5)
        return (404, Data())
      }
      defer { server.stop() }
      let stage = try await stage(MapTiles(urlTemplate: server.template, cache: folder.url, timeout: 0.1), zoom: 6.5)
      #expect(stage.diagnostics.count == 1 && stage.diagnostics[0].message.contains("Timeout"))
      #expect(server.requests.count <= 5)
    }

    @Test func aStrictExportFailsOnAMissingTile() async throws {
      try add("0/0/1.png", Data())
      let tiles = try MapTiles(contentsOf: folder.url)
      var options = RenderOptions()
      options.isStrict = true
      let stage = Stage { MapView(camera: MapCamera(center: at(0, 0), zoom: 0), tiles: tiles) { _ in } }
      await #expect(throws: BrioError.self) { try await stage.export(to: folder["map.png"], options: options) }
      #expect(stage.diagnostics.count == 1)
    }
  #endif
}
