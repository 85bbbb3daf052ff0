import BrioFiles
import BrioMedia
import BrioPicture

/// A tile's place, with rows counted from the north.
struct Tile: Hashable, CustomStringConvertible {
  static let zooms: ClosedRange<Int> = 0...24
  static let limits: Limits = {
    var limits = Limits()
    (limits.fileBytes, limits.pixels) = (4 << 20, 1024 * 1024)
    return limits
  }()

  let zoom: Int
  let column: Int
  let row: Int

  var rowFromSouth: Int { (1 << zoom) - 1 - row }
  var description: String { "\(zoom)/\(column)/\(row)" }

  /// At no more than 512 pixels a side.
  static func decode(_ bytes: [UInt8]) throws -> Bitmap {
    let file = try ImageFile(bytes: bytes, limits: limits)
    guard file.width == file.height else { throw BrioError(.badInput, "The image is not square.") }
    return try file.bitmap(halvings: file.width > 512 ? 1 : 0)
  }
}

/// Where tiles come from. Two threads may ask at once.
protocol TileSource: Sendable {
  /// For messages. It holds no part of a URL that could be a key.
  var name: String { get }
  /// In ascending order.
  var zooms: [Int] { get }
  var attribution: String? { get }
  func bitmap(of tile: Tile) throws -> Bitmap
}

extension BrioError {
  static let missingTile = BrioError(.badInput, "There is no such tile.")
}
