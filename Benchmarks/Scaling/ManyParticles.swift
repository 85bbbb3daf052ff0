import SwiftUI

/// Small sparks all over the stage, with a steady number alive.
struct ManyParticles: View {
  @Parameter("count") private var count: Int = 10_000

  var body: some View {
    ParticleView(
      ParticleSystem().with {
        ($0.emitter, $0.emissions, $0.headStart) = (.area(), [.rate(Double(count) / 2)], 2)
        ($0.life, $0.speed, $0.gravity, $0.drag) = (2...2, 0...30, CGVector(dx: 0, dy: 10), 0.5)
        ($0.sprite, $0.tint, $0.isAdditive) = (.glow(diameter: 4), .hue(step: 0.01), true)
      }
    )
    .background(.black)
  }
}

#Preview { ManyParticles() }
