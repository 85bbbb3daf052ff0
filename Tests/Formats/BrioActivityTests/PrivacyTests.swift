import BrioActivity
import Fixtures
import Foundation
import Testing

/// Metres east and north.
private typealias Offset = SIMD2<Double>

private func length(_ offset: Offset) -> Double { hypot(offset.x, offset.y) }

extension Coordinate {
  /// Along a great circle, so also over a pole.
  fileprivate func moved(by offset: Offset) -> Coordinate {
    let (arc, bearing, north) = (length(offset) / 6_371_008.8, atan2(offset.x, offset.y), latitude * .pi / 180)
    let x = cos(north) * cos(arc) - sin(north) * sin(arc) * cos(bearing)
    let (y, z) = (sin(arc) * sin(bearing), sin(north) * cos(arc) + cos(north) * sin(arc) * cos(bearing))
    return Coordinate(
      latitude: atan2(z, hypot(x, y)) * 180 / .pi,
      longitude: (longitude + atan2(y, x) * 180 / .pi).remainder(dividingBy: 360))
  }

  fileprivate func offset(from home: Coordinate) -> Offset {
    Offset((longitude - home.longitude) * cos(home.latitude * .pi / 180), latitude - home.latitude) * metresPerDegree
  }
}

private let home = Coordinate(latitude: 48.1234, longitude: 11.5678)

/// With a sample each `step` metres, 3 s apart.
private func run(from home: Coordinate = home, through corners: [Offset], step: Double = 10, before: [Offset] = [])
  -> Workout
{
  let places =
    before + [corners[0]]
    + zip(corners, corners.dropFirst()).flatMap { from, to in
      let count = max(Int(length(to - from) / step), 1)
      return (1...count).map { from + (to - from) * Double($0) / Double(count) }
    }
  return Workout(
    places.enumerated().map { TrackPoint(coordinate: home.moved(by: $1), time: 3 * Double($0) * step / 10) })
}

/// Of the lines as they are drawn, between their points too.
private func nearest(_ route: Route?, to place: Coordinate) throws -> Double {
  var least = Double.infinity
  for segment in try #require(route).segments {
    for (a, b) in zip(segment, segment.dropFirst()) {
      let count = Int((b.distance - a.distance) / 5) + 1
      for share in (0...count).map({ Double($0) / Double(count) }) {
        let between = Coordinate(
          latitude: a.coordinate.latitude * (1 - share) + b.coordinate.latitude * share,
          longitude: a.coordinate.longitude * (1 - share) + b.coordinate.longitude * share)
        least = min(least, between.distance(to: place))
      }
    }
  }
  return least
}

/// The centre of the circle through the cut ends of routes, by least squares.
private func fittedCentre(of routes: [Route?], near home: Coordinate) -> Offset {
  let ends = routes.flatMap { $0?.segments ?? [] }.flatMap { [$0[0], $0[$0.count - 1]] }.map {
    $0.coordinate.offset(from: home)
  }
  let mean = ends.reduce(.zero, +) / Double(ends.count)
  var (squares, mixed, right) = (Offset.zero, 0.0, Offset.zero)
  for end in ends.map({ $0 - mean }) {
    squares += end * end
    mixed += end.x * end.y
    right += end * (end * end).sum() / 2
  }
  let determinant = squares.x * squares.y - mixed * mixed
  return mean + Offset(right.x * squares.y - right.y * mixed, right.y * squares.x - right.x * mixed) / determinant
}

/// Two loops from home, which leave and come back by four ways.
private func petals(turn: Double, start: Offset = .zero, finish: Offset = .zero) -> [Offset] {
  let tips = (0..<4).map { Offset(cos(turn + 1.5 * Double($0)), sin(turn + 1.5 * Double($0))) * 1000 }
  return [start, tips[0], tips[1], .zero, tips[2], tips[3], finish]
}

@Suite struct PrivacyTests {
  @Test(
    arguments: [
      (48.1234, 11.5678), (0.0001, 0.0001), (-16.8, 179.9999), (-16.8, -180), (89.9995, 40), (-90, 0), (78.2, 15.6),
    ], [10.0, 5000])
  func noLineComesNearHomeAndTheRestIsShown(place: (Double, Double), step: Double) throws {
    let home = Coordinate(latitude: place.0, longitude: place.1)
    // With long steps, the pass by home lies between two samples that are both far from it.
    let corners: [Offset] = [.zero, [900, 0], [900, 900], [-900, -880], [-900, 0], .zero]
    let route = run(from: home, through: corners, step: step).route(hidingEnds: 200)
    #expect(try nearest(route, to: home) >= 200)
    for corner in corners where corner != .zero { #expect(try nearest(route, to: home.moved(by: corner)) < 0.01) }
  }

  @Test func theHiddenAreaReachesFromOneToTwoAndAHalfRadii() throws {
    var random = SeededRandom(seed: 1)
    for _ in 0..<200 {
      let home = Coordinate(latitude: random.number(-89, 89), longitude: random.number(-180, 180))
      let route = try #require(run(from: home, through: petals(turn: random.number(0, 7))).route(hidingEnds: 200))
      #expect(route.segments.count == 2 && route.segments[0][0].distance == 0)
      for end in route.segments.flatMap({ [$0[0], $0[$0.count - 1]] }) {
        #expect((200...502).contains(end.coordinate.distance(to: home)))
      }
    }
  }

  /// In a square of 200 m, the median distance from the centre is 200 / √(2π), or 80 m.
  @Test(arguments: [1, 40]) func aCircleFittedToTheCutsOfAnyNumberOfCardsFindsOnlyTheCell(cards: Int) {
    var random = SeededRandom(seed: cards)
    func noise() -> Offset {
      let (radius, angle) = (8 * (-2 * log(random.number(1e-9, 1))).squareRoot(), random.number(0, 2 * .pi))
      return Offset(cos(angle), sin(angle)) * radius
    }
    let errors = (0..<150).map { _ in
      let home = Coordinate(latitude: random.number(-60, 60), longitude: random.number(-170, 170))
      let routes = (0..<cards).map { _ in
        run(from: home, through: petals(turn: random.number(0, 7), start: noise(), finish: noise()), step: 100)
          .route(hidingEnds: 200)
      }
      return length(fittedCentre(of: routes, near: home))
    }.sorted()
    #expect(errors[75] > 60, "The median is \(errors[75]) m.")
    #expect(errors.count { $0 < 20 } <= 15)
  }

  @Test func neighboursShareOneCircle() {
    let centres = (0..<100).map { metres in
      let start = Offset(2 * Double(metres), 0)
      return fittedCentre(
        of: [run(through: petals(turn: 1, start: start, finish: start)).route(hidingEnds: 200)], near: home)
    }
    #expect(zip(centres, centres.dropFirst()).count { length($0 - $1) > 0.5 } <= 1)
  }

  @Test(
    arguments: [
      [[-700, 0]], [[-30_000, 0]], [[-900, 0], [-900, 1], [-900, 0]], [[-1500, 0], [-800, 0]],
      (0..<100).map { Offset(Double($0 % 2) * 12, 0) },
    ] as [[SIMD2<Double>]])
  func aStaleFixOrDriftIsNotTheStart(before: [SIMD2<Double>]) throws {
    let forward = run(through: [.zero, [0, 2000]], before: before)
    let backward = Workout(
      forward.segments[0].reversed().map { TrackPoint(coordinate: $0.coordinate, time: -($0.time ?? 0)) })
    for route in [forward, backward].map({ $0.route(hidingEnds: 200) }) {
      #expect(try nearest(route, to: home) >= 200 && route?.segments.count == 1)
    }
  }

  @Test func eachOutingInOneFileHasItsOwnEnds() throws {
    let days = [0, 1].map { day in
      (0...20).map { point(north: Double(day * 5000 + $0 * 100), at: day * 86400 + $0 * 30) }
    }
    let route = try workout(gpx(days[0], days[1])).route(hidingEnds: 200)
    for north in [0.0, 2000, 5000, 7000] {
      #expect(try nearest(route, to: Coordinate(latitude: north / metresPerDegree, longitude: 10)) >= 200)
    }
  }

  @Test func aRouteIsHiddenAtAnothersStart() throws {
    let both = [run(through: [.zero, [0, 2000]]), run(through: [[-2000, 0], [2000, 0]])]
    #expect(try nearest(both[1].route(hidingEnds: 200), to: home) < 1)
    #expect(try nearest(both[1].route(outside: HiddenArea(endsOf: both, radius: 200)), to: home) >= 200)
    let routes = both.compactMap { $0.route(hidingEnds: 200) }
    #expect(try nearest(routes[1].outside(HiddenArea(of: routes)), to: home) >= 200)
  }

  @Test func anyRadiusIsSafe() {
    let walk = run(through: [.zero, [0, 1000]])
    for radius in [501, 1e7, .infinity, .nan] { #expect(walk.route(hidingEnds: radius) == nil) }
    for radius in [0, -1.0] { #expect(walk.route(hidingEnds: radius)?.segments[0].count == 101) }
    #expect(walk.route(hidingEnds: 1e-300)?.segments.count == 1)
  }
}
