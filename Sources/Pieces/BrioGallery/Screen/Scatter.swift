import SwiftUI

/// Numbers for placing things in artwork, which are always the same for a seed.
struct Scatter {
  let seed: Double

  /// From 0 to 1.
  func callAsFunction(_ index: Int, _ salt: Int) -> CGFloat {
    let wave = 43758.5453 * sin(12.9898 * Double(index) + 78.233 * Double(salt) + 3.7 * seed)
    return wave - wave.rounded(.down)
  }
}
