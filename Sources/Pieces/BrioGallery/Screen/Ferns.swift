import SwiftUI

/// Fronds that reach in from the edges, the nearer ones lighter.
struct Ferns: View {
  let shade: Color
  let light: Color

  var body: some View {
    Canvas { context, size in
      let (chance, reach) = (Scatter(seed: 2), (size.width * size.height).squareRoot())
      context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(shade))
      for index in 0..<26 {
        let (angle, nearness) = (2.4 * Double(index), Double(index) / 25)
        var frond = context
        frond.translateBy(x: size.width * (0.5 + 0.68 * cos(angle)), y: size.height * (0.5 + 0.62 * sin(angle)))
        frond.rotate(by: .radians(angle + .pi + chance(index, 1) - 0.5))
        let outline = Self.frond(length: reach * (0.95 - 0.5 * nearness), curl: 1.6 * (chance(index, 2) - 0.5))
        frond.fill(outline, with: .color(shade.mix(with: light, by: 0.12 + 0.88 * pow(nearness, 2.4))))
      }
    }
    .clipped()
  }

  /// From the origin along x, with a pair of leaves at each step.
  private static func frond(length: Double, curl: Double) -> Path {
    let leaf = Path { path in
      path.move(to: .zero)
      path.addQuadCurve(to: CGPoint(x: 1, y: 0), control: CGPoint(x: 0.3, y: 0.17))
      path.addQuadCurve(to: .zero, control: CGPoint(x: 0.3, y: -0.17))
    }
    var (path, pose) = (Path(), CGAffineTransform.identity)
    for step in 0..<22 {
      let size = 0.22 * length * sin(.pi * (0.25 + 0.73 * Double(step) / 22))
      for side in [-1.0, 1] { path.addPath(leaf, transform: pose.rotated(by: side * 1.05).scaledBy(x: size, y: size)) }
      pose = pose.translatedBy(x: 0.2 * size + 0.012 * length, y: 0).rotated(by: curl / 22)
    }
    return path
  }
}
