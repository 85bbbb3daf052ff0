import BrioPicture

/// Encodes the chunks of one frame of an animated WebP.
enum WebPFrame {
  private static let fileHeaderBytes: Int = 12

  static func chunks(of frame: Bitmap, in region: PixelRegion, quality: Int) throws -> [UInt8] {
    guard quality < 100 else {
      return Array(try LibWebP.file(of: frame, in: region, quality: quality).dropFirst(fileHeaderBytes))
    }
    var (pixels, width) = (frame.pixels(in: region), region.columns.count)
    var alpha: [UInt8] = []
    if pixels.reduce(.max, &) >> 24 < 255 {
      alpha = alphaChunk(pixels, width: width)
      // Shapes of one colour take little more without loss than their alpha does. Lossy colour adds about a third to
      // that at quality 0, and more than doubles it at 90.
      if let exact = indexedChunk(pixels, width: width), 100 * exact.count <= (130 + quality) * alpha.count {
        return exact
      }
      HiddenColors.unpremultiplyAndSmooth(&pixels, width: width)
    }
    return try alpha + LibWebP.file(of: WebPPlanes(pixels, width: width), quality: quality).dropFirst(fileHeaderBytes)
  }

  static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
    Array(type.utf8) + .littleEndian(data.count, count: 4) + data + repeatElement(0, count: data.count % 2)
  }

  private static func alphaChunk(_ pixels: [UInt32], width: Int) -> [UInt8] {
    let levels = [UInt8](unsafeUninitializedCapacity: pixels.count) { levels, count in
      for index in pixels.indices { levels[index] = UInt8(truncatingIfNeeded: pixels[index] >> 24) }
      count = pixels.count
    }
    let (compressed, filteredFromAbove): (UInt8, UInt8) = (1, 2 << 2)
    let plain = [compressed] + LosslessWebP.stream(levels: levels, width: width)
    // Shadows and glows, which have many translucent pixels, may be smaller as differences. Sharp edges are not.
    let translucentCount = levels.reduce(0) { $0 &+ ($1 &+ 1 > 1 ? 1 : 0) }
    guard translucentCount > levels.count / 16 else { return chunk("ALPH", plain) }
    var differences = levels
    for index in 1..<width { differences[index] &-= levels[index - 1] }
    for index in width..<levels.count { differences[index] &-= levels[index - width] }
    let filtered = [compressed | filteredFromAbove] + LosslessWebP.stream(levels: differences, width: width)
    return chunk("ALPH", filtered.count < plain.count ? filtered : plain)
  }

  /// Nil if there are over 256 colours.
  private static func indexedChunk(_ pixels: [UInt32], width: Int) -> [UInt8]? {
    var numbers: [UInt32: UInt8] = [:]
    var indices: [UInt8] = []
    indices.reserveCapacity(pixels.count)
    while indices.count < pixels.count {
      let color = pixels[indices.count]
      guard let number = numbers[color] ?? UInt8(exactly: numbers.count) else { return nil }
      numbers[color] = number
      indices += repeatElement(number, count: pixels[indices.count...].prefix { $0 == color }.count)
    }
    // In order of alpha, the colours differ little from one to the next.
    let sorted = numbers.sorted { $0.key < $1.key }
    var places = [UInt8](repeating: 0, count: 256)
    for (place, entry) in sorted.enumerated() { places[Int(entry.value)] = UInt8(place) }
    for index in indices.indices { indices[index] = places[Int(indices[index])] }
    let palette = sorted.map { Alpha.unpremultiplied($0.key) }
    return chunk("VP8L", LosslessWebP.image(indices: indices, width: width, palette: palette))
  }
}
