import BrioFiles
import BrioPicture
import Foundation

/// Tiles in files named `z/x/y.png`.
struct TileFolder: TileSource {
  private static let endings: [String] = ["png", "jpg", "jpeg", "webp"]

  let name: String
  let zooms: [Int]
  var attribution: String? { nil }

  init(path: String) throws {
    name = path
    zooms = Tile.zooms.filter { Self.exists("\(path)/\($0)/.") }
    guard !zooms.isEmpty else {
      throw BrioError(.badInput, "This folder has no tiles; they are named like 12/2048/1361.png.", at: path)
    }
  }

  func bitmap(of tile: Tile) throws -> Bitmap {
    let paths = Self.endings.map { "\(name)/\(tile).\($0)" }
    guard let path = paths.first(where: Self.exists) else { throw BrioError.missingTile }
    return try Tile.decode(InputFile.read(path: path, limits: Tile.limits))
  }

  private static func exists(_ path: String) -> Bool {
    FileTrace.current?.noteLooking(for: path)
    return access(path, F_OK) == 0
  }
}
