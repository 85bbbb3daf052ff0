import SwiftUI

/// Where each part of the running shoe lies in its texture, and the places that its mesh and its texture share.
enum RunnerAtlas {
  /// A part, across which run the last's stations, and up which a height from 0 to 1.
  struct Region {
    let frame: CGRect

    /// With the margin that keeps its neighbours from bleeding in.
    var whole: Path { Path(frame.insetBy(dx: -12, dy: -12)) }

    func point(_ station: Double, _ height: Double) -> CGPoint {
      CGPoint(x: frame.minX + frame.width * station / RunnerLast.stations, y: frame.maxY - frame.height * height)
    }

    func place(_ station: Double, _ height: Double) -> SIMD2<Double> {
      SIMD2(point(station, height).x / size.width, point(station, height).y / size.height)
    }

    /// Through stations and heights.
    func curve(_ points: [SIMD2<Double>]) -> Path {
      let line = Spline(points.map { SIMD3($0, 0) }).samples(12 * points.count)
      return Path { $0.addLines(line.map { point($0.x, $0.y) }) }
    }

    /// A curve, closed by straight lines through some corners.
    func panel(_ points: [SIMD2<Double>], corners: [SIMD2<Double>] = []) -> Path {
      var path = curve(points)
      for corner in corners { path.addLine(to: point(corner.x, corner.y)) }
      path.closeSubpath()
      return path
    }
  }

  /// A part of one colour.
  enum Swatch: Int {
    case collar, lace, lug, tab

    var frame: CGRect { CGRect(x: 512 + 128 * rawValue, y: 512, width: 128, height: 256) }
    var place: SIMD2<Double> { SIMD2(frame.midX / size.width, frame.midY / size.height) }
  }

  static let size = CGSize(width: 1024, height: 768)
  static let upper = Region(frame: CGRect(x: 12, y: 12, width: 1000, height: 280))
  static let sole = Region(frame: CGRect(x: 12, y: 320, width: 1000, height: 160))
  static let tongue = Region(frame: CGRect(x: 12, y: 524, width: 130, height: 232))
  static let lining = Region(frame: CGRect(x: 200, y: 524, width: 280, height: 232))

  /// Their stations, from the ankle down.
  static let eyelets: [Double] = [5.15, 5.75, 6.35, 6.95, 7.55, 8.1]
  static let eyeletHeight: Double = 0.9

  /// The height in the sole's wall of the groove that sweeps down from the heel.
  static func groove(at station: Double) -> Double { 0.52 + 0.14 * cos(0.44 * station - 0.5) }
}
