import BrioActivity
import Foundation
import Testing

@Test func stopsCountInNeitherMovingTimeNorSplits() throws {
  // 1 km at 4 m/s, two minutes still, then 1 km at 5 m/s.
  var points = (0...250).map { point(north: Double($0) * 4, at: $0) }
  points += (251...370).map { point(north: 1000, at: $0) }
  points += (1...200).map { point(north: 1000 + Double($0) * 5, at: 370 + $0) }
  let run = try workout(gpx(points))
  #expect(run.elapsedTime == 570 && run.movingTime == 450)
  #expect(run.splits(in: .metric).map { $0.movingTime.rounded() } == [250, 200])
  let miles = run.splits(in: .imperial)
  #expect(miles.count == 2 && isClose(miles[0].movingTime, 250 + 609.344 / 5) && isClose(miles[1].distance, 390.656))
}

@Test func jitterWhileStandingIsNotMovement() throws {
  #expect(try workout(gpx((0...100).map { point(north: Double($0 % 2) * 0.8, at: $0) })).movingTime == 0)
}

@Test func theGapBetweenSegmentsIsNeitherTravelledNorClimbed() throws {
  let hike = try workout(
    gpx(
      [point(north: 0, at: 0, elevation: 0), point(north: 100, at: 100, elevation: 10)],
      [point(north: 5000, at: 900, elevation: 700), point(north: 5100, at: 1000, elevation: 720)]))
  #expect(isClose(hike.distance, 200) && hike.movingTime == 200 && isClose(hike.elevationGain, 30, within: 0.1))
  #expect(hike.route(hidingEnds: 0)?.segments.count == 2)
}

@Test func elevationGainKeepsHillsAndDropsNoise() throws {
  func gain(hills: Double) throws -> Double? {
    let heights = (0...2000).map { hills / 2 * (1 - cos(Double($0) * .pi / 500)) + ($0 % 2 == 0 ? 1 : -1) }
    return try workout(gpx(heights.enumerated().map { point(north: Double($0) * 3, elevation: $1) })).elevationGain
  }
  #expect(try gain(hills: 0) == 0)
  #expect(isClose(try gain(hills: 100), 200, within: 2))
}

@Test func aRouteOverLongitude180DoesNotJump() throws {
  let sail = try workout(gpx(["<trkpt lat='0' lon='179.5'/>", "<trkpt lat='0' lon='-179.5'/>"]))
  #expect(isClose(sail.distance, metresPerDegree))
  #expect(sail.route(hidingEnds: 0)?.segments[0].map(\.coordinate.longitude) == [179.5, 180.5])
  #expect(isClose(sail.route(hidingEnds: 200)?.northEast.longitude, 180.497, within: 0.002))
}

@Test func onePointIsARouteUntilItIsHidden() throws {
  let stand = try workout(gpx([point(north: 5, at: 0)]))
  #expect(stand.route(hidingEnds: 0)?.segments[0].count == 1 && stand.route(hidingEnds: 1) == nil)
  #expect(stand.distance == 0 && stand.averageSpeed == nil && stand.splits(in: .metric).isEmpty)
}

@Test func figuresFollowTheSportAndTheUnits() {
  let (metric, imperial) = (UnitSystem.metric, UnitSystem.imperial)
  let cases: [(FormattedValue, String)] = [
    (metric.format(distance: 42_195, for: .running), "42.20 km"),
    (imperial.format(distance: 42_195, for: .running), "26.22 mi"),
    (metric.format(distance: 99_999, for: .cycling), "100.0 km"),
    (imperial.format(distance: 1508.76, for: .swimming), "1,650 yd"),
    (imperial.format(elevation: 8848.86), "29,032 ft"), (metric.format(elevation: -0.2), "0 m"),
    (metric.format(speed: 1000 / 299.7, for: .running), "5:00 /km"),
    (imperial.format(speed: 0.44704, for: .hiking), "1:00:00 /mi"),
    (metric.format(speed: 1, for: .swimming), "1:40 /100 m"), (imperial.format(speed: 4, for: .rowing), "2:05 /500 m"),
    (metric.format(speed: 10, for: .cycling), "36.0 km/h"), (imperial.format(speed: 10, for: .other), "22.4 mph"),
    (metric.format(speed: 0, for: .running), "– /km"), (metric.format(elevation: .nan), "– m"),
  ]
  for (value, expected) in cases { #expect(value.description == expected) }
}
