/// Where a workout went, ready to be drawn.
public struct Route: Sendable {
  /// A place on a route.
  public struct Point: Hashable, Sendable {
    /// Longitude runs on past ±180, so that a line never jumps across the map.
    public let coordinate: Coordinate
    /// In metres. If any point has one, all do: a missing one is taken from the point before.
    public let elevation: Double?
    /// The metres along the route before it. Hidden parts do not count, since their length would tell of them.
    public let distance: Double
  }

  /// Lines that are not to be joined. There is at least one, and each has at least one point.
  public let segments: [[Point]]
  /// The corner with the least latitude and longitude.
  public let southWest: Coordinate
  /// The corner with the greatest latitude and longitude.
  public let northEast: Coordinate
  let hiddenArea: HiddenArea

  fileprivate init?(_ lines: [[Point]], outside area: HiddenArea) {
    let segments = area.isEmpty ? lines : RouteCutter.cut(lines, outside: area)
    guard let first = segments.first?.first?.coordinate else { return nil }
    var (low, high) = (first, first)
    for place in segments.joined().lazy.map(\.coordinate) {
      low = Coordinate(latitude: min(low.latitude, place.latitude), longitude: min(low.longitude, place.longitude))
      high = Coordinate(latitude: max(high.latitude, place.latitude), longitude: max(high.longitude, place.longitude))
    }
    (self.segments, southWest, northEast, hiddenArea) = (segments, low, high, area)
  }

  /// What is left of it outside an area, or nil if nothing is.
  public func outside(_ area: HiddenArea) -> Route? { area.isEmpty ? self : Route(segments, outside: area) }
}

extension Workout {
  /// Segments that lie closer than this, in metres, are one line: some devices start a segment with every lap.
  private static let widestJoin: Double = 100

  /// The route without what lies within `metres` of its start or its finish, whenever it passes there, since that
  /// would give away where someone lives. `HiddenArea` says what more is hidden, and why.
  ///
  /// Nil if the workout has no position, or if nothing is left. Pass 0 for the whole route.
  public func route(hidingEnds metres: Double) -> Route? { route(outside: HiddenArea(endsOf: [self], radius: metres)) }

  /// The route without what lies in an area, such as that of all the workouts on one map. Nil if nothing is left.
  public func route(outside area: HiddenArea) -> Route? {
    // A jump from a stale fix would point straight at the start.
    Route(lines(area.isEmpty ? 0..<Int.max : RouteEnds(of: self, radius: area.radius).settled), outside: area)
  }

  /// - Parameter positions: Which to take, counting only the samples that have one.
  private func lines(_ positions: Range<Int>) -> [[Route.Point]] {
    var count = 0
    var lines: [[Route.Point]] = []
    var last: Route.Point?
    var elevation = segments.joined().first { $0.elevation != nil }?.elevation
    for segment in segments {
      var isFirst = true
      for point in segment {
        elevation = point.elevation ?? elevation
        guard var place = point.coordinate else { continue }
        count += 1
        guard positions.contains(count - 1) else { continue }
        var distance: Double = 0
        if let last {
          place.longitude += 360 * ((last.coordinate.longitude - place.longitude) / 360).rounded()
          let step = last.coordinate.distance(to: place)
          let isGap = isFirst && step > Self.widestJoin
          if isGap { lines.append([]) }
          distance = last.distance + (isGap ? 0 : step)
        } else {
          lines.append([])
        }
        let next = Route.Point(coordinate: place, elevation: elevation, distance: distance)
        lines[lines.count - 1].append(next)
        (last, isFirst) = (next, false)
      }
    }
    return lines
  }
}
