import CLCMS

/// An image's colour space, from which its pixels are converted to sRGB.
final class ColorProfile {
  /// Little CMS's pixel layouts are macros, which Swift cannot import: 8-bit RGBA, and inverted 8-bit CMYK.
  private static let rgba: UInt32 = 4 << 16 | 1 << 7 | 3 << 3 | 1
  private static let invertedInks: UInt32 = 6 << 16 | 1 << 13 | 4 << 3 | 1

  private let handle: cmsHPROFILE

  private init?(_ handle: cmsHPROFILE?) {
    guard let handle else { return nil }
    self.handle = handle
  }

  /// Nil if it is empty or damaged.
  convenience init?(icc: [UInt8]) { self.init(icc.isEmpty ? nil : cmsOpenProfileFromMem(icc, UInt32(icc.count))) }

  deinit { cmsCloseProfile(handle) }

  static func displayP3() -> ColorProfile? {
    func point(_ x: Double, _ y: Double) -> cmsCIExyY { cmsCIExyY(x: x, y: y, Y: 1) }
    let curve: OpaquePointer? = cmsBuildParametricToneCurve(
      nil, 4, [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045])
    defer { cmsFreeToneCurve(curve) }
    let primaries: cmsCIExyYTRIPLE = cmsCIExyYTRIPLE(
      Red: point(0.68, 0.32), Green: point(0.265, 0.69), Blue: point(0.15, 0.06))
    return ColorProfile(cmsCreateRGBProfile([point(0.3127, 0.329)], [primaries], [curve, curve, curve]))
  }

  /// For straight RGBA. A profile of another kind changes nothing.
  func convert(_ pixels: UnsafeMutableBufferPointer<UInt32>) { _ = convert(pixels, from: Self.rgba) }

  /// Leaves the fourth byte as it was. False, with nothing changed, if this is not a profile for CMYK.
  func convertInks(_ pixels: UnsafeMutableBufferPointer<UInt32>) -> Bool { convert(pixels, from: Self.invertedInks) }

  private func convert(_ pixels: UnsafeMutableBufferPointer<UInt32>, from layout: UInt32) -> Bool {
    guard let sRGB: ColorProfile = ColorProfile(cmsCreate_sRGBProfile()),
      let transform: cmsHTRANSFORM = cmsCreateTransform(
        handle, layout, sRGB.handle, Self.rgba, UInt32(INTENT_PERCEPTUAL), 0)
    else { return false }
    defer { cmsDeleteTransform(transform) }
    cmsDoTransform(transform, pixels.baseAddress, pixels.baseAddress, UInt32(clamping: pixels.count))
    return true
  }
}
