import Foundation

/// The ground near the starts and finishes of workouts, where no route is shown.
///
/// It is made of circles. Each is centred on a cell of a fixed grid over the Earth and not on the place that it hides,
/// so every home in a cell has the same one, and fitting it to the cut ends of any number of routes finds only the cell.
///
///     let area = HiddenArea(endsOf: workouts, radius: 200)
///     let routes = workouts.compactMap { $0.route(outside: area) }
public struct HiddenArea: Sendable {
  /// How far from its cell's centre a place is still hidden by that cell's circle, in cell sides. A corner is at 0.71.
  /// The rest keeps a finish just across the border from adding a second circle, which would point to that border.
  private static let reach: Double = 0.8

  private var circles: [(centre: SIMD3<Double>, chord: Double)] = []
  /// The least radius that was asked for, in metres. Infinite if nothing is hidden.
  private(set) var radius: Double = .infinity

  /// Hides at least `radius` metres around each start and finish, and nothing beyond 2.51 times that.
  /// With 0 nothing is hidden, and with a radius that is not a number everything is.
  public init(endsOf workouts: [Workout], radius: Double) {
    if radius <= 0 { return }
    self.radius = radius < 1e8 ? max(radius, 1) : 1e8
    let reach = Self.chord(Self.reach * self.radius)
    for end in workouts.lazy.flatMap({ RouteEnds(of: $0, radius: radius).places }) {
      let place = end.inSpace
      if circles.contains(where: { ($0.centre - place).length <= reach }) { continue }
      circles.append((Self.cell(of: end, side: self.radius).inSpace, Self.chord((1 + Self.reach) * self.radius)))
    }
  }

  /// All that is hidden of any of the routes.
  public init(of routes: [Route]) {
    var seen: Set<SIMD4<Double>> = []
    circles = routes.lazy.flatMap(\.hiddenArea.circles).reduce(into: []) {
      if seen.insert(SIMD4($1.centre, $1.chord)).inserted { $0.append($1) }
    }
    radius = routes.map(\.hiddenArea.radius).min() ?? .infinity
  }

  var isEmpty: Bool { circles.isEmpty }

  /// No more than the metres to the area's edge, and negative inside it.
  func clearance(at coordinate: Coordinate) -> Double {
    let place = coordinate.inSpace
    return circles.reduce(.infinity) { min($0, ($1.centre - place).length - $1.chord) }
  }

  /// The centre of the cell that holds a place. Each row has as many cells as keep them no wider than `side`.
  private static func cell(of place: Coordinate, side: Double) -> Coordinate {
    func middle(of degrees: Double, from first: Double, span: Double, count: Double) -> Double {
      first + (min(((degrees - first) / span * count).rounded(.down), count - 1) + 0.5) * span / count
    }
    let rows = (180 * Coordinate.metresPerDegree / side).rounded(.up)
    let latitude = middle(of: place.latitude, from: -90, span: 180, count: rows)
    let widest = cos(max(abs(latitude) - 90 / rows, 0) * .pi / 180)
    let columns = (360 * Coordinate.metresPerDegree * widest / side).rounded(.up)
    return Coordinate(latitude: latitude, longitude: middle(of: place.longitude, from: -180, span: 360, count: columns))
  }

  /// The straight length of an arc of the Earth. Past the far side of the Earth it goes on growing, and hides it all.
  private static func chord(_ metres: Double) -> Double {
    metres < .pi * Coordinate.earthRadius
      ? 2 * Coordinate.earthRadius * sin(metres / 2 / Coordinate.earthRadius) : metres
  }
}
