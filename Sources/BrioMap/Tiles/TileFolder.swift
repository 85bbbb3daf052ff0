import Brio

/// Tiles in files named `z/x/y.png`.
struct TileFolder: TileSource {
  private static let endings: [String] = ["png", "jpg", "jpeg", "webp"]

  let name: String
  let zooms: [Int]
  var attribution: String? { nil }

  init(path: String) throws {
    name = path
    zooms = Tile.zooms.filter { access("\(path)/\($0)/.", R_OK) == 0 }
    guard !zooms.isEmpty else {
      throw BrioError(.badInput, "This folder has no tiles; they are named like 12/2048/1361.png.", at: path)
    }
  }

  func bitmap(of tile: Tile) throws -> Bitmap {
    let paths: [String] = Self.endings.map { "\(name)/\(tile).\($0)" }
    guard let path: String = paths.first(where: { access($0, F_OK) == 0 }) else { throw BrioError.missingTile }
    return try Tile.decode(InputFile.read(path: path, limits: Tile.limits))
  }
}
