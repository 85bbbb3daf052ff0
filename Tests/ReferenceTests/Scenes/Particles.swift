import SwiftUI

extension Reference {
  static let particles = [
    Reference("particles-burst", time: 0.5) { ParticleView(dots) },
    Reference("particles-gravity", time: 0.5) { ParticleView(dots.with { $0.gravity = CGVector(dx: 0, dy: 160) }) },
    Reference("particles-ring", time: 0.5) {
      ParticleView(dots.with { ($0.emitter, $0.speed) = (.ring(radius: 36), 0...0) })
    },
    Reference("particles-stream", time: 0.5) {
      ParticleView(dots.with { ($0.emissions, $0.tint) = ([.rate(80)], .overLife([.red, .blue, .blue])) })
    },
    Reference("particles-glow", time: 0.5) {
      ParticleView(dots.with { ($0.sprite, $0.isAdditive) = (.glow(diameter: 24), true) }).background(.black)
    },
    Reference("particles-view-sprite", time: 0.5) {
      ParticleView(dots.with { $0.tint = .each([.white]) }) { Star().fill(.green).frame(width: 12, height: 12) }
    },
  ]
}

private let dots = ParticleSystem().with {
  ($0.emissions, $0.life, $0.speed) = ([.burst(30)], 1...1, 30...80)
  ($0.sprite, $0.tint) = (.disc(diameter: 6), .each([.red, .blue]))
}
