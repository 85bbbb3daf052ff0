import BrioKernelInterface

extension Plan {
  /// What each tile becomes in a bitmap.
  enum Resolution {
    case sixteenPixels
    /// Their mean.
    case onePixel

    /// The plan's pixels along a side of one of the bitmap's.
    var side: Int { self == .onePixel ? 4 : 1 }
  }

  /// Repaints the damaged parts of a bitmap, band by band.
  func composite(_ damage: Damage, as resolution: Resolution = .sixteenPixels, into bitmap: inout Bitmap) {
    let tiles = damage.tileCount
    guard tiles > 0 else { return }
    composite(steps, tiles: tiles, origin: surface, as: resolution, into: &bitmap, areas: damage.forEachArea)
  }

  /// Paints the areas of each band into a bitmap whose top left is that of `origin`.
  func composite(
    _ steps: [Step], tiles: Int, origin: TileRect, as resolution: Resolution = .sixteenPixels,
    into bitmap: inout Bitmap, areas: (Int, (TileRect) -> Void) -> Void
  ) {
    guard !session.meter.isSpent else { return }
    let bins = Bins(steps, bandCount: surface.bands.count, arena: session.arena)
    let kernels = session.kernels
    bitmap.withMutablePixmap { target in
      steps.withUnsafeBufferPointer { steps in
        session.coverages.bySlot.withUnsafeBufferPointer { coverages in
          session.run(jobs: surface.bands.count, tiles: 2 * tiles) { index, worker in
            let entries = bins.entries(inBand: index)
            worker.bands.prepare(width: surface.width, steps: entries.count)
            let compositor = BandCompositor(
              kernels: kernels, steps: steps, coverages: coverages, entries: entries, stack: worker.bands,
              firstStrip: index * TileRect.stripsPerBand)
            areas(index) { area in
              let band = compositor.paint(area).shifted(toOrigin: origin)
              let local = TileRect(
                minX: area.minX - origin.minX, minY: area.minY - origin.minY, maxX: area.maxX - origin.minX,
                maxY: area.maxY - origin.minY)
              switch resolution {
              case .sixteenPixels: kernels.store(band, area: local, background: background, to: target)
              case .onePixel: kernels.storeMeans(band, area: local, background: background, to: target)
              }
            }
          }
        }
      }
    }
  }
}

extension Band {
  fileprivate func shifted(toOrigin origin: TileRect) -> Band {
    Band(tiles: tiles + origin.minX, stride: stride, firstStrip: firstStrip - origin.minY)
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
