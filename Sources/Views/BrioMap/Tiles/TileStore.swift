import BrioFiles
import BrioPicture
import Foundation
import Synchronization

/// Keeps the tiles that were drawn last, and remembers those that failed, so that none comes and goes during a video.
final class TileStore: Sendable {
  private struct Memory {
    var tiles: [Tile: (bitmap: Bitmap, use: Int)] = [:]
    var faults: [Tile: String] = [:]
    var uses: Int = 0
    var last: (block: TileBlock, bitmap: Bitmap, fault: String?)?
  }

  private static let spareTiles: Int = 96
  private static let serials = Atomic(0)

  let source: any TileSource
  let serial: Int = serials.add(1, ordering: .relaxed).newValue
  private let memory = Mutex(Memory())
  private let firstWarning = Mutex<Diagnostic?>(nil)

  init(_ source: any TileSource) { self.source = source }

  /// Always the first that was asked for, which a stage lists once.
  func warning(_ fault: String) -> Diagnostic {
    firstWarning.withLock { first in
      let warning: Diagnostic =
        first ?? Diagnostic("Plain ground is drawn where tiles are missing. \(fault)", at: source.name)
      first = warning
      return warning
    }
  }

  /// Waits until each tile has come or has failed.
  func bitmap(of block: TileBlock) -> (bitmap: Bitmap, fault: String?) {
    memory.withLock { memory in
      if let last = memory.last, last.block == block { return (last.bitmap, last.fault) }
      let tiles = block.tiles
      memory.uses += 1
      var seen: Set<Tile> = []
      let new = tiles.filter { memory.tiles[$0] == nil && memory.faults[$0] == nil && seen.insert($0).inserted }
      for (tile, result) in read(new) {
        switch result {
        case .success(let bitmap): memory.tiles[tile] = (bitmap, 0)
        case .failure(let error): memory.faults[tile] = (error as? BrioError)?.message ?? "\(error)"
        }
      }
      for tile in tiles { memory.tiles[tile]?.use = memory.uses }
      let bitmap = block.joining(tiles.map { memory.tiles[$0]?.bitmap })
      let fault = tiles.compactMap { tile in memory.faults[tile].map { "The first is \(tile): \($0)" } }.first
      for old in memory.tiles.sorted(by: { $0.value.use > $1.value.use }).dropFirst(tiles.count + Self.spareTiles) {
        memory.tiles[old.key] = nil
      }
      memory.last = (block, bitmap, fault)
      return (bitmap, fault)
    }
  }

  private func read(_ tiles: [Tile]) -> [Tile: Result<Bitmap, any Error>] {
    let results = Mutex<[Tile: Result<Bitmap, any Error>]>([:])
    let next = Atomic(0)
    DispatchQueue.concurrentPerform(iterations: min(tiles.count, 2)) { _ in
      while case let index = next.add(1, ordering: .relaxed).oldValue, index < tiles.count {
        let result = Result { try source.bitmap(of: tiles[index]) }
        results.withLock { $0[tiles[index]] = result }
      }
    }
    return results.withLock { $0 }
  }
}
