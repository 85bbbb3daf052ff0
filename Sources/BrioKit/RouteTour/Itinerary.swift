import BrioMap
import SwiftUI

/// All that a tour takes from its workouts, worked out once.
struct Itinerary: Sendable {
  struct Figure: Sendable {
    let label: String
    let value: String
    var unit: String = ""
  }

  struct Stop: Sendable {
    /// Nil above them all.
    let place: RoutePlace.ID?
    let caption: String
    let name: String
    let figures: [Figure]
    var duration: Double
    /// Whether the places are laid out side by side, in front of the map.
    var showsSheet: Bool = false
  }

  private static let mostStops: Int = 6

  let title: String
  let summary: String
  let places: [RoutePlace]
  /// There is at least one.
  let stops: [Stop]
  let diagnostics: [Diagnostic]

  init(_ workouts: [Workout], title: String?, units: UnitSystem, privacy: Double) {
    let places: [RoutePlace] = RoutePlace.grouping(workouts, hidingEnds: privacy)
    let placed: Set<Int> = Set(places.flatMap(\.members))
    let hidden: FormattedValue = UnitSystem.metric.format(elevation: privacy)
    diagnostics = workouts.indices.filter { !placed.contains($0) && workouts[$0].route(hidingEnds: 0) != nil }.map {
      Diagnostic("The route is left out: it is too short to hide \(hidden) at each end.", at: workouts[$0].name)
    }
    var stops: [Stop] = places.prefix(Self.mostStops).enumerated().map { rank, place in
      let isFavourite: Bool = rank == 0 && places.count > 1 && place.members.count > places[1].members.count
      return Stop(
        place: place.id, caption: isFavourite ? "Most visited" : places.count > 1 ? "Place \(rank + 1)" : "Place",
        name: place.name, figures: Self.figures(of: place.members.map { workouts[$0] }, in: units),
        duration: rank == 0 ? 3 : RouteMapStyle.arrivalDuration + 0.9)
    }
    let whole: Stop = Stop(
      place: nil, caption: "In all", name: Self.count(places.count, "place"),
      figures: Self.figures(of: workouts, in: units), duration: 3.5)
    var sheet: Stop = whole
    (sheet.showsSheet, sheet.duration) = (true, 4.5)
    if places.count != 1 { stops += [whole, sheet] }
    let distance: FormattedValue = units.format(distance: workouts.compactMap(\.distance).reduce(0, +), for: .other)
    summary = [Self.count(workouts.count, "workout"), distance.description].joined(separator: " · ")
    (self.title, self.places, self.stops) = (title ?? Self.years(of: workouts) ?? "Workouts", places, stops)
  }

  private static func count(_ number: Int, _ noun: String) -> String {
    "\(digits(number)) \(noun)\(number == 1 ? "" : "s")"
  }

  private static func digits(_ number: Int) -> String { number.formatted(.number.locale(Locale(identifier: "en_US"))) }

  private static func years(of workouts: [Workout]) -> String? {
    var calendar: Calendar = Calendar(identifier: .gregorian)
    let years: [Int] = workouts.compactMap { workout in
      calendar.timeZone = workout.timeZone ?? .gmt
      return workout.start.map { calendar.component(.year, from: $0) }
    }
    // An earlier one is from a clock that was never set.
    .filter { $0 >= 1990 }
    guard let first: Int = years.min(), let last: Int = years.max() else { return nil }
    return first == last ? "\(first)" : "\(first)–\(last)"
  }

  private static func figures(of workouts: [Workout], in units: UnitSystem) -> [Figure] {
    func total(_ value: (Workout) -> Double?) -> Double { workouts.compactMap(value).reduce(0, +) }
    let distance: FormattedValue = units.format(distance: total(\.distance), for: .other)
    var figures: [Figure] = [
      Figure(label: "Workouts", value: digits(workouts.count)),
      Figure(label: "Distance", value: distance.value, unit: distance.unit),
    ]
    if let minutes: Int = Int(exactly: (total(\.movingTime) / 60).rounded()), minutes > 0 {
      let hours: String = "\(minutes / 60)" + (minutes < 6000 ? ":\(minutes % 60 / 10)\(minutes % 10)" : "")
      figures.append(Figure(label: "Moving", value: hours, unit: "h"))
    }
    if case let climb = total(\.elevationGain), climb >= 10 {
      let gain: FormattedValue = units.format(elevation: climb)
      figures.append(Figure(label: "Climb", value: gain.value, unit: gain.unit))
    }
    return figures
  }
}
