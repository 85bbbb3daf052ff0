import BrioKernelInterface

/// A bitmap and the mipmaps that have been asked for so far.
final class Texture {
  private var mipmaps: [Bitmap]
  let isOpaque: Bool

  init(_ bitmap: Bitmap) {
    mipmaps = [bitmap]
    isOpaque = bitmap.isOpaque
  }

  /// The levels needed to draw it `shrink` times smaller. Their number depends on nothing else.
  func levels(forShrink shrink: Double, in session: RenderSession) -> UnsafeBufferPointer<Pixmap> {
    var count: Int = 1
    var reach: Double = TextureSource.minificationAllowance
    while reach < shrink, max(mipmaps[count - 1].width, mipmaps[count - 1].height) > 1 {
      if count == mipmaps.count { mipmaps.append(session.halved(mipmaps[count - 1])) }
      count += 1
      reach *= 2
    }
    let levels: UnsafeMutablePointer<Pixmap> = session.arena.allocate(Pixmap.self, count: count)
    for index in 0..<count { levels[index] = mipmaps[index].pixmap }
    return UnsafeBufferPointer(start: levels, count: count)
  }
}

extension Bitmap {
  /// For reading, while the bitmap is kept.
  var pixmap: Pixmap { Pixmap(pixels: pixelAddress, width: width, height: height) }

  mutating func withMutablePixmap(_ body: (Pixmap) -> Void) {
    withMutablePixels { [width, height] in
      body(Pixmap(pixels: $0.baseAddress.unsafelyUnwrapped, width: width, height: height))
    }
  }
}

extension RenderSession {
  func halved(_ bitmap: Bitmap) -> Bitmap {
    defer { withExtendedLifetime(bitmap) {} }
    return makeBitmap(width: (bitmap.width + 1) / 2, height: (bitmap.height + 1) / 2, cost: 4) { rows, target in
      kernels.halve(bitmap.pixmap, rows: rows, into: target)
    }
  }

  /// A bitmap whose rows are written in independent batches, at `cost` times the work of compositing them.
  func makeBitmap(width: Int, height: Int, cost: Int, write: (Range<Int>, Pixmap) -> Void) -> Bitmap {
    var bitmap: Bitmap = Bitmap(uninitializedWidth: width, height: height)
    bitmap.withMutablePixmap { target in
      run(jobs: (height + 31) / 32, tiles: width * height / 16 * cost) { job, _ in
        write(32 * job..<min(32 * job + 32, height), target)
      }
    }
    return bitmap
  }
}
