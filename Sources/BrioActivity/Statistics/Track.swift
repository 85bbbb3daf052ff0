/// A workout's samples while its statistics are worked out. Every pass takes time in proportion to their number.
struct Track {
  /// A position is false if it lies this far from both neighbours, in metres, and was reached and left this fast.
  static let spike: (distance: Double, speed: Double) = (1000, 300)
  /// A heart rate stands for the time since the one before, up to this many seconds; a longer gap is a pause.
  private static let longestHeartRateGap: Double = 30

  var segments: [[TrackPoint]]

  func range(of value: (TrackPoint) -> Double?) -> ClosedRange<Double>? {
    var (low, high): (Double, Double) = (.infinity, -.infinity)
    for point in segments.joined() {
      if let value: Double = value(point) { (low, high) = (min(low, value), max(high, value)) }
    }
    return low <= high ? low...high : nil
  }

  mutating func update(_ change: (inout TrackPoint, _ startsSegment: Bool) -> Void) {
    for segment in segments.indices {
      for index in segments[segment].indices { change(&segments[segment][index], index == 0) }
    }
  }

  mutating func countTime(from start: Double) {
    update { point, _ in point.time = point.time.map { $0 - start } }
  }

  mutating func removeSpikes() {
    for segment in segments.indices {
      for index in Self.spikes(in: segments[segment]) { segments[segment][index].coordinate = nil }
    }
  }

  /// The length of the first step that no one could have made, such as one from a stale first position.
  var firstLeap: Double? {
    for segment in segments {
      var previous: TrackPoint?
      for point in segment {
        guard let place: Coordinate = point.coordinate else { continue }
        if let previous, Self.isLeap(from: previous, to: point) { return previous.coordinate?.distance(to: place) }
        previous = point
      }
    }
    return nil
  }

  private static func spikes(in points: [TrackPoint]) -> [Int] {
    var spikes: [Int] = []
    var (previous, leaptThere): (Int?, Bool) = (nil, false)
    for index in points.indices where points[index].coordinate != nil {
      let leaps: Bool = previous.map { isLeap(from: points[$0], to: points[index]) } ?? false
      if let previous, leaptThere, leaps { spikes.append(previous) }
      (previous, leaptThere) = (index, leaps)
    }
    return spikes
  }

  private static func isLeap(from a: TrackPoint, to b: TrackPoint) -> Bool {
    guard let from: Coordinate = a.coordinate, let to: Coordinate = b.coordinate, let start: Double = a.time,
      let end: Double = b.time
    else { return false }
    return from.distance(to: to) > max(spike.distance, spike.speed * abs(end - start))
  }

  var averageHeartRate: Double? {
    var (sum, weights, lastTime): (Double, Double, Double?) = (0, 0, nil)
    for point in segments.joined() {
      guard let rate: Double = point.heartRate else { continue }
      let gap: Double = (point.time ?? .nan) - (lastTime ?? .nan)
      let weight: Double = gap > 0 && gap <= Self.longestHeartRateGap ? gap : 1
      (sum, weights, lastTime) = (sum + rate * weight, weights + weight, point.time)
    }
    return weights > 0 ? sum / weights : nil
  }
}
