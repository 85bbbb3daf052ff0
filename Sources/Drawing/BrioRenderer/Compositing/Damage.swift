import BrioKernelInterface

/// The parts of a surface to repaint: for each band, a bit for each of up to 64 cells across.
struct Damage {
  let surface: TileRect
  private let coverages: [Coverage]
  private var cells: [UInt64]
  private let cellShift: Int

  /// - Parameter coverages: Those of the steps that will be compared, by slot.
  init(surface: TileRect, coverages: [Coverage] = []) {
    (self.surface, self.coverages) = (surface, coverages)
    cells = Array(repeating: 0, count: surface.bands.count)
    cellShift = max(Int.bitWidth - ((surface.width - 1) / 64).leadingZeroBitCount, 2)
  }

  var tileCount: Int { (cells.reduce(0) { $0 + $1.nonzeroBitCount } << cellShift) * TileRect.stripsPerBand }

  mutating func addEverything() { add(surface) }

  /// Pairs up steps of equal ink, keeping their order and their containers, and adds where their shapes differ, and all
  /// the other steps. At any pixel that is left, the same steps then run in the same way.
  mutating func addDifferences(between old: [Step], and new: [Step]) {
    guard old.count == new.count,
      new.indices.allSatisfy({ old[$0].parent == new[$0].parent })
    else { return addDifferencesOutOfStep(between: old, and: new) }
    for position in new.indices {
      // An ink holds those of its containers, so they are paired too.
      if old[position].ink != new[position].ink {
        add(old[position])
        add(new[position])
      } else if old[position].shape != new[position].shape {
        addMovement(from: old[position], to: new[position])
      }
    }
  }

  /// Searches for each step's partner, which has to have its shape too.
  private mutating func addDifferencesOutOfStep(between old: [Step], and new: [Step]) {
    let end = old.count
    // Chains the positions of each signature, earliest first.
    var firstUnused = FingerprintIndex(capacity: end)
    var later = Array(repeating: end, count: end)
    for position in old.indices.reversed() {
      let signature = old[position].signature
      later[position] = firstUnused[signature] ?? end
      firstUnused.set(position, for: signature)
    }
    var next = 0
    var partners = Array(repeating: end, count: new.count)
    for (position, step) in new.enumerated() {
      var match = firstUnused[step.signature] ?? end
      while match < next { match = later[match] }
      if match < end { firstUnused.set(match, for: step.signature) }
      guard match < end, old[match].parent == (step.parent < 0 ? -1 : partners[step.parent]) else {
        add(new[position])
        continue
      }
      partners[position] = match
      for skipped in next..<match { add(old[skipped]) }
      next = match + 1
    }
    for skipped in next..<end { add(old[skipped]) }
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

  /// A drawing's own shape, which is tighter than its area.
  private func coverage(of step: Step) -> Coverage? {
    if case .draw = step.action { coverages[step.coverageSlot] } else { nil }
  }

  private mutating func add(_ step: Step) {
    let area = step.area
    // A mask or colour matrix is in its group's ink, and so in those of all that it alters.
    guard step.addsInk, !area.isEmpty else { return }
    guard isWide(area), let coverage = coverage(of: step) else { return add(area) }
    add(area) { damage, y in
      let row = damage.cells(of: coverage, inStrip: y)
      return row.edges | row.inside
    }
  }

  /// What lies inside both the old shape and the new keeps its pixels.
  private mutating func addMovement(from old: Step, to new: Step) {
    guard isWide(new.area), let before = coverage(of: old), let after = coverage(of: new) else {
      add(old)
      return add(new)
    }
    add(TileRect.null.union(old.area).union(new.area)) { damage, y in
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
