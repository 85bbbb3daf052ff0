/// How far a workout went, and how long that took.
struct Movement {
  let distance: Double?
  let movingTime: Double?
  let speed: Double?
}

extension Track {
  /// Which stretches of a track count toward its time.
  private enum Counting {
    case fasterThan(Double)
    case gapsUpTo(Double)
  }

  /// Speed is judged over at least this many seconds, within which the jitter of a standing receiver cancels out.
  private static let shortestStretch: Double = 5
  /// Without distances, only a gap of more than this many seconds shows a pause.
  private static let longestGap: Double = 60

  /// Replaces the odometer's readings with the distance covered so far, and gives each point its moving time.
  /// Both agree with the totals, so that splits add up.
  mutating func measureMovement(of recording: Recording) -> Movement {
    var (positions, odometer) = (Tally(usesOdometer: false), Tally(usesOdometer: true))
    update { point, startsSegment in
      positions.advance(to: point, startsSegment: startsSegment)
      odometer.advance(to: point, startsSegment: startsSegment)
    }
    let total = recording.distance ?? positions.metres
    // Whichever of the two comes closer to the total describes the workout better.
    let usesOdometer =
      positions.metres.map { abs((odometer.metres ?? .infinity) - (total ?? 0)) < abs($0 - (total ?? 0)) } ?? true
    let measured = (usesOdometer ? odometer : positions).metres ?? 0
    let explainsTotal = measured > 0 && abs(measured - (total ?? measured)) <= 0.1 * measured
    var counting: Counting =
      explainsTotal && positions.metres != nil ? .fasterThan(recording.sport.slowestSpeed) : .gapsUpTo(Self.longestGap)
    if let timer = recording.timerTime {
      // A timer may run through stops or pause by itself. Splits should do as it did.
      let ways = [counting, .gapsUpTo(10), .gapsUpTo(Self.longestGap), .gapsUpTo(.infinity)]
      let errors = ways.map { abs((timeMovement(usesOdometer: usesOdometer, counting: $0) ?? 0) - timer) }
      counting = ways[errors.firstIndex(of: errors.min() ?? 0) ?? 0]
    }
    let clock = timeMovement(usesOdometer: usesOdometer, counting: counting)
    var moving = recording.timerTime ?? clock
    // No one is this fast: the clock was broken.
    if let total, let time = moving, time > 0, total > Self.leap.speed * time { moving = nil }
    let overall = total.flatMap { total in moving.flatMap { total > 0 && $0 > 0 ? total / $0 : nil } }
    let speed = overall.map { recording.averageSpeed(isIndoors: positions.metres == nil) ?? $0 }
    // The samples do not tell where a swimmer rested, so splits would contradict the pace.
    let hasSplits = explainsTotal && (speed ?? 0) <= 1.1 * (overall ?? 0)

    let stretch = explainsTotal ? (total ?? measured) / measured : 1
    let pace = clock.flatMap { clock in clock > 0 && hasSplits ? moving.map { $0 / clock } : nil }
    var tally = Tally(usesOdometer: usesOdometer)
    update { point, startsSegment in
      tally.advance(to: point, startsSegment: startsSegment)
      point.distance = measured > 0 || total == 0 ? (tally.metres ?? 0) * stretch : nil
      point.movingTime = pace.map { $0 * (point.movingTime ?? 0) }
    }
    return Movement(distance: total, movingTime: moving, speed: speed)
  }

  /// Gives each point the seconds of movement before it, and returns the last. Nil if there are no times.
  private mutating func timeMovement(usesOdometer: Bool, counting: Counting) -> Double? {
    let slowest: Double? = if case .fasterThan(let speed) = counting { speed } else { nil }
    var clock: Double?
    for segment in segments.indices {
      let points = segments[segment]
      let timed: [Int] = points.indices.filter { index in
        points[index].time != nil
          && (slowest == nil || (usesOdometer ? points[index].distance != nil : points[index].coordinate != nil))
      }
      func seconds(_ a: Int, _ b: Int) -> Double { (points[timed[b]].time ?? 0) - (points[timed[a]].time ?? 0) }
      var clocks = Array(repeating: clock ?? 0, count: timed.count)
      var first = 0
      while first + 1 < timed.count {
        var last = first + 1
        while last + 1 < timed.count, seconds(first, last) < Self.shortestStretch, seconds(first, last) >= 0,
          (0..<Self.shortestStretch).contains(seconds(last, last + 1))
        { last += 1 }
        let covered =
          Tally.step(from: points[timed[first]], to: points[timed[last]], usesOdometer: usesOdometer) ?? 0
        let isMoving: Bool =
          switch counting {
          case .fasterThan(let speed): covered >= speed * seconds(first, last)
          case .gapsUpTo(let longest): seconds(first, last) <= longest
          }
        for index in first + 1...last {
          clocks[index] = clocks[index - 1] + (isMoving ? max(0, seconds(index - 1, index)) : 0)
        }
        first = last
      }
      var next = 0
      for index in points.indices {
        if next < timed.count, timed[next] == index { (clock, next) = (clocks[next], next + 1) }
        segments[segment][index].movingTime = clock
      }
    }
    return clock
  }
}

/// Adds up distance from one source.
private struct Tally {
  let usesOdometer: Bool
  /// Nil until the source has given a reading.
  private(set) var metres: Double?
  private var last: TrackPoint?

  init(usesOdometer: Bool) {
    self.usesOdometer = usesOdometer
  }

  /// An odometer that falls was reset, as at a new lap or leg.
  static func step(from a: TrackPoint, to b: TrackPoint, usesOdometer: Bool) -> Double? {
    usesOdometer
      ? a.distance.flatMap { from in b.distance.map { max(0, $0 - from) } }
      : a.coordinate.flatMap { b.coordinate?.distance(to: $0) }
  }

  mutating func advance(to point: TrackPoint, startsSegment: Bool) {
    if startsSegment, !usesOdometer { last = nil }
    guard let step = Self.step(from: last ?? point, to: point, usesOdometer: usesOdometer) else { return }
    (metres, last) = ((metres ?? 0) + step, point)
  }
}
