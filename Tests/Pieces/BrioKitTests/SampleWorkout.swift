import BrioActivity
import Foundation

/// Metres along a meridian for a degree, on the sphere that BrioActivity measures on.
let metresPerDegree = 6_371_008.8 * Double.pi / 180

/// A run at 4 m/s through places given in metres east, north and up, with a sample for each 20 m.
func run(
  through corners: [(east: Double, north: Double, up: Double?)], latitude: Double = 60, longitude: Double = 10,
  title: String? = "Test run"
) -> Workout {
  var samples: [TrackPoint] = []
  var metres = 0.0
  func add(_ east: Double, _ north: Double, _ up: Double?) {
    let place = Coordinate(
      latitude: latitude + north / metresPerDegree,
      longitude: longitude + east / metresPerDegree / cos(latitude * .pi / 180))
    samples.append(TrackPoint(coordinate: place, time: metres / 4, elevation: up))
  }
  add(corners[0].east, corners[0].north, corners[0].up)
  for (from, to) in zip(corners, corners.dropFirst()) {
    let length = hypot(to.east - from.east, to.north - from.north)
    let steps = Int((length / 20).rounded(.up))
    for step in 1...steps {
      let share = Double(step) / Double(steps)
      metres += length / Double(steps)
      add(
        from.east + (to.east - from.east) * share, from.north + (to.north - from.north) * share,
        from.up.map { $0 + ((to.up ?? $0) - $0) * share })
    }
  }
  // 2024-06-01T07:00:00Z.
  return Workout(samples, sport: .running, title: title, start: Date(timeIntervalSince1970: 1_717_225_200))
}
