@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

extension ParticleSystem {
  /// How much confetti there is.
  public struct ConfettiStyle: Hashable, Sendable {
    /// For the first two seconds, and after them.
    fileprivate let rates: SIMD2<Double>
    fileprivate var isSmall: Bool = false

    /// A steady fall.
    public static let regular: ConfettiStyle = .init(rates: SIMD2(1, 1))
    /// Four times as much for two seconds, and then less.
    public static let large: ConfettiStyle = .init(rates: SIMD2(4, 0.6))
    /// Few, small and slow flakes.
    public static let small: ConfettiStyle = .init(rates: SIMD2(0.35, 0.35), isSmall: true)
  }

  /// Paper flakes that tumble down from above the view.
  public static var confetti: ParticleSystem { confetti() }

  /// Paper flakes that tumble down from above the view.
  ///
  /// - Parameter intensity: Scales their number, life, speed and spin.
  public static func confetti(
    colors: [Color] = [.pink, .orange, .yellow, .mint, .blue, .purple], style: ConfettiStyle = .regular,
    intensity: Double = 0.8
  ) -> ParticleSystem {
    let k = intensity > 0 ? min(intensity, 100) : 0
    func around(_ middle: Double, range: Double) -> ClosedRange<Double> { middle - range / 2...middle + range / 2 }
    let rates = style.rates * 12 * k * Double(colors.count)
    return ParticleSystem().with {
      ($0.emitter, $0.position, $0.offset) = (.line(), .top, CGSize(width: 0, height: -10))
      $0.emissions = rates.x == rates.y ? [.rate(rates.x)] : [.rate(rates.x, until: 2), .rate(rates.y, from: 2)]
      $0.life = 14 * k...14 * k
      $0.speed = style.isSmall ? around(70 * k, range: 20 * k) : around(350 * k, range: 80 * k)
      $0.angle = .zero ... .degrees(180)
      $0.sprite = style.isSmall ? .rectangle(width: 6.5, height: 4) : .rectangle(width: 13, height: 8)
      ($0.scale, $0.growth) = (around(1, range: k), -0.1 * k)
      ($0.rotation, $0.spin, $0.tumble) = (
        .zero ... .degrees(360), around(3.5 * k, range: 4 * k), around(6 * k, range: 6 * k)
      )
      ($0.tint, $0.opacities) = (.each(colors), [1])
    }
  }

  /// Hot streaks that spray up and fall back. Best on a dark ground.
  public static var sparks: ParticleSystem {
    ParticleSystem().with {
      ($0.emissions, $0.life, $0.speed) = ([.rate(420)], 0.4...1.3, 90...520)
      ($0.angle, $0.gravity, $0.drag) = (.degrees(-150) ... .degrees(-30), CGVector(dx: 0, dy: 640), 1.4)
      ($0.sprite, $0.scale, $0.streak, $0.isAdditive) = (.glow(diameter: 5), 0.6...1.2, 0.07, true)
      $0.tint = .overLife([
        .white, Color(red: 1, green: 0.85, blue: 0.4), Color(red: 1, green: 0.5, blue: 0.1),
        Color(red: 0.9, green: 0.15, blue: 0),
      ])
      $0.opacities = [1, 1, 0.9, 0]
    }
  }

  /// Soft flakes that drift down, already under way.
  public static var snow: ParticleSystem {
    ParticleSystem().with {
      ($0.emitter, $0.position, $0.offset) = (.line(width: 1.5), .top, CGSize(width: 0, height: -12))
      ($0.emissions, $0.life, $0.headStart) = ([.rate(34)], 24...24, 24)
      ($0.speed, $0.angle, $0.sway) = (40...110, .degrees(82) ... .degrees(98), 14)
      ($0.sprite, $0.scale, $0.opacities) = (.glow(diameter: 12), 0.3...1.3, [1])
      $0.tint = .between(.white.opacity(0.5), .white)
    }
  }

  /// Slanting streaks, already under way.
  public static var rain: ParticleSystem {
    ParticleSystem().with {
      ($0.emitter, $0.position, $0.offset) = (.line(width: 2), .top, CGSize(width: 0, height: -50))
      ($0.emissions, $0.life, $0.headStart) = ([.rate(520)], 2...2, 2)
      ($0.speed, $0.angle) = (850...1400, .degrees(99) ... .degrees(101))
      ($0.sprite, $0.scale, $0.streak, $0.opacities) = (.glow(diameter: 2.6), 0.6...1.2, 0.05, [1])
      $0.tint = .between(
        Color(red: 0.6, green: 0.72, blue: 0.9, opacity: 0.3), Color(red: 0.8, green: 0.88, blue: 1, opacity: 0.85))
    }
  }

  /// A flame that rises from below the centre. Best on a dark ground.
  public static var fire: ParticleSystem {
    ParticleSystem().with {
      ($0.emitter, $0.position) = (.ring(radius: 16), UnitPoint(x: 0.5, y: 0.7))
      ($0.emissions, $0.life, $0.speed) = ([.rate(240)], 0.6...1.15, 0...46)
      ($0.gravity, $0.drag, $0.sway) = (CGVector(dx: 0, dy: -620), 1.8, 9)
      ($0.sprite, $0.scale, $0.growth, $0.streak, $0.isAdditive) = (.glow(diameter: 64), 0.6...1.1, -0.75, 0.16, true)
      $0.tint = .overLife([
        Color(red: 1, green: 0.55, blue: 0.22), Color(red: 1, green: 0.34, blue: 0.07),
        Color(red: 0.9, green: 0.13, blue: 0.02),
      ])
      $0.opacities = [0, 0.36, 0.4, 0.36, 0.26, 0]
    }
  }

  /// A grey plume that widens as it rises.
  public static var smoke: ParticleSystem {
    ParticleSystem().with {
      ($0.position, $0.emissions, $0.life) = (UnitPoint(x: 0.5, y: 0.8), [.rate(34)], 3.5...5.5)
      ($0.speed, $0.angle, $0.sway) = (70...130, .degrees(-102) ... .degrees(-78), 14)
      ($0.gravity, $0.drag) = (CGVector(dx: 6, dy: -24), 0.4)
      ($0.sprite, $0.scale, $0.growth) = (.glow(diameter: 60), 0.3...0.6, 0.5)
      ($0.tint, $0.opacities) = (.between(Color(white: 0.45), Color(white: 0.75)), [0.3, 0.24, 0.16, 0.1, 0.05, 0])
    }
  }

  /// Shells that burst, one after another, in the upper part of the view. Best on a dark ground.
  public static var fireworks: ParticleSystem {
    ParticleSystem().with {
      ($0.emitter, $0.position) = (.area(width: 0.6, height: 0.4), UnitPoint(x: 0.5, y: 0.35))
      $0.emissions = [.shell(260, at: 0.1, every: 0.7)]
      ($0.life, $0.speed, $0.gravity, $0.drag) = (1.4...2.3, 300...340, CGVector(dx: 0, dy: 80), 2.2)
      ($0.sprite, $0.scale, $0.streak, $0.isAdditive) = (.glow(diameter: 7), 0.6...1.1, 0.16, true)
      $0.tint = .each([
        Color(red: 1, green: 0.8, blue: 0.4), Color(red: 1, green: 0.35, blue: 0.5),
        Color(red: 0.4, green: 0.8, blue: 1),
        Color(red: 0.6, green: 1, blue: 0.6), Color(red: 0.8, green: 0.55, blue: 1),
      ])
      $0.opacities = [1, 1, 0.95, 0.7, 0.85, 0.3, 0]
    }
  }
}
