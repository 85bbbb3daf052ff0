import BrioKernelInterface

/// A bitmap and the mipmaps that have been asked for so far.
final class Texture {
  private var mipmaps: [Bitmap]
  let isOpaque: Bool

  /// Its mipmaps count once in a frame, under this.
  private let identity: Fingerprint

  init(_ bitmap: Bitmap, identity: Fingerprint) {
    self.identity = identity
    mipmaps = [bitmap]
    isOpaque = bitmap.isOpaque
  }

  var bitmap: Bitmap { mipmaps[0] }

  /// The levels needed to draw it `shrink` times smaller. Their number depends on nothing else.
  func levels(forShrink shrink: Double, in session: RenderSession) -> UnsafeBufferPointer<Pixmap> {
    var count = 1
    if shrink > TextureSource.minificationAllowance {
      var key = identity
      key.add(-4)
      let cost = Meter.Cost(work: bitmap.byteCount * 2, bytes: bitmap.byteCount / 3)
      session.meter.add(image: key, cost)
    }
    var reach = TextureSource.minificationAllowance
    while reach < shrink, max(mipmaps[count - 1].width, mipmaps[count - 1].height) > 1 {
      if count == mipmaps.count { mipmaps.append(session.mipmap(after: mipmaps[count - 1])) }
      count += 1
      reach *= 2
    }
    let levels = session.arena.allocate(Pixmap.self, count: count)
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
  func texture(for pixels: ImagePaint.Pixels, shrink: Double) -> Texture {
    switch pixels {
    case .bitmap(let bitmap): texture(for: bitmap)
    case .deferred(let image as EncodedImage): texture(decoding: image, halvings: image.halvings(forShrink: shrink))
    case .deferred(let image as any DrawnImage): texture(drawing: image, shrink: shrink)
    case .deferred(let image): texture(for: image.bitmap(forShrink: shrink))
    }
  }

  func texture(for bitmap: Bitmap) -> Texture {
    let key = ImagePaint.Pixels.bitmap(bitmap).fingerprint
    if let texture = inUse.textures[key] { return texture }
    meter.spend(bitmap.byteCount / 4)
    let known: Texture? = textures.value(for: key)
    let texture = known ?? Texture(bitmap, identity: key)
    if known == nil, keepsResults { textures.insert(texture, bytes: bitmap.byteCount * 4 / 3, for: key) }
    inUse.textures[key] = texture
    return texture
  }

  private func texture(drawing image: some DrawnImage, shrink: Double) -> Texture {
    let (width, height) = image.size(halvings: type(of: image).halvings(forShrink: shrink))
    let picture = image.picture(width: width, height: height)
    let grid = Rect(width: Double(width), height: Double(height))
    return texture(for: surface(of: picture, transform: .identity, grid: grid, reduction: 1).bitmap)
  }

  private func texture(decoding image: EncodedImage, halvings: Int) -> Texture {
    var key = image.fingerprint
    key.add(halvings)
    meter.add(image: key, Meter.Cost(work: image.work, bytes: Double(image.bytes(halvings: halvings))))
    meter.borrow(Double(image.decodingBytes))
    guard !meter.isSpent else { return texture(for: .standIn) }
    if let texture = imagesInUse[key] ?? images.value(for: key) {
      imagesInUse[key] = texture
      return texture
    }
    makeRoom(for: Double(image.decodingBytes))
    let texture = Texture(image.bitmap(halvings: halvings), identity: key)
    images.insert(texture, bytes: texture.bitmap.byteCount * 4 / 3, for: key)
    imagesInUse[key] = texture
    return texture
  }

  /// Like `halved`, for a caller that has counted it.
  fileprivate func mipmap(after bitmap: Bitmap) -> Bitmap {
    guard !meter.isSpent else { return Bitmap(width: 1, height: 1) }
    let counting = meter
    meter = Meter(.unlimited)
    defer { meter = counting }
    return halved(bitmap)
  }

  func halved(_ bitmap: Bitmap) -> Bitmap {
    defer { withExtendedLifetime(bitmap) {} }
    return makeBitmap(width: (bitmap.width + 1) / 2, height: (bitmap.height + 1) / 2, cost: 4) { rows, target in
      kernels.halve(bitmap.pixmap, rows: rows, into: target)
    }
  }

  /// A bitmap whose rows are written in independent batches, at `cost` times the work of compositing them.
  func makeBitmap(width: Int, height: Int, cost: Int, write: (Range<Int>, Pixmap) -> Void) -> Bitmap {
    meter.spend(PaintingCost.tap * Double(cost) * Double(width) * Double(height))
    var bitmap = allocate(width: width, height: height)
    bitmap.withMutablePixmap { target in
      run(jobs: (height + 31) / 32, tiles: width * height / 16 * cost) { job, _ in
        write(32 * job..<min(32 * job + 32, height), target)
      }
    }
    return bitmap
  }
}
