import BrioKernelInterface

extension Plan {
  /// Repaints the damaged parts of a bitmap, band by band.
  func composite(_ damage: Damage, into bitmap: inout Bitmap) {
    guard damage.tileCount > 0 else { return }
    composite(steps, tiles: damage.tileCount, origin: surface, into: &bitmap, areas: damage.forEachArea)
  }

  /// Paints the areas of each band into a bitmap whose top left is that of `origin`.
  func composite(
    _ steps: [Step], tiles: Int, origin: TileRect, into bitmap: inout Bitmap, areas: (Int, (TileRect) -> Void) -> Void
  ) {
    guard !session.meter.isSpent else { return }
    let bins = Bins(steps, bandCount: surface.bands.count, arena: session.arena)
    bitmap.withMutablePixmap { target in
      steps.withUnsafeBufferPointer { steps in
        session.coverages.current.withUnsafeBufferPointer { coverages in
          session.run(jobs: surface.bands.count, tiles: 2 * tiles) { band, worker in
            areas(band) { area in
              let compositor = BandCompositor(
                kernels: session.kernels, steps: steps, coverages: coverages, entries: bins.entries(inBand: band),
                stack: worker.bands, scratch: worker.bands.prepare(width: surface.width), width: surface.width,
                firstStrip: area.minY)
              compositor.paint(area, background: background, into: target, origin: origin)
            }
          }
        }
      }
    }
  }
}

/// The steps that touch each band, in order. A container's area holds its children's, so nesting is kept.
private struct Bins {
  private let ends: UnsafeMutablePointer<Int>
  private let indices: UnsafeMutablePointer<Int32>

  init(_ steps: [Step], bandCount: Int, arena: Arena) {
    ends = arena.allocate(Int.self, count: bandCount + 1)
    ends.initialize(repeating: 0, count: bandCount + 1)
    for step in steps {
      for band in step.area.bands { ends[band + 1] += 1 }
    }
    for band in 0..<bandCount { ends[band + 1] += ends[band] }
    indices = arena.allocate(Int32.self, count: ends[bandCount])
    for index in steps.indices {
      for band in steps[index].area.bands {
        indices[ends[band]] = Int32(index)
        ends[band] += 1
      }
    }
  }

  func entries(inBand band: Int) -> UnsafeBufferPointer<Int32> {
    let start = band == 0 ? 0 : ends[band - 1]
    return UnsafeBufferPointer(start: indices + start, count: ends[band] - start)
  }
}

/// Runs one band's steps. Ranges are of positions in `entries`; a level is a buffer of the stack.
private struct BandCompositor {
  let kernels: any Kernels
  let steps: UnsafeBufferPointer<Step>
  let coverages: UnsafeBufferPointer<Coverage>
  let entries: UnsafeBufferPointer<Int32>
  let stack: BandStack
  let scratch: UnsafeMutablePointer<Tile>
  let width: Int
  let firstStrip: Int

  func paint(_ area: TileRect, background: UInt32, into target: Pixmap, origin: TileRect) {
    let band = buffer(level: 0)
    runAfresh(entries.indices, depth: 0, in: band, freeLevel: 1, area: area)
    let shifted = Band(tiles: band.tiles + origin.minX, stride: band.stride, firstStrip: firstStrip - origin.minY)
    let local = TileRect(
      minX: area.minX - origin.minX, minY: area.minY - origin.minY, maxX: area.maxX - origin.minX,
      maxY: area.maxY - origin.minY)
    kernels.store(shifted, area: local, background: background, to: target)
  }

  /// Starts from the last opaque drawing that hides all before it, or else from a cleared buffer.
  private func runAfresh(_ range: Range<Int>, depth: Int, in band: Band, freeLevel: Int, area: TileRect) {
    let hider: Int? = range.reversed().first { position in
      let step = step(at: position)
      guard case .draw(_, isOpaque: true) = step.pointee.action, step.pointee.depth == depth else { return false }
      return step.pointee.area.intersection(area) == area && coverages[step.pointee.coverageSlot].fills(area)
    }
    if hider == nil { kernels.clear(band, area: area) }
    run((hider ?? range.lowerBound)..<range.upperBound, in: band, freeLevel: freeLevel, area: area)
  }

  private func run(_ range: Range<Int>, in band: Band, freeLevel: Int, area limit: TileRect) {
    var position = range.lowerBound
    while position < range.upperBound {
      let step = step(at: position)
      let area = step.pointee.area.intersection(limit)
      let first = position + 1
      position = first
      while position < range.upperBound, Int(entries[position]) < step.pointee.end { position += 1 }
      guard !area.isEmpty else { continue }
      if case .draw(let source, let isOpaque) = step.pointee.action {
        kernels.draw(
          source, isOpaque: isOpaque, through: coverages[step.pointee.coverageSlot], opacity: step.pointee.opacity,
          blend: step.pointee.blend, into: band, area: area, scratch: scratch)
      } else {
        runContainer(step.pointee, children: first..<position, in: band, freeLevel: freeLevel, area: area)
      }
    }
  }

  private func runContainer(_ step: Step, children: Range<Int>, in band: Band, freeLevel: Int, area limit: TileRect) {
    let spare = buffer(level: freeLevel)
    switch step.action {
    case .clip(let isInverted):
      let clip = coverages[step.coverageSlot]
      let area = inkedPart(of: isInverted ? limit : clip.extent(in: limit), by: children)
      guard !area.isEmpty else { return }
      kernels.saveClipped(band, to: spare, clip: clip, isInverted: isInverted, area: area)
      run(children, in: band, freeLevel: freeLevel + 1, area: area)
      kernels.restoreClipped(band, from: spare, clip: clip, isInverted: isInverted, area: area)
    case .group:
      let area = step.blend.erasesUnderTransparency ? limit : inkedPart(of: limit, by: children)
      guard !area.isEmpty else { return }
      runAfresh(children, depth: step.depth + 1, in: spare, freeLevel: freeLevel + 1, area: area)
      kernels.merge(spare, opacity: step.opacity, blend: step.blend, into: band, area: area)
    case .mask(let channel, let isInverted):
      runAfresh(children, depth: step.depth + 1, in: spare, freeLevel: freeLevel + 1, area: limit)
      kernels.applyMask(spare, channel: channel, isInverted: isInverted, to: band, area: limit)
    case .transformColors(let matrix):
      kernels.transformColors(matrix.pointee, in: band, area: limit)
    case .draw:
      break
    }
  }

  /// The part of an area that some steps can change in this band, which is often far less than their bounds.
  private func inkedPart(of area: TileRect, by range: Range<Int>) -> TileRect {
    var ink: TileRect = .null
    var maskEnd = 0
    for position in range where Int(entries[position]) >= maskEnd && ink != area {
      let step = step(at: position)
      let part = step.pointee.area.intersection(area)
      switch step.pointee.action {
      // Looking into the coverage of a narrow shape costs more than it saves.
      case .draw where part.width <= 8: if !part.isEmpty { ink = ink.union(part) }
      case .draw: ink = ink.union(coverages[step.pointee.coverageSlot].extent(in: part))
      case .group where step.pointee.blend.erasesUnderTransparency: ink = ink.union(part)
      case .mask: maskEnd = step.pointee.end
      default: break
      }
    }
    return ink
  }

  private func step(at position: Int) -> UnsafePointer<Step> {
    steps.baseAddress.unsafelyUnwrapped + Int(entries[position])
  }

  private func buffer(level: Int) -> Band { stack.band(level: level, width: width, firstStrip: firstStrip) }
}
