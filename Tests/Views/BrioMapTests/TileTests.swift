import Brio
import BrioMap
import BrioTesting
import Fixtures
import Synchronization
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

    /// The one tile of zoom 0, as a new process would get it.
    private func visit(_ server: LoopbackServer, app: String? = nil) async throws -> TestStage {
      try await stage(MapTiles(urlTemplate: server.template, userAgent: app, maximumZoom: 0, cache: folder.url))
    }

    @Test(
      arguments: [
        (["Cache-Control: public, max-age=3600"], 0.5, 1), (["cache-control: MAX-AGE=3600"], 2, 2),
        (["Cache-Control: max-age=3600", "Age: 3000"], 0.5, 2), (["Cache-Control: max-age=9999999"], 240, 1),
        (["Cache-Control: max-age=3600", "Cache-Control: no-cache"], 0, 2), (["Cache-Control: no-store"], 0, 2),
        (["Date: Sun, 06 Nov 1994 08:00:00 GMT", "Expires: Sun, 06 Nov 1994 09:00:00 GMT"], 0.5, 1),
        (["Date: Sun, 06 Nov 1994 08:00:00 GMT", "Expires: Sun, 06 Nov 1994 09:00:00 GMT"], 2, 2),
        (["Expires: 0"], 0, 2), (["Expires: 0", "Cache-Control: max-age=60"], 0, 1), ([], 160, 1),
      ] as [([String], Double, Int)])
    func aTileIsKeptForAsLongAsItsHeadersSay(headers: [String], hoursLater: Double, requests: Int) async throws {
      let tile = try await png(red)
      let server = try LoopbackServer(replying: { _, _ in (200, headers, tile) })
      defer { server.stop() }
      _ = try await visit(server)
      #expect(folder.names.isEmpty == headers.contains("Cache-Control: no-store"))
      for name in folder.names {
        try FileManager.default.setAttributes(
          [.modificationDate: Date() - hoursLater * 3600], ofItemAtPath: folder[name].path)
      }
      #expect(try await shows([red], on: visit(server)) && server.requests.count == requests)
    }

    @Test(arguments: [
      ("ETag", "If-None-Match", #"W/"7""#), ("Last-Modified", "If-Modified-Since", "Sun, 06 Nov 1994 08:00:00 GMT"),
    ])
    func aStaleTileIsAskedForOnlyIfItHasChanged(header: String, condition: String, value: String) async throws {
      let tile = try await png(red)
      let server = try LoopbackServer(replying: { _, request in
        request.contains("\(condition): \(value)")
          ? (304, ["Cache-Control: max-age=60"], Data())
          : (200, ["\(header): \(value)", "Cache-Control: max-age=0"], tile)
      })
      defer { server.stop() }
      for _ in 0..<3 { #expect(try await shows([red], on: visit(server))) }
      #expect(server.requests.map { $0.contains(condition) } == [false, true])
    }

    @Test(arguments: [("max-age=0", 500, true), ("max-age=0, must-revalidate", 500, false), ("max-age=0", 404, false)])
    func aStaleTileStandsInOnlyWhereItMay(control: String, status: Int, isShown: Bool) async throws {
      let tile = try await png(red)
      let count = Atomic(0)
      let server = try LoopbackServer(replying: { _, _ in
        (count.add(1, ordering: .relaxed).oldValue == 0 ? 200 : status, ["Cache-Control: " + control], tile)
      })
      defer { server.stop() }
      _ = try await visit(server)
      #expect(try await shows([isShown ? red : .mapGround], on: visit(server)))
    }

    @Test(arguments: [
      ["Retry-After: 1"], ["Date: Sun, 06 Nov 1994 08:00:00 GMT", "Retry-After: Sun, 06 Nov 1994 08:00:01 GMT"],
    ]) func aBusyServerIsAskedAgainWhenItSays(headers: [String]) async throws {
      let tile = try await png(red)
      let ready = Mutex<Date?>(nil)
      let server = try LoopbackServer(replying: { _, _ in
        let time = ready.withLock { ready in
          ready = ready ?? Date() + 1
          return ready ?? Date()
        }
        return Date() < time ? (429, headers, Data()) : (200, [], tile)
      })
      defer { server.stop() }
      #expect(try await shows([red], on: visit(server)) && server.requests.count == 2)
    }

    @Test func aLongRetryAfterHoldsForLaterRunsToo() async throws {
      let server = try LoopbackServer(replying: { _, _ in (503, ["Retry-After: 3600"], Data()) })
      defer { server.stop() }
      for _ in 0..<2 { #expect(try await visit(server).diagnostics.first?.message.contains("no requests for") == true) }
      #expect(server.requests.count == 1)
    }

    @Test func anAppNamesItself() async throws {
      let server = try LoopbackServer { _ in (404, Data()) }
      defer { server.stop() }
      _ = try await visit(server, app: "Trail/2 (+https://example.com)")
      #expect(server.requests.first?.contains("User-Agent: Trail/2 (+https://example.com) Brio/1") == true)
      await #expect(throws: BrioError.self) { try await visit(server, app: "Trail\r\nCookie: a") }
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
