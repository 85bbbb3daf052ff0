/// Where a workout went, ready to be drawn.
public struct Route: Sendable {
  /// A place on a route.
  public struct Point: Hashable, Sendable {
    /// Longitude runs on past ±180, so that a line never jumps across the map.
    public let coordinate: Coordinate
    /// In metres. If any point has one, all do: a missing one is taken from the point before.
    public let elevation: Double?
    /// The metres from the start of the whole route, hidden parts included.
    public let distance: Double
  }

  /// Lines that are not to be joined. There is at least one, and each has at least one point.
  public let segments: [[Point]]
  /// The corner with the least latitude and longitude.
  public let southWest: Coordinate
  /// The corner with the greatest latitude and longitude.
  public let northEast: Coordinate

  fileprivate init?(_ segments: [[Point]]) {
    guard let first: Coordinate = segments.first?.first?.coordinate else { return nil }
    var (low, high): (Coordinate, Coordinate) = (first, first)
    for place in segments.joined().lazy.map(\.coordinate) {
      low = Coordinate(latitude: min(low.latitude, place.latitude), longitude: min(low.longitude, place.longitude))
      high = Coordinate(latitude: max(high.latitude, place.latitude), longitude: max(high.longitude, place.longitude))
    }
    (self.segments, southWest, northEast) = (segments, low, high)
  }
}

extension Workout {
  /// Segments that lie closer than this, in metres, are one line: some devices start a segment with every lap.
  private static let widestJoin: Double = 100

  /// The route without its first and last `metres`, measured along it, which would give away where someone lives.
  /// The receiver's drift and jumps do not count toward them.
  ///
  /// Nil if the workout has no position, or if nothing is left. Pass 0 for the whole route.
  public func route(hidingEnds metres: Double) -> Route? {
    let whole: [[Route.Point]] = lines
    if metres <= 0 { return Route(whole) }
    let points: [Route.Point] = whole.count == 1 ? whole[0] : Array(whole.joined())
    let end: HiddenEnd = HiddenEnd(metres: metres, isRecorded: elapsedTime != nil)
    guard let first: Double = end.cut(of: points), let last: Double = end.cut(of: points.reversed()), first < last
    else { return nil }
    return Route(whole.compactMap { Self.part(of: $0, within: first...last) })
  }

  private var lines: [[Route.Point]] {
    var lines: [[Route.Point]] = []
    var last: Route.Point?
    var elevation: Double? = segments.joined().first { $0.elevation != nil }?.elevation
    for segment in segments {
      var isFirst: Bool = true
      for point in segment {
        elevation = point.elevation ?? elevation
        guard var place: Coordinate = point.coordinate else { continue }
        var distance: Double = 0
        if let last {
          place.longitude += 360 * ((last.coordinate.longitude - place.longitude) / 360).rounded()
          let step: Double = last.coordinate.distance(to: place)
          let isGap: Bool = isFirst && step > Self.widestJoin
          if isGap { lines.append([]) }
          distance = last.distance + (isGap ? 0 : step)
        } else {
          lines.append([])
        }
        let next: Route.Point = Route.Point(coordinate: place, elevation: elevation, distance: distance)
        lines[lines.count - 1].append(next)
        (last, isFirst) = (next, false)
      }
    }
    return lines
  }

  private static func part(of line: [Route.Point], within shown: ClosedRange<Double>) -> [Route.Point]? {
    guard let first: Int = line.firstIndex(where: { $0.distance > shown.lowerBound }),
      let last: Int = line.lastIndex(where: { $0.distance < shown.upperBound })
    else { return nil }
    var part: [Route.Point] = first > 0 ? [point(at: shown.lowerBound, from: line[first - 1], to: line[first])] : []
    part += line[first..<last + 1]
    if last + 1 < line.count { part.append(point(at: shown.upperBound, from: line[last], to: line[last + 1])) }
    return part
  }

  private static func point(at distance: Double, from a: Route.Point, to b: Route.Point) -> Route.Point {
    let share: Double = (distance - a.distance) / (b.distance - a.distance)
    func mix(_ from: Double, _ to: Double) -> Double { from + (to - from) * share }
    return Route.Point(
      coordinate: Coordinate(
        latitude: mix(a.coordinate.latitude, b.coordinate.latitude),
        longitude: mix(a.coordinate.longitude, b.coordinate.longitude)),
      elevation: a.elevation.map { mix($0, b.elevation ?? $0) }, distance: distance)
  }
}
