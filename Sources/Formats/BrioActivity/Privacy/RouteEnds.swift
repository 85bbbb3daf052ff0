/// Where a workout began and ended.
///
/// A receiver may start from a stale fix and then jump to where it is. The stale one is often the last workout's
/// finish, so both count as ends.
struct RouteEnds {
  private typealias Fix = (place: Coordinate, time: Double?)

  /// A recorded step is a jump if it is longer than so many metres, and so many times those that follow.
  private static let jump: (metres: Double, ratio: Double) = (30, 5)
  /// After a pause of so many seconds, such as a night, the track starts anew.
  private static let longestPause: Double = 4 * 3600
  /// A track with more starts than this is no diary of outings, and each costs time to hide.
  private static let mostPauses: Int = 500
  private static let mostJumps: Int = 16

  private(set) var places: [Coordinate] = []
  /// Which of the workout's positions lie between the jumps at its ends.
  private(set) var settled: Range<Int> = 0..<0

  init(of workout: Workout, radius: Double) {
    let fixes: [Fix] = workout.segments.joined().compactMap { point in point.coordinate.map { ($0, point.time) } }
    guard !fixes.isEmpty else { return }
    // The steps of a planned route may be of any length.
    let range = workout.elapsedTime == nil ? -1 : radius
    let starts = Self.landings(count: fixes.count, within: range) { fixes[$0].place }
    let finishes = Self.landings(count: fixes.count, within: range) { fixes[fixes.count - 1 - $0].place }
      .map { fixes.count - 1 - $0 }
    let pauses: [Int] = fixes.indices.dropFirst().filter {
      abs((fixes[$0].time ?? .nan) - (fixes[$0 - 1].time ?? .nan)) > Self.longestPause
    }
    places = (starts.reversed() + finishes.reversed() + pauses.prefix(Self.mostPauses).flatMap { [$0 - 1, $0] })
      .map { fixes[$0].place }
    let (first, last) = (starts[starts.count - 1], finishes[finishes.count - 1])
    settled = first..<max(first, last + 1)
  }

  /// The first position, and each that the receiver jumps to before it has gone `range` metres from the one before.
  private static func landings(count: Int, within range: Double, place: (Int) -> Coordinate) -> [Int] {
    var landings = [0]
    for index in 1..<count {
      guard landings.count < mostJumps, place(index - 1).distance(to: place(landings[landings.count - 1])) <= range
      else { break }
      let step = place(index - 1).distance(to: place(index))
      guard step > jump.metres else { continue }
      let next = (index + 1..<min(index + 10, count)).map { place($0 - 1).distance(to: place($0)) }.sorted()
      if !next.isEmpty, step > jump.ratio * next[next.count / 2] { landings.append(index) }
    }
    return landings
  }
}
