/// A colour space by the numbers of ITU-T H.273, as video, HEIF and PNG's cICP chunk name it.
struct ColorCoding: Sendable {
  /// The x and y of white, red, green and blue.
  typealias Chromaticities = [SIMD2<Double>]

  static let sRGBChromaticities: Chromaticities = [d65, [0.64, 0.33], [0.3, 0.6], [0.15, 0.06]]
  static let pq: Int = 16
  static let hlg: Int = 18
  private static let d65: SIMD2<Double> = [0.3127, 0.329]

  let primaries: Int
  let transfer: Int

  var isHDR: Bool { transfer == Self.pq || transfer == Self.hlg }

  /// Those of standard definition are so near sRGB's that players take them for it.
  var chromaticities: Chromaticities {
    switch primaries {
    case 9: [Self.d65, [0.708, 0.292], [0.17, 0.797], [0.131, 0.046]]
    case 11: [[0.314, 0.351], [0.68, 0.32], [0.265, 0.69], [0.15, 0.06]]
    case 12: [Self.d65, [0.68, 0.32], [0.265, 0.69], [0.15, 0.06]]
    case 2 where isHDR: ColorCoding(primaries: 9, transfer: transfer).chromaticities
    default: Self.sRGBChromaticities
    }
  }

  /// What turns it into sRGB, or nil if it is that already. The curves of BT.709 and its kin are taken for sRGB's, as
  /// browsers take them, and as Brio's own videos are written.
  var conversion: (any ColorConversion)? {
    if isHDR { return ToneMap(self) }
    let gamma = [4: 2.2, 5: 2.8, 8: 1, 17: 2.6][transfer]
    return gamma == nil && chromaticities == Self.sRGBChromaticities ? nil : ColorProfile(chromaticities, gamma: gamma)
  }
}

/// Turns an image's colours into sRGB.
protocol ColorConversion {
  /// For straight RGBA.
  func convert(_ pixels: UnsafeMutableBufferPointer<UInt32>)
}
