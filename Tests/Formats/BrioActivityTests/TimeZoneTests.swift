import BrioActivity
import Foundation
import Testing

private func outing(
  at place: (Double, Double), time: String = "2024-07-10T12:00:00Z", creator: String = "", head: String = ""
) throws -> Workout {
  try workout(
    "<gpx creator='\(creator)'><trk>\(head)<trkpt lat='\(place.0)' lon='\(place.1)'><time>\(time)</time></trkpt></trk></gpx>"
  )
}

extension Workout {
  fileprivate var hoursAhead: Double? { start.flatMap { timeZone?.secondsFromGMT(for: $0) }.map { Double($0) / 3600 } }
}

@Suite struct TimeZoneTests {
  /// The offsets are those that `TZ=… date` gives for July 2024.
  @Test(arguments: [
    (-21.14, -175.2, 13), (51.5, -0.12, 1), (42.88, -8.54, 2), (29.65, 91.1, 8), (27.7, 85.3, 5.75),
    (33.45, -112.07, -7),
    (1.87, -157.4, 14), (-43.95, -176.55, 12.75), (43.25, 76.9, 5), (51.53, 46.03, 4), (-45, -120, -8),
  ]) func aPlaceHasItsRealZone(latitude: Double, longitude: Double, hours: Double) throws {
    #expect(try outing(at: (latitude, longitude)).hoursAhead == hours)
  }

  @Test(arguments: [("2024-01-10T12:00:00Z", 1.0), ("2024-07-10T12:00:00+00:00", 2), ("2024-07-10T12:00:00-03:00", -3)])
  func summerTimeAndTheFilesOwnOffsetCount(time: String, hours: Double) throws {
    #expect(try outing(at: (40.42, -3.7), time: time).hoursAhead == hours)
  }

  @Test func aTitleThatOnlyMentionsAnIndoorAppIsNoVirtualRide() throws {
    #expect(
      try outing(at: (51.5, -0.12), head: "<name>Better than Zwift</name>").timeZone?.identifier == "Europe/London")
  }

  @Test func aVirtualRideHasNoZoneUntilOneIsSet() throws {
    let london = (51.5, -0.12)
    for var ride in [
      try outing(at: london, creator: "Zwift"), try outing(at: london, head: "<type>VirtualRide</type>"),
      try outing(at: london, head: "<name>ROUVY - Box Hill</name>"), try outing(at: (-11.636, 166.972)),
    ] {
      #expect(ride.timeZone == nil)
      ride.timeZone = TimeZone(identifier: "Asia/Tokyo")
      #expect(ride.hoursAhead == 9)
    }
    #expect(try outing(at: london, head: "<name>Virtual marathon</name>").hoursAhead == 1)
  }
}
