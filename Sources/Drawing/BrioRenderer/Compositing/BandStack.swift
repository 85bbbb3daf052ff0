import BrioKernelInterface

/// One thread's band buffers: one for each level of nesting, and a strip for shading.
final class BandStack {
  private var levels: [UnsafeMutablePointer<Tile>] = []
  private var capacity: Int = 0
  private var shading = ScratchBuffer<Tile>()

  deinit { for level in levels { level.deallocate() } }

  /// Makes room for a surface, and returns the strip for shading.
  func prepare(width: Int) -> UnsafeMutablePointer<Tile> {
    if width > capacity {
      for level in levels { level.deallocate() }
      levels.removeAll()
      capacity = width
    }
    shading.reserve(width)
    return shading.start
  }

  func band(level: Int, width: Int, firstStrip: Int) -> Band {
    while levels.count <= level {
      let count = (capacity | 1) * TileRect.stripsPerBand
      levels.append(
        UnsafeMutableRawPointer.allocate(byteCount: 64 * count, alignment: 64).bindMemory(
          to: Tile.self, capacity: count))
    }
    // An odd stride keeps the strips from competing for the same cache sets.
    return Band(tiles: levels[level], stride: width | 1, firstStrip: firstStrip)
  }
}
