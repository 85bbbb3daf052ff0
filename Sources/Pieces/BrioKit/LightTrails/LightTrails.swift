import SwiftUI

/// Light that is painted on black by a drag or by tilting, in a slowly turning hue, and mirrored four ways.
///
/// With reduced motion, tilt does not move it.
public struct LightTrails: View {
  private let position: Binding<UnitPoint>?
  private let diameter: CGFloat

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @Environment(\.tilt) private var tilt: Tilt
  @State private var ownPosition: UnitPoint = .center

  /// - Parameters:
  ///   - position: Where the light is born, if you want to follow it or to move it yourself.
  ///   - diameter: That of each spot of light.
  public init(position: Binding<UnitPoint>? = nil, diameter: CGFloat = 60) {
    (self.position, self.diameter) = (position, diameter)
  }

  public var body: some View {
    GeometryReader { proxy in
      ZStack {
        Color.black
        ForEach(0..<4) { mirror in ParticleView(trail(mirrorsX: mirror % 2 == 1, mirrorsY: mirror >= 2)) }
      }
      .gesture(
        DragGesture(minimumDistance: 0).onChanged {
          move(x: $0.location.x / proxy.size.width, y: $0.location.y / proxy.size.height)
        })
    }
    .clipped()
    .onChange(of: tilt) {
      if !reducesMotion { move(x: 0.5 + tilt.roll, y: 0.5 + tilt.pitch) }
    }
    .accessibilityIdentifier("light-trails")
  }

  private var emitter: Binding<UnitPoint> { position ?? $ownPosition }

  private func move(x: CGFloat, y: CGFloat) {
    if x.isFinite, y.isFinite { emitter.wrappedValue = UnitPoint(x: min(max(x, 0), 1), y: min(max(y, 0), 1)) }
  }

  private func trail(mirrorsX: Bool, mirrorsY: Bool) -> ParticleSystem {
    let place = emitter.wrappedValue
    return ParticleSystem().with {
      $0.position = UnitPoint(x: mirrorsX ? 1 - place.x : place.x, y: mirrorsY ? 1 - place.y : place.y)
      ($0.emissions, $0.life, $0.speed, $0.opacities) = ([.rate(60)], 1...1, 0...0, [1, 0])
      ($0.sprite, $0.tint, $0.isAdditive) = (
        .glow(diameter: diameter), .hue(step: 0.01, saturation: 0.8, brightness: 0.75), true
      )
    }
  }
}
