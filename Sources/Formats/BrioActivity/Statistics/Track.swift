/// A workout's samples while its statistics are worked out. Every pass takes time in proportion to their number.
struct Track {
  /// A heart rate stands for the time since the one before, up to this many seconds; a longer gap is a pause.
  private static let longestHeartRateGap: Double = 30

  var segments: [[TrackPoint]]

  func range(of value: (TrackPoint) -> Double?) -> ClosedRange<Double>? {
    var (low, high): (Double, Double) = (.infinity, -.infinity)
    for point in segments.joined() {
      if let value = value(point) { (low, high) = (min(low, value), max(high, value)) }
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

  var averageHeartRate: Double? {
    var (sum, weights, lastTime): (Double, Double, Double?) = (0, 0, nil)
    for point in segments.joined() {
      guard let rate = point.heartRate else { continue }
      let gap = (point.time ?? .nan) - (lastTime ?? .nan)
      let weight = gap > 0 && gap <= Self.longestHeartRateGap ? gap : 1
      (sum, weights, lastTime) = (sum + rate * weight, weights + weight, point.time)
    }
    return weights > 0 ? sum / weights : nil
  }
}
