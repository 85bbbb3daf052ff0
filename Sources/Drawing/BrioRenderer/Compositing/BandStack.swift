import BrioKernelInterface

/// One thread's band buffers: one for each level of nesting, a strip for shading, and notes on the band's steps.
final class BandStack {
  private var levels: [UnsafeMutableRawPointer] = []
  private var capacity: Int = 0
  private var width: Int = 0
  private var strip = ScratchBuffer<Tile>()
  private var notes = ScratchBuffer<(Int, Int)>()

  deinit { for level in levels { level.deallocate() } }

  var shading: UnsafeMutablePointer<Tile> { strip.start }
  /// A range for each step.
  var hiddenColumns: UnsafeMutablePointer<(Int, Int)> { notes.start }

  /// Makes room for a band of a surface.
  func prepare(width: Int, steps: Int) {
    if width > capacity {
      for level in levels { level.deallocate() }
      levels.removeAll()
      capacity = width
    }
    self.width = width
    strip.reserve(width)
    notes.reserve(steps)
  }

  func band(level: Int, firstStrip: Int) -> Band {
    let count = (capacity | 1) * TileRect.stripsPerBand
    while levels.count <= level { levels.append(.allocate(byteCount: 64 * count, alignment: 64)) }
    // An odd stride keeps the strips from competing for the same cache sets.
    return Band(
      tiles: levels[level].bindMemory(to: Tile.self, capacity: count), stride: width | 1, firstStrip: firstStrip)
  }
}
