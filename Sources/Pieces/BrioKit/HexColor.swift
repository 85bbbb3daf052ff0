import SwiftUI

extension Color {
  /// An sRGB colour written as `0xRRGGBB`.
  init(hex: UInt32) {
    self.init(red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255)
  }
}
