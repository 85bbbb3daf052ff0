import Brio3D
import SwiftUI

/// The parts that all medals share, for a disc of radius 1.
enum MedalMesh {
  private static let faceRadius: Double = 0.92
  private static let dome: Double = 0.115
  /// From the face's edge over the lip to the middle of the side, as radius and height. Close points keep corners
  /// crisp.
  private static let lip: [SIMD2<Double>] = [
    [0.915, 0.045], [0.93, 0.076], [0.936, 0.083], [0.946, 0.087], [0.962, 0.089], [0.978, 0.087], [0.987, 0.082],
    [0.997, 0.066], [1, 0.056], [1, 0.048],
  ]

  /// A little domed, so that reflections sweep over it as it turns.
  static let face: Mesh3D = {
    var loft = Loft()
    loft.add(
      (0...8).map { ring in
        let share = Double(ring) / 8
        return circle(72).map { way in
          Loft.Corner(
            SIMD3(way * share * faceRadius, 0.048 + dome * (1 - share * share)),
            SIMD2(0.5 + way.x * share / 2, 0.5 - way.y * share / 2))
        }
      }, isClosed: true)
    // Those of the dome's formula, as the middle has no triangles of any size to take one from.
    return loft.mesh { SIMD3($0.x, $0.y, faceRadius * faceRadius / (2 * dome)) }
  }()

  /// A lip on each side, and a reeded edge.
  static let rim: Mesh3D = {
    var loft = Loft()
    for profile in [lip, lip.reversed().map { $0 * [1, -1] }] {
      loft.add(profile.map { point in circle(120).map { Loft.Corner(SIMD3($0 * point.x, point.y)) } }, isClosed: true)
    }
    let reeds = [(0.049, 0), (0.04, 0.012), (-0.04, 0.012), (-0.049, 0)].map { height, depth in
      circle(480).enumerated().map { Loft.Corner(SIMD3($1 * ($0 % 4 < 2 ? 1 : 1 - depth), height)) }
    }
    loft.add(reeds, isClosed: true)
    return loft.mesh()
  }()

  /// A bar for the ribbon, on two arms.
  static let hanger: Mesh3D = {
    let half: [SIMD3<Double>] = [[0.2, 0.96, 0], [0.3, 1.03, 0], [0.44, 1.07, 0], [0.47, 1.13, 0], [0.4, 1.17, 0]]
    let points = half + [[0.2, 1.17, 0], [-0.2, 1.17, 0]] + half.reversed().map { $0 * [-1, 1, 1] }
    return .tube(along: Spline(points).samples(56), radius: 0.03, sides: 10)
  }()

  /// The clasp that the ribbon hangs from.
  static let clasp: Mesh3D = {
    let ends = [-0.47, -0.465, -0.45, -0.43, 0.43, 0.45, 0.465, 0.47]
    var loft = Loft()
    loft.addCord(along: ends.map { SIMD3($0, 1.77, 0) }, sides: 16, texture: .zero) {
      SIMD2(0.05, 0.062) * min(0.6 + 1.6 * min($0, 1 - $0), 1)
    }
    return loft.mesh()
  }()

  /// A loop that is folded round the bar, and flares a little toward its top.
  static let ribbon: Mesh3D = {
    let fold = Spline([
      [0, 1.78, 0.02], [0, 1.56, 0.03], [0, 1.34, 0.02], [0, 1.18, 0.044], [0, 1.125, 0],
      [0, 1.18, -0.044], [0, 1.34, -0.02], [0, 1.56, -0.03], [0, 1.78, -0.02],
    ]).samples(40)
    var loft = Loft()
    loft.add(
      fold.map { point in
        let rise = (point.y - 1.125) / 0.655
        return (0...20).map { column in
          let u = Double(column) / 20
          let pleat = 0.02 * sin(5 * .pi * u) * sin(.pi * rise)
          return Loft.Corner(SIMD3((u - 0.5) * (0.74 + 0.1 * rise), point.y, point.z + pleat), SIMD2(u, rise))
        }
      })
    return loft.mesh()
  }()

  private static func circle(_ count: Int) -> [SIMD2<Double>] {
    (0..<count).map { SIMD2(cos(2 * .pi * Double($0) / Double(count)), sin(2 * .pi * Double($0) / Double(count))) }
  }
}
