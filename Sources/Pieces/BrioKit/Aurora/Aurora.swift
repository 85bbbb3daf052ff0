import SwiftUI

/// Clouds of colour that drift and fold, under a fine grain. It fills the space offered.
///
/// A change of palette under an animation is a cross-fade. With reduced motion, it stands still.
public struct Aurora: View {
  /// The colours of the clouds. Five are used, and fewer are repeated.
  public struct Palette: Hashable, Sendable {
    /// The first lies on top. With none, the view is black.
    public var colors: [Color]

    /// The colours' opacity is not used.
    public init(_ colors: [Color]) { self.colors = colors }

    init(_ codes: UInt32...) {
      colors = codes.map {
        Color(red: Double($0 >> 16) / 255, green: Double($0 >> 8 & 255) / 255, blue: Double($0 & 255) / 255)
      }
    }

    /// Amber, orange and reds, down to near black.
    public static let ember: Palette = .init(0xFC3C00, 0xFFA23A, 0x1A0006, 0x800011, 0xFF0F08)
    /// Blues, from ice to midnight.
    public static let glacier: Palette = .init(0xB7F6FE, 0x32A0FB, 0x034FE7, 0x0131A1, 0x030C2F)
    /// Cyan, turquoise and deep green.
    public static let lagoon: Palette = .init(0x66E7FF, 0x04CFD5, 0x00A077, 0x00AF8B, 0x02251B)
    /// Pink, red, lime, aqua and sky blue.
    public static let carnival: Palette = .init(0xFF3286, 0xEC123C, 0xB2FE00, 0x00F8D1, 0x00BAFF)
  }

  private let palette: Palette
  private let speed: Double

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @Environment(\.displayScale) private var displayScale: CGFloat
  @State private var start = CACurrentMediaTime()

  /// - Parameter speed: 1 is a slow drift.
  public init(_ palette: Palette = .ember, speed: Double = 1) {
    (self.palette, self.speed) = (palette, speed.isFinite ? speed : 1)
  }

  public var body: some View {
    ZStack {
      Color.black
      // The old one stays opaque underneath, or the fade would dip toward black.
      sky.id(palette).transition(.asymmetric(insertion: .opacity, removal: .offset()))
    }
    .overlay { Grain() }
    .accessibilityIdentifier("aurora")
  }

  private var sky: some View {
    let isStill = reducesMotion || speed == 0
    return TimelineView(.animation(paused: isStill)) { _ in
      let time = isStill ? 0 : (CACurrentMediaTime() - start) * speed
      GeometryReader { space in
        if !palette.colors.isEmpty, space.size.width > 0, space.size.height > 0 {
          // Its last row and column may be only partly covered.
          clouds(at: time, covering: space.size).resizable().padding(-max(space.size.width, space.size.height) / 150)
        }
      }
      .clipped()
    }
  }

  /// They have no fine detail, so a small picture of them is enough.
  private func clouds(at time: Double, covering area: CGSize) -> Image {
    let scale = 200 / max(displayScale, 1) / max(area.width, area.height)
    let size = CGSize(width: (area.width * scale).rounded(.up), height: (area.height * scale).rounded(.up))
    return Image(size: size) { context in
      context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(color(of: 3)))
      for (index, cloud) in Cloud.all.enumerated() {
        cloud.draw(
          Cloud.pictures[index % Cloud.pictures.count], color: color(of: 9 - index), at: time, in: context, size: size)
      }
    }
  }

  private func color(of number: Int) -> Color { palette.colors[number % 5 % palette.colors.count] }
}

private struct Cloud {
  static let all: [Cloud] = [
    Cloud(home: (0.8, 0.2), swing: (0.3, 0.2), pace: (4.1, 7.3), width: 1.1),
    Cloud(home: (0.3, 0.75), swing: (0.4, 0.2), pace: (6.7, 3.9), width: 1),
    Cloud(home: (0.2, -0.1), swing: (0.4, 0.2), pace: (9.1, 5.2), width: 1),
    Cloud(home: (0.3, 0.3), swing: (0.3, 0.2), pace: (3, 8.4), width: 0.9),
    Cloud(home: (0.9, 0.5), swing: (0.4, 0.2), pace: (5.6, 10.5), width: 0.9),
    Cloud(home: (0.1, 0.4), swing: (0.5, 0.3), pace: (3.4, 4.6), width: 0.7),
    Cloud(home: (0.95, 0.3), swing: (0.4, 0.3), pace: (7.9, 3.3), width: 0.7),
    Cloud(home: (0.3, 0.75), swing: (0.5, 0.2), pace: (4.8, 6.1), width: 0.85),
    Cloud(home: (0.8, 0.05), swing: (0.5, 0.2), pace: (10.1, 3.7), width: 0.55),
    Cloud(home: (0, 0), swing: (0.5, 0.2), pace: (6.2, 9.4), width: 0.6),
  ]

  /// Masks of billows, made once: fractal noise that is warped by itself, and thins toward the rim.
  @MainActor static let pictures: [Image] = (0..<3).map { seed in
    Image(
      uiImage: maskImage(side: 112, scale: 1) { x, y in
        let place = SIMD2(Double(x), Double(y)) / 56 - 1
        let start = place * 2.2 + Double(10 + 17 * seed)
        let billows = fractalNoise(at: start + 0.9 * SIMD2(fractalNoise(at: start + 31), fractalNoise(at: start + 57)))
        let room = max(1 - (place * place).sum(), 0)
        let density = min(max(2.4 * (billows - 0.5) + 0.85 * room - 0.12, 0), 1) * min(3 * room, 1)
        return density * density * (3 - 2 * density)
      })
  }

  /// In shares of the stage.
  let home: (x: Double, y: Double)
  let swing: (x: Double, y: Double)
  /// The seconds for each radian of its swing.
  let pace: (x: Double, y: Double)
  /// In shares of the stage's longer side.
  let width: Double

  @MainActor func draw(_ picture: Image, color: Color, at time: Double, in context: GraphicsContext, size: CGSize) {
    var (context, image) = (context, context.resolve(picture.renderingMode(.template)))
    image.shading = .color(color)
    context.translateBy(
      x: size.width * (home.x + swing.x * sin(time / pace.x)), y: size.height * (home.y + swing.y * cos(time / pace.y)))
    // Stretching along an axis that turns against the picture makes it fold, and not only spin.
    context.rotate(by: .radians(pace.x + time / 19))
    context.scaleBy(x: 1 + 0.15 * sin(time / pace.y), y: 1 - 0.15 * sin(time / pace.y))
    context.rotate(by: .radians(pace.y - time / (3 * pace.x)))
    let side = width * max(size.width, size.height)
    context.draw(image, in: CGRect(x: -side / 2, y: -side / 2, width: side, height: side))
  }

  /// From 0 to 1.
  private static func fractalNoise(at place: SIMD2<Double>) -> Double {
    [1.0, 2, 4, 8, 16].reduce(0) { sum, frequency in
      let cell = (place * frequency).rounded(.down)
      let within = place * frequency - cell
      let share = within * within * (3 - 2 * within)
      func row(_ y: Int) -> Double { scatter(Int(cell.x), y) * (1 - share.x) + scatter(Int(cell.x) + 1, y) * share.x }
      return sum + (row(Int(cell.y)) * (1 - share.y) + row(Int(cell.y) + 1) * share.y) / frequency * 16 / 31
    }
  }
}

/// Darkens each pixel by up to an eighth, by an amount of its own that never changes.
struct Grain: View {
  /// For each display scale.
  @MainActor private static var tiles: [CGFloat: UIImage] = [:]

  @Environment(\.displayScale) private var displayScale: CGFloat

  // Tiles that are drawn one by one lie on the pixels, and cost a fraction of a tiled image's resampling.
  var body: some View {
    Canvas { context, size in
      let tile = context.resolve(Image(uiImage: tile))
      for y in stride(from: 0, to: size.height, by: tile.size.height) {
        for x in stride(from: 0, to: size.width, by: tile.size.width) {
          context.draw(tile, at: CGPoint(x: x, y: y), anchor: .topLeading)
        }
      }
    }
    .clipped().allowsHitTesting(false).accessibilityHidden(true)
  }

  private var tile: UIImage {
    let tile = Self.tiles[displayScale] ?? maskImage(side: 128, scale: displayScale) { scatter($0, $1) / 8 }
    Self.tiles[displayScale] = tile
    return tile
  }
}

/// From 0 up to 1, and unlike its neighbours'.
private func scatter(_ x: Int, _ y: Int) -> Double {
  var bits = UInt32(truncatingIfNeeded: x &* 374_761_393 &+ y &* 668_265_263)
  bits = (bits ^ bits >> 13) &* 1_274_126_177
  return Double(bits ^ bits >> 16) * 0x1p-32
}

/// A black square, with an opacity for each pixel.
@MainActor private func maskImage(side: Int, scale: CGFloat, opacity: (_ x: Int, _ y: Int) -> Double) -> UIImage {
  let (format, length) = (UIGraphicsImageRendererFormat(), CGFloat(side) / scale)
  format.scale = scale
  return UIGraphicsImageRenderer(size: CGSize(width: length, height: length), format: format).image { context in
    context.cgContext.scaleBy(x: 1 / scale, y: 1 / scale)
    for index in 0..<side * side {
      UIColor(white: 0, alpha: opacity(index % side, index / side)).setFill()
      context.fill(CGRect(x: index % side, y: index / side, width: 1, height: 1))
    }
  }
}
