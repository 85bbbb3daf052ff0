import SwiftUI

/// The colours of the land and the sky at one moment of a day.
struct Daylight {
  /// From sunrise, round to sunrise. Each has the zenith, the middle sky, the horizon, far hills, near hills and the
  /// sun.
  private static let keys: [(time: Double, colors: [UInt32])] = [
    (0, [0x2B3A7C, 0xC1709C, 0xFFB88C, 0x9A6C9E, 0x1C1838, 0xFFD9A8]),
    (0.09, [0x4C86C6, 0xF2B8A2, 0xFFE2A8, 0xC79A9C, 0x27304A, 0xFFF3D0]),
    (0.25, [0x1F73D0, 0x74BCEC, 0xDCF2F4, 0x7FB0D2, 0x0D3B3E, 0xFFFFFF]),
    (0.4, [0x2F7F9E, 0xC9CFA8, 0xFFD27C, 0xB8A078, 0x1E3028, 0xFFF0C0]),
    (0.47, [0x4A2466, 0xE8505B, 0xFFB454, 0xB84A62, 0x230E2A, 0xFFE0A0]),
    (0.57, [0x141448, 0x5B2F8C, 0xE8709A, 0x54347E, 0x0E0A26, 0xFF9070]),
    (0.75, [0x040820, 0x0E2252, 0x2A5A8C, 0x1C3A68, 0x030714, 0x6080C0]),
    (0.92, [0x0C1A48, 0x2C4A92, 0x86A0CC, 0x40568E, 0x0A102A, 0xC0B0C0]),
    (1, [0x2B3A7C, 0xC1709C, 0xFFB88C, 0x9A6C9E, 0x1C1838, 0xFFD9A8]),
  ]

  /// How far the sun has gone round, in radians from sunrise.
  let angle: Double
  private let colors: [Color]

  /// - Parameter time: From 0 at sunrise, through 0.5 at sunset, up to 1.
  init(time: Double) {
    let next: Int = Self.keys.firstIndex { $0.time > time } ?? Self.keys.count - 1
    let share = (time - Self.keys[next - 1].time) / (Self.keys[next].time - Self.keys[next - 1].time)
    colors = zip(Self.keys[next - 1].colors, Self.keys[next].colors).map {
      Color(hex: $0).mix(with: Color(hex: $1), by: share)
    }
    angle = 2 * .pi * time
  }

  var zenith: Color { colors[0] }
  var sky: Color { colors[1] }
  var horizon: Color { colors[2] }
  var farHills: Color { colors[3] }
  var nearHills: Color { colors[4] }
  var sun: Color { colors[5] }
  /// From 0 by day to 1 at night.
  var darkness: Double { min(max(0.15 - 1.6 * sin(angle), 0), 1) }
}
