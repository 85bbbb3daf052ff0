import CLCMS

/// An image's colour space, from which its pixels are converted to sRGB.
final class ColorProfile: ColorConversion {
  /// Little CMS's pixel layouts are macros, which Swift cannot import: 8-bit RGBA, inverted CMYK and grey.
  private static let rgba: UInt32 = 4 << 16 | 1 << 7 | 3 << 3 | 1
  private static let invertedInks: UInt32 = 6 << 16 | 1 << 13 | 4 << 3 | 1
  private static let grey: UInt32 = 3 << 16 | 1 << 3 | 1

  private let handle: cmsHPROFILE

  private init?(_ handle: cmsHPROFILE?) {
    guard let handle else { return nil }
    self.handle = handle
  }

  /// Nil if it is empty or damaged.
  convenience init?(icc: [UInt8]) { self.init(icc.isEmpty ? nil : cmsOpenProfileFromMem(icc, UInt32(icc.count))) }

  /// - Parameter gamma: Nil for the curve of sRGB.
  convenience init?(_ chromaticities: ColorCoding.Chromaticities, gamma: Double?) {
    let points = chromaticities.map { cmsCIExyY(x: $0.x, y: $0.y, Y: 1) }
    let curve =
      gamma.map { cmsBuildGamma(nil, $0) }
      ?? cmsBuildParametricToneCurve(nil, 4, [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045])
    defer { cmsFreeToneCurve(curve) }
    let primaries = cmsCIExyYTRIPLE(Red: points[1], Green: points[2], Blue: points[3])
    self.init(cmsCreateRGBProfile([points[0]], [primaries], [curve, curve, curve]))
  }

  deinit { cmsCloseProfile(handle) }

  /// A profile that is for neither RGB nor grey changes nothing.
  func convert(_ pixels: UnsafeMutableBufferPointer<UInt32>) {
    guard cmsGetColorSpace(handle) != cmsSigGrayData else { return convertGrey(pixels) }
    transform(from: Self.rgba) { transform in
      // Most profiles are sRGB's own, and would cost time only to add rounding errors.
      let probes = (0..<216).flatMap { (index: Int) in
        [index % 6, index / 6 % 6, index / 36, 5].map { UInt8($0 * 51) }
      }
      var results = probes
      cmsDoTransform(transform, probes, &results, 216)
      guard zip(probes, results).contains(where: { abs(Int($0) - Int($1)) > 1 }) else { return }
      cmsDoTransform(transform, pixels.baseAddress, pixels.baseAddress, UInt32(clamping: pixels.count))
    }
  }

  /// Leaves the fourth byte as it was. False, with nothing changed, if this is not a profile for CMYK.
  func convertInks(_ pixels: UnsafeMutableBufferPointer<UInt32>) -> Bool {
    transform(from: Self.invertedInks) {
      cmsDoTransform($0, pixels.baseAddress, pixels.baseAddress, UInt32(clamping: pixels.count))
    }
  }

  /// Some programs leave a grey profile in a coloured image, to which it does not apply.
  private func convertGrey(_ pixels: UnsafeMutableBufferPointer<UInt32>) {
    var colors: [UInt32] = Array(repeating: 0, count: 256)
    guard pixels.allSatisfy({ $0 & 0xFF_FFFF == ($0 & 255) &* 0x01_0101 }),
      transform(from: Self.grey, { cmsDoTransform($0, Array(UInt8.min...UInt8.max), &colors, 256) })
    else { return }
    for index in pixels.indices {
      pixels[index] = pixels[index] & 0xFF00_0000 | colors[Int(pixels[index] & 255)] & 0xFF_FFFF
    }
  }

  @discardableResult
  private func transform(from layout: UInt32, _ body: (cmsHTRANSFORM) -> Void) -> Bool {
    guard let sRGB = ColorProfile(cmsCreate_sRGBProfile()),
      let transform = cmsCreateTransform(
        handle, layout, sRGB.handle, Self.rgba, UInt32(INTENT_PERCEPTUAL), 0)
    else { return false }
    defer { cmsDeleteTransform(transform) }
    body(transform)
    return true
  }
}
