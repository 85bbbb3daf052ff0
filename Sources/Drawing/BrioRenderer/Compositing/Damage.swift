import BrioKernelInterface

/// A frame's steps, and the coverages that they refer to.
struct PlannedFrame {
  let steps: [Step]
  let coverages: [Coverage]

  /// A drawing's own shape, which is tighter than its area.
  fileprivate func coverage(of position: Int) -> Coverage? {
    if case .draw = steps[position].action { coverages[steps[position].coverageSlot] } else { nil }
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

  /// Pairs up steps of equal ink, keeping their order and their containers, and adds where their shapes differ, and all
  /// the other steps. At any pixel that is left, the same steps then run in the same way.
  mutating func addDifferences(between old: PlannedFrame, and new: PlannedFrame) {
    guard old.steps.count == new.steps.count,
      new.steps.indices.allSatisfy({ old.steps[$0].parent == new.steps[$0].parent })
    else { return addDifferencesOutOfStep(between: old, and: new) }
    for position in new.steps.indices {
      // An ink holds those of its containers, so they are paired too.
      if old.steps[position].ink != new.steps[position].ink {
        add(position, of: old)
        add(position, of: new)
      } else if old.steps[position].shape != new.steps[position].shape {
        addMovement(of: position, from: old, to: new)
      }
    }
  }

  /// Searches for each step's partner, which has to have its shape too.
  private mutating func addDifferencesOutOfStep(between old: PlannedFrame, and new: PlannedFrame) {
    let end = old.steps.count
    // Chains the positions of each signature, earliest first.
    var firstUnused = FingerprintIndex(capacity: end)
    var later = Array(repeating: end, count: end)
    for position in old.steps.indices.reversed() {
      let signature = old.steps[position].signature
      later[position] = firstUnused[signature] ?? end
      firstUnused.set(position, for: signature)
    }
    var next = 0
    var partners = Array(repeating: end, count: new.steps.count)
    for (position, step) in new.steps.enumerated() {
      var match = firstUnused[step.signature] ?? end
      while match < next { match = later[match] }
      if match < end { firstUnused.set(match, for: step.signature) }
      guard match < end, old.steps[match].parent == (step.parent < 0 ? -1 : partners[step.parent]) else {
        add(position, of: new)
        continue
      }
      partners[position] = match
      for skipped in next..<match { add(skipped, of: old) }
      next = match + 1
    }
    for skipped in next..<end { add(skipped, of: old) }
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

  private mutating func add(_ position: Int, of frame: PlannedFrame) {
    let area = frame.steps[position].area
    // A mask or colour matrix is in its group's ink, and so in those of all that it alters.
    guard frame.steps[position].addsInk, !area.isEmpty else { return }
    guard isWide(area), let coverage = frame.coverage(of: position) else { return add(area) }
    add(area) { damage, y in
      let row = damage.cells(of: coverage, inStrip: y)
      return row.edges | row.inside
    }
  }

  /// What lies inside both the old shape and the new keeps its pixels.
  private mutating func addMovement(of position: Int, from old: PlannedFrame, to new: PlannedFrame) {
    guard isWide(new.steps[position].area), let before = old.coverage(of: position),
      let after = new.coverage(of: position)
    else {
      add(position, of: old)
      return add(position, of: new)
    }
    add(TileRect.null.union(old.steps[position].area).union(new.steps[position].area)) { damage, y in
      let (first, second) = (damage.cells(of: before, inStrip: y), damage.cells(of: after, inStrip: y))
      return first.edges | second.edges | (first.inside ^ second.inside)
    }
  }

  /// Looking into the coverage of a narrow shape costs more than it saves.
  private func isWide(_ area: TileRect) -> Bool { area.width > 4 << cellShift }

  /// The cells that a shape covers in part, and those that it covers wholly.
  @inline(__always)
  private func cells(of coverage: Coverage, inStrip y: Int) -> (edges: UInt64, inside: UInt64) {
    var (edges, inside): (UInt64, UInt64) = (0, 0)
    for run in coverage.runs(inStrip: y) {
      let (start, end) = (Int(run.start), Int(run.end))
      let spanned: UInt64 = (~0 << ((start + 1 << cellShift - 1) >> cellShift)) & ~(~0 << (end >> cellShift))
      let whole = run.kind == .solid ? spanned : 0
      edges |= mask(from: start, to: end) & ~whole
      inside |= whole
    }
    return (edges, inside)
  }

  @inline(__always)
  private mutating func add(_ area: TileRect, cellsInStrip: (Damage, Int) -> UInt64) {
    let columns = mask(of: area)
    for band in area.bands where columns & ~cells[band] != 0 {
      let part = area.part(inBand: band)
      var changed: UInt64 = 0
      for y in part.minY..<part.maxY { changed |= cellsInStrip(self, y) }
      cells[band] |= changed & columns
    }
  }

  private mutating func add(_ area: TileRect) {
    let mask = mask(of: area)
    for band in area.bands { cells[band] |= mask }
  }

  private func mask(of area: TileRect) -> UInt64 { area.isEmpty ? 0 : mask(from: area.minX, to: area.maxX) }

  private func mask(from start: Int, to end: Int) -> UInt64 {
    (~0 &<< (start &>> cellShift)) & (~0 &>> (63 &- (end &- 1) &>> cellShift))
  }
}
