import BrioPicture
import Glibc

/// Brings HLG and PQ (ITU-R BT.2100) down to sRGB.
///
/// Light is measured against the reference white of BT.2408, 203 cd/m². Up to half of that it is kept as it is. The rest,
/// up to 1,000 cd/m², is bent into what is left, by the same factor in all channels so that hues stay. One curve serves
/// all frames, so a frame does not depend on the others.
struct ToneMap: ColorConversion {
  private static let referenceWhite: Double = 203
  private static let peak: Double = 1000 / referenceWhite
  private static let knee: Float = 0.5
  private static let steps: Int = 4095
  /// By the square root of the light, which spends the steps where the eye needs them.
  private static let encoded: [UInt32] = (0...steps).map { step in
    let light = pow(Double(step) / Double(steps), 2)
    return UInt32((255 * SRGB.encoded(light)).rounded())
  }

  /// By signal: light on the screen for PQ, and in the scene for HLG.
  private let light: [Float]
  /// By the square root of the scene's luminance, HLG's step from scene to screen. Empty for PQ.
  private let gain: [Float]
  /// What the source's red, green and blue are in linear sRGB.
  private let columns: [SIMD3<Float>]

  init(_ coding: ColorCoding) {
    let signals = (0...Self.steps).map { Double($0) / Double(Self.steps) }
    let isHLG = coding.transfer == ColorCoding.hlg
    light = signals.map { Float(isHLG ? Self.sceneLight(hlg: $0) : Self.luminance(pq: $0) / Self.referenceWhite) }
    // The system gamma is 1.2 on a screen of 1,000 cd/m².
    gain = isHLG ? signals.map { Float(Self.peak * pow($0 * $0, 0.2)) } : []
    let sRGB = Self.toXYZ(ColorCoding.sRGBChromaticities)
    columns = Self.toXYZ(coding.chromaticities).map { SIMD3<Float>(Self.solve(sRGB, for: $0)) }
  }

  func convert(_ pixels: UnsafeMutableBufferPointer<UInt32>) {
    fill(pixels) { SIMD4<UInt16>(truncatingIfNeeded: unsafeBitCast(pixels[$0], to: SIMD4<UInt8>.self)) &* 257 }
  }

  /// From straight RGBA of 16 bits, which does not band.
  func convert(_ deep: [SIMD4<UInt16>], into pixels: UnsafeMutableBufferPointer<UInt32>) {
    deep.withUnsafeBufferPointer { deep in fill(pixels) { deep[$0] } }
  }

  @inline(__always)
  private func fill(_ pixels: UnsafeMutableBufferPointer<UInt32>, from source: (Int) -> SIMD4<UInt16>) {
    let (red, green, blue) = (columns[0], columns[1], columns[2])
    let encoded = Self.encoded
    let span = (Float(Self.peak) - Self.knee) / (1 - Self.knee)
    func step(_ value: Float) -> Int { Int(min(max(value, 0), 1).squareRoot() * Float(Self.steps) + 0.5) }
    for index in pixels.indices {
      let signal = source(index)
      let (r, g, b) = (
        light[Int(signal.x >> 4)], light[Int(signal.y >> 4)], light[Int(signal.z >> 4)]
      )
      var color = red * r + green * g + blue * b
      if !gain.isEmpty { color *= gain[step(0.2627 * r + 0.678 * g + 0.0593 * b)] }
      if case let brightest = max(color.x, color.y, color.z), brightest > Self.knee {
        // Reinhard's curve, extended to reach 1 at the peak.
        let over = min((brightest - Self.knee) / (1 - Self.knee), span)
        color *= (Self.knee + (1 - Self.knee) * over * (1 + over / (span * span)) / (1 + over)) / brightest
      }
      pixels[index] =
        encoded[step(color.x)] | encoded[step(color.y)] << 8 | encoded[step(color.z)] << 16 | UInt32(signal.w >> 8)
        << 24
    }
  }

  private static func luminance(pq signal: Double) -> Double {
    let power = pow(signal, 1 / 78.843_75)
    return 10_000 * pow(max(power - 0.835_937_5, 0) / (18.851_562_5 - 18.6875 * power), 1 / 0.159_301_757_812_5)
  }

  private static func sceneLight(hlg signal: Double) -> Double {
    signal <= 0.5 ? signal * signal / 3 : (exp((signal - 0.559_910_73) / 0.178_832_77) + 0.284_668_92) / 12
  }

  /// The XYZ of red, green and blue, which add up to white.
  private static func toXYZ(_ chromaticities: ColorCoding.Chromaticities) -> [SIMD3<Double>] {
    let colors = chromaticities.map { SIMD3($0.x, $0.y, 1 - $0.x - $0.y) / $0.y }
    let shares = solve(Array(colors[1...]), for: colors[0])
    return (0..<3).map { colors[$0 + 1] * shares[$0] }
  }

  /// How much of each of three columns makes a colour, by Cramer's rule.
  private static func solve(_ columns: [SIMD3<Double>], for color: SIMD3<Double>) -> SIMD3<Double> {
    func volume(_ a: SIMD3<Double>, _ b: SIMD3<Double>, _ c: SIMD3<Double>) -> Double {
      (a * SIMD3(b.y * c.z - b.z * c.y, b.z * c.x - b.x * c.z, b.x * c.y - b.y * c.x)).sum()
    }
    let (a, b, c) = (columns[0], columns[1], columns[2])
    return SIMD3(volume(color, b, c), volume(a, color, c), volume(a, b, color)) / volume(a, b, c)
  }
}
