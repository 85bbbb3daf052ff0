import BrioShaders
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

    private init(_ codes: UInt32...) { colors = codes.map(Color.init(hex:)) }

    /// Orange and reds, down to near black.
    public static let ember: Palette = .init(0xFC3C00, 0xFD000C, 0x1A0006, 0x800011, 0xFF0F08)
    /// Blues, from ice to midnight.
    public static let glacier: Palette = .init(0xB7F6FE, 0x32A0FB, 0x034FE7, 0x0131A1, 0x030C2F)
    /// Cyan, turquoise and deep green.
    public static let lagoon: Palette = .init(0x66E7FF, 0x04CFD5, 0x00A077, 0x00AF8B, 0x02251B)
    /// Pink, red, lime, aqua and sky blue.
    public static let carnival: Palette = .init(0xFF3286, 0xEC123C, 0xB2FE00, 0x00F8D1, 0x00BAFF)
  }

  private struct Cloud {
    let home: (x: Double, y: Double)
    let swing: (x: Double, y: Double)
    /// The seconds for each radian of its swing.
    let pace: (x: Double, y: Double)
    /// It is solid up to the first distance from its centre, and gone at the second.
    let edges: (inner: Double, outer: Double)
  }

  private static let clouds: [Cloud] = [
    Cloud(home: (0.93, 0.2), swing: (0.6, 0.5), pace: (4.1, 7.3), edges: (0.1, 0.9)),
    Cloud(home: (0.3, 0.6), swing: (0.8, 0.6), pace: (6.7, 3.9), edges: (0.14, 0.9)),
    Cloud(home: (0.8, -0.1), swing: (0.9, 0.7), pace: (9.1, 5.2), edges: (0.05, 0.85)),
    Cloud(home: (0.1, 0.1), swing: (0.5, 0.9), pace: (3, 8.4), edges: (0.08, 0.9)),
    Cloud(home: (0.9, 0.8), swing: (0.7, 0.5), pace: (5.6, 10.5), edges: (0.12, 0.88)),
    Cloud(home: (0.2, -0.3), swing: (1, 0.6), pace: (3.4, 4.6), edges: (0.1, 0.8)),
    Cloud(home: (0.93, 0.9), swing: (0.8, 0.8), pace: (7.9, 3.3), edges: (0, 0.8)),
    Cloud(home: (-0.2, 0.5), swing: (0.9, 0.5), pace: (4.8, 6.1), edges: (0.04, 0.8)),
    Cloud(home: (0.85, -0.2), swing: (1, 0.9), pace: (10.1, 3.7), edges: (0, 0.8)),
    Cloud(home: (-0.3, 0.93), swing: (1, 0.6), pace: (6.2, 9.4), edges: (0.02, 0.82)),
  ]

  private let palette: Palette
  private let speed: Double

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  /// - Parameter speed: 1 is a slow drift.
  public init(_ palette: Palette = .ember, speed: Double = 1) {
    (self.palette, self.speed) = (palette, speed.isFinite ? speed : 1)
  }

  public var body: some View {
    ZStack {
      Color.black
      // The old one stays opaque underneath, or the fade would dip toward black.
      shader.id(palette).transition(.asymmetric(insertion: .opacity, removal: .offset()))
    }
    .overlay { Shader { 1 - $0.grain * 0.1 }.blendMode(.plusDarker) }
    .accessibilityIdentifier("aurora")
  }

  private var shader: Shader {
    Shader(spacing: 3) { pixel in
      let time: ShaderValue = reducesMotion || speed == 0 ? 0 : pixel.time * speed
      let place = Self.warped(vector(tan(pixel.uv.x), sin(pixel.uv.y)), time: time)
      var color: ShaderValue = 0
      for (index, cloud) in Self.clouds.enumerated() where !palette.colors.isEmpty {
        let swing = vector(
          sin(time / cloud.pace.x) * cloud.swing.x, cos(time / cloud.pace.y) * cloud.swing.y)
        let centre = ShaderValue(CGPoint(x: cloud.home.x, y: cloud.home.y)) + swing
        let share = smoothstep(
          ShaderValue(cloud.edges.outer), ShaderValue(cloud.edges.inner), distance(place, centre))
        color = mix(color, ShaderValue(palette.colors[(9 - index) % 5 % palette.colors.count]).rgb, share)
      }
      return color * 0.85
    }
  }

  private static func warped(_ place: ShaderValue, time: ShaderValue) -> ShaderValue {
    [(0.36, 3.6, 0.31), (0.2, 5, -0.23), (0.12, 6, 0.19)].reduce(place) { place, wave in
      let (amplitude, frequency, pace) = wave
      let phase = place.x * place.y * frequency + time * pace
      return place + vector(sin(phase), cos(phase + frequency)) * amplitude
    }
  }
}
