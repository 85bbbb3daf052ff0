import Brio3D
import SwiftUI

/// A medal, a sneaker or any other model, centred and fitted on a turntable that a drag spins.
///
/// ```swift
/// Showpiece(medal.node, isEarned: hasFinished)
/// photo.overlay { Showpiece(model.node, elevation: .degrees(15), hasShadow: true) }
/// ```
public struct Showpiece: View {
  private static let focalLength: Double = 70
  private static let shade = Material3D.unlit(
    .black,
    map: Texture3D(
      Bitmap(size: CGSize(width: 128, height: 128)) {
        RadialGradient(
          colors: [0.5, 0.48, 0.41, 0.3, 0.18, 0.08, 0.02, 0].map(Color.black.opacity), center: .center,
          startRadius: 0, endRadius: 63)
      })
  ).with { $0.transparency = .blend }
  private static let ground = Node3D(.plane(), material: shade).rotated(by: .degrees(-90), about: [1, 0, 0])

  private let model: Node3D
  /// Of the model, once it is fitted in a ball of radius 1.
  private let extent: SIMD3<Double>
  private let isEarned: Bool
  private let elevation: Double
  private let hasShadow: Bool
  private let glows: Bool
  private let period: Double

  /// - Parameters:
  ///   - model: Of any size and at any place.
  ///   - isEarned: Otherwise it is grey, at an opacity of 0.45.
  ///   - elevation: How far above it is seen from, up to 80 degrees.
  ///   - hasShadow: Stands it on a soft shadow, which shows when it is seen from above.
  ///   - glows: Whether its highlights bloom. That suits metal more than cloth.
  ///   - period: The seconds for one turn. With 0, or with reduced motion, only a drag turns it.
  public init(
    _ model: Node3D, isEarned: Bool = true, elevation: Angle = .zero, hasShadow: Bool = false, glows: Bool = true,
    period: Double = 6
  ) {
    self.model = model.fitted()
    extent = self.model.bounds.map { $0.high - $0.low } ?? .one
    self.elevation = elevation.degrees.isNaN ? 0 : min(max(elevation.degrees, -80), 80) * .pi / 180
    (self.isEarned, self.hasShadow, self.glows, self.period) = (isEarned, hasShadow, glows, period)
  }

  public var body: some View {
    GeometryReader { proxy in
      Turntable(period: period) { turn in
        let scene = Scene3D(camera: camera(for: proxy.size), studioLight: 1.2) { time in
          standing.rotated(by: turn(time))
        }
        .motionBlur(shutter: 1.0 / 400)
        glows ? scene.bloom(intensity: 0.7, radius: 5, threshold: 0.88) : scene
      }
    }
    .grayscale(isEarned ? 0 : 1)
    .opacity(isEarned ? 1 : 0.45)
    .accessibilityIdentifier("showpiece")
    .accessibilityValue(isEarned ? "" : "Not earned")
  }

  private var standing: Node3D {
    Node3D {
      model
      if hasShadow {
        Self.ground.scaled(x: extent.x + 0.3, z: extent.z * 0.8 + 0.65).moved(y: -extent.y / 2 - 0.002)
      }
    }
  }

  /// As near as keeps the cylinder that the model sweeps in view.
  private func camera(for size: CGSize) -> Camera3D {
    let radius = hypot(extent.x, extent.z) / 2
    let shorter: Double = max(min(size.width, size.height), 1)
    // The tangents of half the angles of view, less a margin for the glow.
    let across = 0.95 * 12 / Self.focalLength * max(size.width, 1) / shorter
    let upward = 0.95 * 12 / Self.focalLength * max(size.height, 1) / shorter
    let (rise, run) = (abs(sin(elevation)), cos(elevation))
    let forWidth = radius * hypot(1, across) / across + extent.y / 2 * rise
    let forHeight = (extent.y / 2 * run + radius * rise) / upward + radius * run
    return Camera3D(
      position: SIMD3(0, sin(elevation), run) * max(forWidth, forHeight), focalLength: Self.focalLength)
  }
}
