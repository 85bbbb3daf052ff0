import SwiftUI

extension CardPalette {
  private static let hueCount: Int = 24

  /// A dark palette in a photo's own colours: its commonest hue for the ground, and its most vivid other one for the
  /// line.
  ///
  /// Throws if the photo's pixels are damaged.
  public init(photo: Photo) throws { self.init(matching: try photo.bitmap(atLeast: CGSize(width: 64, height: 64))) }

  /// The same for pixels that you already have, such as a frame of a video.
  public init(matching bitmap: Bitmap) {
    var amounts: [Double] = Array(repeating: 0, count: Self.hueCount)
    var vividness = amounts
    var count: Double = 0
    for y in stride(from: 0, to: bitmap.height, by: max(bitmap.height / 64, 1)) {
      for x in stride(from: 0, to: bitmap.width, by: max(bitmap.width / 64, 1)) {
        let (hue, chroma) = bitmap[x, y].hueAndChroma
        let bin = Int((hue * Double(Self.hueCount)).rounded()) % Self.hueCount
        amounts[bin] += chroma
        vividness[bin] += chroma * chroma * chroma
        count += 1
      }
    }
    let ground: Int = amounts.indices.max { amounts[$0] < amounts[$1] } ?? 0
    func appeal(_ bin: Int) -> Double {
      vividness[bin] * (min(abs(bin - ground), Self.hueCount - abs(bin - ground)) < 3 ? 0.15 : 1)
    }
    let accent: Int = amounts.indices.max { appeal($0) < appeal($1) } ?? 0
    // A black-and-white photo has no hue to take.
    let strength = min(amounts.reduce(0, +) / max(count, 1) / 0.05, 1)
    func color(_ bin: Int, saturation: Double, brightness: Double) -> Color {
      Color(hue: Double(bin) / Double(Self.hueCount), saturation: saturation * strength, brightness: brightness)
    }
    self.init(
      background: color(ground, saturation: 0.7, brightness: 0.15),
      text: color(ground, saturation: 0.04, brightness: 1),
      line: color(accent, saturation: 0.55, brightness: 1))
  }
}

extension RGBA {
  /// Both from 0 to 1. A clear pixel has no chroma.
  fileprivate var hueAndChroma: (Double, Double) {
    let greatest = max(red, green, blue)
    let chroma = greatest - min(red, green, blue)
    guard chroma > 0 else { return (0, 0) }
    let sixths =
      greatest == red
      ? (green - blue) / chroma + 6 : greatest == green ? (blue - red) / chroma + 2 : (red - green) / chroma + 4
    return ((sixths / 6).truncatingRemainder(dividingBy: 1), chroma * alpha)
  }
}
