import BrioFiles
import BrioGeometry
import BrioPicture
import Foundation

/// Raster tiles for a `MapView`. Keep one for as long as the map is shown: it holds the tiles that were used last.
///
/// A frame waits for its tiles, so an export never depends on how fast they come. A tile that is missing or cannot be
/// read leaves plain ground, and the stage gets one warning.
public final class MapTiles: Sendable {
  /// More than a 4K frame needs.
  private static let mostTilesInView: Double = 400

  /// The credit that is drawn on the map.
  public let attribution: String?
  private let store: TileStore

  private init(_ source: any TileSource, attribution: String?) {
    let credit = (attribution ?? source.attribution ?? "").trimmingCharacters(in: .whitespacesAndNewlines)
    self.attribution = credit.isEmpty ? source.attribution : credit
    store = TileStore(source)
  }

  /// A folder of `z/x/y.png` files (or `jpg`, `jpeg` or `webp`), or an MBTiles file.
  ///
  /// - Parameter attribution: By default, that in an MBTiles file's metadata.
  public convenience init(contentsOf url: URL, attribution: String? = nil) throws {
    guard url.isFileURL else {
      throw BrioError(.badOption, "This is not a file; for a server, use MapTiles(urlTemplate:).", at: url.host())
    }
    var isFolder: ObjCBool = false
    if FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder), isFolder.boolValue {
      self.init(try TileFolder(path: url.path), attribution: attribution)
      return
    }
    try InputFile.checkReadable(path: url.path)
    #if Tiles
      self.init(try MBTilesFile(path: url.path), attribution: attribution)
    #else
      throw Self.missingTrait
    #endif
  }

  /// Tiles from a server. This is the only part of Brio that uses the network.
  ///
  /// - Parameters:
  ///   - urlTemplate: Such as `https://tiles.example.com/{z}/{x}/{y}.png`. `{-y}` counts rows from the south.
  ///   - attribution: What the server's terms ask for. By default, the server's name.
  ///   - maximumZoom: The finest tiles that it has.
  ///   - cache: The folder that downloads are kept in. By default, `brio/tiles` in the user's cache.
  ///   - timeout: The seconds that one tile may take.
  public convenience init(
    urlTemplate: String, attribution: String? = nil, maximumZoom: Int = 19, cache: URL? = nil, timeout: Double = 15
  ) throws {
    try self.init(
      urlTemplate: urlTemplate, userAgent: nil, attribution: attribution, maximumZoom: maximumZoom, cache: cache,
      timeout: timeout)
  }

  /// Tiles from a server that is told which app asks, as OpenStreetMap's policy and others require.
  ///
  /// - Parameter userAgent: A name, a version and a way to reach you, such as `TrailFilm/2.1 (+https://example.com)`.
  public convenience init(
    urlTemplate: String, userAgent: String?, attribution: String? = nil, maximumZoom: Int = 19, cache: URL? = nil,
    timeout: Double = 15
  ) throws {
    #if Tiles
      self.init(
        try TileServer(template: urlTemplate, app: userAgent, maximumZoom: maximumZoom, cache: cache, timeout: timeout),
        attribution: attribution)
    #else
      throw Self.missingTrait
    #endif
  }

  private static var missingTrait: BrioError {
    BrioError(.badOption, "This build reads tiles only from a folder; build it with the package trait Tiles.")
  }

  func picture(in map: MapProjection, pixelsPerPoint: Double, report: @escaping @Sendable (Diagnostic) -> Void)
    -> Picture
  {
    let shown = map.ground.intersection(Rect(minX: -1e6, minY: 0, maxX: 1e6, maxY: 1))
    guard !shown.isEmpty else { return Picture() }
    // Beyond two pixels a point, a finer zoom would make the tiles' lettering too small to read.
    let wanted = (map.camera.zoom + log2(min(max(1, pixelsPerPoint), 2))).rounded()
    let zooms = store.source.zooms.filter {
      (shown.width * exp2(Double($0)) + 1) * (shown.height * exp2(Double($0)) + 1) <= Self.mostTilesInView
    }
    guard let zoom = zooms.last(where: { Double($0) <= wanted }) ?? zooms.first else {
      report(store.warning("It has no zoom coarse enough for the view."))
      return Picture()
    }
    let count = exp2(Double(zoom))
    func range(_ low: Double, _ high: Double) -> Range<Int> {
      Int((low * count).rounded(.down))..<Int((high * count).rounded(.up))
    }
    let block = TileBlock(
      zoom: zoom, columns: range(shown.minX, shown.maxX), rows: range(shown.minY, shown.maxY))
    let texel = 1 / count / Mercator.tileSide
    let placement = Affine.scale(texel, texel)
      .then(.translation(Double(block.columns.lowerBound) / count, Double(block.rows.lowerBound) / count))
    let paint = ImagePaint(
      .deferred(TileMosaic(store: store, block: block, report: report)), transform: placement.then(map.transform))
    return Picture(Drawing(Outline(rect: map.transform.apply(shown)), paint: .image(paint)))
  }
}
