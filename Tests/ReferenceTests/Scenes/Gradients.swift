import SwiftUI

extension Reference {
  static let gradients = [
    Reference("gradient-linear") {
      LinearGradient(colors: [.red, .blue], startPoint: .topLeading, endPoint: .bottomTrailing)
    },
    Reference("gradient-stops") {
      LinearGradient(
        stops: [
          .init(color: .red, location: 0.25), .init(color: .yellow, location: 0.25), .init(color: .blue, location: 1),
        ], startPoint: .leading, endPoint: .trailing)
    },
    Reference("gradient-to-clear") { LinearGradient(colors: [.red, .clear], startPoint: .top, endPoint: .bottom) },
    Reference("gradient-radial") {
      RadialGradient(colors: [.yellow, .blue], center: .center, startRadius: 12, endRadius: 44)
    },
    Reference("gradient-angular") { AngularGradient(colors: [.red, .yellow, .blue], center: .center) },
    Reference("gradient-elliptical") { EllipticalGradient(colors: [.yellow, .blue]).frame(height: 48) },
    Reference("gradient-mesh") {
      MeshGradient(
        width: 2, height: 2, points: [[0, 0], [1, 0], [0, 1], [1, 1]], colors: [.red, .yellow, .blue, .green])
    },
    Reference("gradient-mesh-warped") {
      MeshGradient(
        width: 3, height: 3,
        points: [[0, 0], [0.5, 0], [1, 0], [0, 0.5], [0.7, 0.3], [1, 0.5], [0, 1], [0.5, 1], [1, 1]],
        colors: [.blue, .blue, .blue, .red, .yellow, .red, .blue, .blue, .blue])
    },
    Reference("gradient-stroke") {
      Circle().strokeBorder(AngularGradient(colors: [.red, .blue], center: .center), lineWidth: 16)
    },
    Reference("gradient-hierarchy") {
      HStack {
        Rectangle()
        Rectangle().fill(.secondary)
        Rectangle().fill(.tertiary)
      }.foregroundStyle(.blue)
    },
  ]
}
