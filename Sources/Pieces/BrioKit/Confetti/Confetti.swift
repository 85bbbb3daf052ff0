import SwiftUI

/// Confetti that tumbles down over the space offered. When it stops, the flakes in the air finish their fall.
///
/// With reduced motion, flakes fade in and out where they lie.
///
/// ```swift
/// results.overlay { Confetti(isActive: hasWon, style: .large) }
/// ```
public struct Confetti: View {
  private let system: ParticleSystem
  private let isActive: Bool
  /// Flakes a second with reduced motion. They are few, since they lie over what is to be read.
  private let restingRate: Double

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  /// - Parameters:
  ///   - isActive: Whether new flakes are falling.
  ///   - colors: Each has as many flakes, so more colours make more confetti.
  ///   - style: How much there is.
  ///   - intensity: Scales the flakes' number, life, speed and spin.
  public init(
    isActive: Bool = true, colors: [Color] = [.pink, .orange, .yellow, .mint, .blue, .purple],
    style: ParticleSystem.ConfettiStyle = .regular, intensity: Double = 0.8
  ) {
    (system, self.isActive) = (.confetti(colors: colors, style: style, intensity: intensity), isActive)
    restingRate = intensity > 0 ? 4 * Double(colors.count) : 0
  }

  public var body: some View {
    ParticleView(reducesMotion ? resting : system, isEmitting: isActive).clipped().accessibilityIdentifier("confetti")
  }

  private var resting: ParticleSystem {
    system.with {
      ($0.emitter, $0.position, $0.life, $0.opacities) = (.area(), .center, 2...2, [0, 1, 1, 0])
      $0.emissions = [.rate(restingRate)]
      ($0.speed, $0.spin, $0.tumble, $0.growth) = (0...0, 0...0, 0...0, 0)
    }
  }
}
