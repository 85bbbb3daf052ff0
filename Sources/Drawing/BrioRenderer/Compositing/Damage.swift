import BrioKernelInterface

/// Where a step of a frame drew, kept to compare the next frame with.
struct Footprint {
  let signature: Fingerprint
  let area: TileRect
  /// A drawing's own shape, which is tighter than its area. The cache keeps it for one more frame.
  let coverage: Coverage?
  /// The position of the container that it lies in, or -1.
  let parent: Int
}

extension Plan {
  var footprints: [Footprint] {
    let coverages = session.coverages.current
    var containers: [Int] = []
    return steps.enumerated().map { index, step in
      containers.removeLast(containers.count - step.depth)
      let parent = containers.last ?? -1
      if case .draw = step.action {
        return Footprint(
          signature: step.signature, area: step.area, coverage: coverages[step.coverageSlot], parent: parent)
      }
      containers.append(index)
      // A mask or colour matrix is in its group's signature, and so in those of all that it alters.
      return Footprint(signature: step.signature, area: step.addsInk ? step.area : .null, coverage: nil, parent: parent)
    }
  }
}

/// The parts of a surface to repaint: for each band, a bit for each of up to 64 cells across.
struct Damage {
  let surface: TileRect
  private var cells: [UInt64]
  private let cellShift: Int

  init(surface: TileRect) {
    self.surface = surface
    cells = Array(repeating: 0, count: surface.bands.count)
    cellShift = max(Int.bitWidth - ((surface.width - 1) / 64).leadingZeroBitCount, 2)
  }

  var tileCount: Int { (cells.reduce(0) { $0 + $1.nonzeroBitCount } << cellShift) * TileRect.stripsPerBand }

  mutating func addEverything() { add(surface) }

  /// Pairs up equal steps, keeping their order and their containers, and adds all the others. At any pixel that is
  /// left, the same steps then run in the same way.
  mutating func addDifferences(between old: [Footprint], and new: [Footprint]) {
    // Chains the positions of each signature, earliest first.
    var firstUnused = FingerprintIndex(capacity: old.count)
    var later = Array(repeating: old.count, count: old.count)
    for index in old.indices.reversed() {
      later[index] = firstUnused[old[index].signature] ?? old.count
      firstUnused.set(index, for: old[index].signature)
    }
    var next = 0
    var partners = Array(repeating: old.count, count: new.count)
    for (index, footprint) in new.enumerated() {
      var match = firstUnused[footprint.signature] ?? old.count
      while match < next { match = later[match] }
      if match < old.count { firstUnused.set(match, for: footprint.signature) }
      guard match < old.count, old[match].parent == (footprint.parent < 0 ? -1 : partners[footprint.parent]) else {
        add(footprint)
        continue
      }
      partners[index] = match
      for skipped in old[next..<match] { add(skipped) }
      next = match + 1
    }
    for skipped in old[next...] { add(skipped) }
  }

  /// The damaged stretches of one band. Close ones are joined, since each costs a pass over the band's steps.
  func forEachArea(inBand band: Int, _ visit: (TileRect) -> Void) {
    var bits = cells[band]
    bits |= (bits << 1 | bits << 2 | bits << 3) & (bits >> 1 | bits >> 2 | bits >> 3)
    while bits != 0 {
      let first = bits.trailingZeroBitCount
      let end = first + (~(bits >> first)).trailingZeroBitCount
      bits &= ~0 << end
      var area = surface.part(inBand: band)
      area.minX = first << cellShift
      area.maxX = min(end << cellShift, surface.maxX)
      visit(area)
    }
  }

  private mutating func add(_ footprint: Footprint) {
    guard !footprint.area.isEmpty else { return }
    guard let coverage = footprint.coverage, footprint.area.width > 2 << cellShift else { return add(footprint.area) }
    for band in footprint.area.bands {
      let part = footprint.area.part(inBand: band)
      if mask(of: part) & ~cells[band] != 0 { cells[band] |= mask(of: coverage.extent(in: part)) }
    }
  }

  private mutating func add(_ area: TileRect) {
    let mask = mask(of: area)
    for band in area.bands { cells[band] |= mask }
  }

  private func mask(of area: TileRect) -> UInt64 {
    area.isEmpty ? 0 : (~0 << (area.minX >> cellShift)) & (~0 >> (63 - (area.maxX - 1) >> cellShift))
  }
}
