import BrioKernelInterface

/// Runs one band's steps. Ranges are of positions in `entries`; a level is a buffer of the stack.
struct BandCompositor {
  let kernels: any Kernels
  let steps: UnsafeBufferPointer<Step>
  let coverages: UnsafeBufferPointer<Coverage>
  let entries: UnsafeBufferPointer<Int32>
  let stack: BandStack
  let firstStrip: Int

  func paint(_ area: TileRect) -> Band {
    let band = buffer(level: 0)
    runAfresh(entries.indices, in: band, freeLevel: 1, area: area)
    return band
  }

  private func runAfresh(_ range: Range<Int>, in band: Band, freeLevel: Int, area: TileRect) {
    let (showing, hidden) = findHidden(in: range, area: area)
    area.forEachPart(outside: hidden) { kernels.clear(band, area: $0) }
    run(showing, in: band, freeLevel: freeLevel, area: area)
  }

  /// Notes for each of some siblings the columns in which later, opaque ones will paint over it.
  /// - Returns: The steps that can show at all, and the columns in which what lies below them cannot.
  private func findHidden(in range: Range<Int>, area: TileRect) -> (showing: Range<Int>, hidden: Range<Int>) {
    guard !range.isEmpty else { return (range, 0..<0) }
    let (depth, notes) = (step(at: range.lowerBound).pointee.depth, stack.hiddenColumns)
    // Looking into the coverage of a narrow shape costs more than it saves.
    let narrowest = min(area.width, 16)
    var hidden = 0..<0
    for position in range.reversed() {
      let step = step(at: position)
      // Deeper steps too: behind a backdrop, those of an open container are run as siblings.
      notes[position] = (hidden.lowerBound, hidden.upperBound)
      guard step.pointee.depth == depth else { continue }
      let part = step.pointee.area.intersection(area)
      guard part.width >= narrowest, part.height == area.height, case .draw(_, isOpaque: true) = step.pointee.action,
        part.minX < hidden.lowerBound || part.maxX > hidden.upperBound
      else { continue }
      let solid = coverages[step.pointee.coverageSlot].solidColumns(in: part)
      if solid.overlaps(hidden) {
        hidden = min(solid.lowerBound, hidden.lowerBound)..<max(solid.upperBound, hidden.upperBound)
      } else if solid.count > hidden.count {
        hidden = solid
      }
      if hidden.count == area.width { return (position..<range.upperBound, hidden) }
    }
    return (range, hidden)
  }

  /// `findHidden` has been called for the range.
  private func run(_ range: Range<Int>, in band: Band, freeLevel: Int, area limit: TileRect) {
    let (notes, scratch) = (stack.hiddenColumns, stack.shading)
    var position = range.lowerBound
    while position < range.upperBound {
      let (step, hidden) = (step(at: position), Range(uncheckedBounds: notes[position]))
      let first = position + 1
      position = first
      while position < range.upperBound, Int(entries[position]) < step.pointee.end { position += 1 }
      step.pointee.area.intersection(limit).forEachPart(outside: hidden) { area in
        if case .draw(let source, let isOpaque) = step.pointee.action {
          kernels.draw(
            source, isOpaque: isOpaque, through: coverages[step.pointee.coverageSlot], opacity: step.pointee.opacity,
            blend: step.pointee.blend, into: band, area: area, scratch: scratch)
        } else {
          runContainer(step.pointee, children: first..<position, in: band, freeLevel: freeLevel, area: area)
        }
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
      run(findHidden(in: children, area: area).showing, in: band, freeLevel: freeLevel + 1, area: area)
      kernels.restoreClipped(band, from: spare, clip: clip, isInverted: isInverted, area: area)
    case .group:
      let area = step.blend.erasesUnderTransparency ? limit : inkedPart(of: limit, by: children)
      guard !area.isEmpty else { return }
      runAfresh(children, in: spare, freeLevel: freeLevel + 1, area: area)
      kernels.merge(spare, opacity: step.opacity, blend: step.blend, into: band, area: area)
    case .mask(let channel, let isInverted):
      runAfresh(children, in: spare, freeLevel: freeLevel + 1, area: limit)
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

  private func buffer(level: Int) -> Band { stack.band(level: level, firstStrip: firstStrip) }
}
