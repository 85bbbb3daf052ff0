import BrioActivity
import Foundation

/// Workouts that are made up, in places that are too.
extension Workout {
  /// A loop that climbs in switchbacks, follows a ridge and comes down a valley.
  static let ridgeLoop: Workout = made("Ridge loop", sport: .running, kilometres: 3.4, seconds: 6_540) { turn in
    let switchbacks = 0.13 * sin(34 * turn) * exp(-pow((turn - 1.45) / 0.5, 2))
    let reach =
      0.78 + 0.2 * sin(2 * turn + 0.6) + 0.1 * sin(5 * turn) + 0.035 * sin(11 * turn + 1) + switchbacks
    let height = 640 + 610 * exp(-pow((turn - 2.7) / 1.15, 2)) + 130 * exp(-pow((turn - 4.9) / 0.35, 2))
    return SIMD3(reach * sin(turn), -0.86 * reach * cos(turn), height + 12 * sin(13 * turn))
  }

  /// A figure of eight over rolling hills.
  static let twoValleys: Workout = made("Two valleys", sport: .cycling, kilometres: 17, seconds: 9_180) { turn in
    SIMD3(
      sin(turn) + 0.06 * sin(7 * turn) + 0.015 * sin(23 * turn), 0.55 * sin(2 * turn) + 0.08 * cos(5 * turn + 1),
      380 + 190 * sin(turn + 1.3) + 85 * sin(3 * turn) + 24 * sin(9 * turn))
  }

  /// - Parameter place: East and north from about -1 to 1, and the elevation, for an angle from 0 to 2π.
  private static func made(
    _ title: String, sport: Sport, kilometres: Double, seconds: Double, place: (Double) -> SIMD3<Double>
  ) -> Workout {
    let degrees = kilometres / 2 / 111.2
    let samples = (0...1200).map { step in
      let share = Double(step) / 1200
      let (here, before) = (place(2 * .pi * share), place(2 * .pi * share - 0.2))
      return TrackPoint(
        coordinate: Coordinate(latitude: 45 + here.y * degrees, longitude: 7 + here.x * degrees * 1.414),
        time: share * seconds, elevation: here.z, heartRate: 146 + 24 * tanh((here.z - before.z) / 70))
    }
    return Workout(samples, sport: sport, title: title, start: Date(timeIntervalSince1970: 1_758_350_000))
  }
}
