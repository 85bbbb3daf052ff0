/// What a receiver records that did not happen.
extension Track {
  /// A step is a leap if it is this long, in metres, and this fast.
  static let leap: (distance: Double, speed: Double) = (1000, 300)
  private static let year: Double = 365 * 86400
  /// The start of 1999. Clocks that were never set count from 1970, 1980 or 1989.
  private static let earliestSetClock: Double = 915_148_800
  /// A stale fix wanders no further, in metres.
  private static let staleDrift: Double = 50

  mutating func removeGlitches() {
    removeStrayTimes()
    removeRepeats()
    for segment in segments.indices {
      for index in Self.spikes(in: segments[segment]) { segments[segment][index].coordinate = nil }
      let fixes: [Int] = segments[segment].indices.filter { segments[segment][$0].coordinate != nil }
      for index in Self.staleFixes(fixes, of: segments[segment])
        + Self.staleFixes(fixes.reversed(), of: segments[segment])
      {
        segments[segment][index].coordinate = nil
      }
    }
    removeFalseZeros()
  }

  /// The length of the first step that no one could have made.
  var firstLeap: Double? {
    for segment in segments {
      var previous: TrackPoint?
      for point in segment {
        guard let place = point.coordinate else { continue }
        if let previous, Self.isLeap(from: previous, to: point) { return previous.coordinate?.distance(to: place) }
        previous = point
      }
    }
    return nil
  }

  /// Whole segments may be from other years, unless they are a small part of the file or their clock was not set.
  private mutating func removeStrayTimes() {
    guard let span = range(of: \.time), span.upperBound - span.lowerBound > Self.year else {
      return
    }
    let all = segments.joined().compactMap(\.time)
    let middle = Self.usualTime(among: all)
    let areFew = 10 * all.count { abs($0 - middle) > Self.year } <= all.count
    for segment in segments.indices {
      let times = segments[segment].compactMap(\.time)
      guard !times.isEmpty, case let own = Self.usualTime(among: times) else { continue }
      let usual = areFew || own < Self.earliestSetClock ? middle : own
      for index in segments[segment].indices where abs((segments[segment][index].time ?? usual) - usual) > Self.year {
        segments[segment][index].time = nil
      }
    }
  }

  private static func usualTime(among times: [Double]) -> Double {
    let set = times.filter { $0 >= earliestSetClock }
    let sorted = (10 * set.count >= times.count ? set : times).sorted()
    return sorted[(sorted.count - 1) / 2]
  }

  /// A segment that repeats the end of the one before goes on from it.
  private mutating func removeRepeats() {
    func key(_ point: TrackPoint) -> SIMD3<Double>? {
      point.time.flatMap { time in point.coordinate.map { SIMD3(time, $0.latitude, $0.longitude) } }
    }
    var (latest, doubtful): (Double, Set<Double>) = (-.infinity, [])
    for time in segments.joined().lazy.compactMap(\.time) {
      if time > latest { latest = time } else { doubtful.insert(time) }
    }
    if doubtful.isEmpty { return }
    var (seen, kept, last): (Set<SIMD3<Double>>, [[TrackPoint]], SIMD3<Double>?) = ([], [], nil)
    for segment in segments {
      var isJoined = false
      // A device that stops may take a second reading before its clock ticks, and that is no repeat.
      var justKept: SIMD3<Double>?
      for point in segment {
        if let key = key(point), key != justKept, doubtful.contains(key.x), !seen.insert(key).inserted {
          (isJoined, justKept) = (isJoined || key == last, nil)
          continue
        }
        if !isJoined { kept.append([]) }
        kept[kept.count - 1].append(point)
        (isJoined, last, justKept) = (true, key(point) ?? last, key(point))
      }
    }
    segments = kept
  }

  private static func spikes(in points: [TrackPoint]) -> [Int] {
    var spikes: [Int] = []
    var (previous, leaptThere): (Int?, Bool) = (nil, false)
    for index in points.indices where points[index].coordinate != nil {
      let leaps = previous.map { isLeap(from: points[$0], to: points[index]) } ?? false
      if let previous, leaptThere, leaps { spikes.append(previous) }
      (previous, leaptThere) = (index, leaps)
    }
    return spikes
  }

  /// Those at one end that stay in one place and then leap to a longer rest.
  private static func staleFixes(_ fixes: [Int], of points: [TrackPoint]) -> [Int] {
    guard let first = fixes.first.flatMap({ points[$0].coordinate }),
      let count = fixes.firstIndex(where: { points[$0].coordinate?.distance(to: first) ?? 0 > staleDrift }),
      2 * count < fixes.count, isLeap(from: points[fixes[count - 1]], to: points[fixes[count]])
    else { return [] }
    return Array(fixes[..<count])
  }

  private static func isLeap(from a: TrackPoint, to b: TrackPoint) -> Bool {
    guard let from = a.coordinate, let to = b.coordinate, let start = a.time,
      let end = b.time
    else { return false }
    return from.distance(to: to) > max(leap.distance, leap.speed * abs(end - start))
  }

  /// Devices write 0 while they have no elevation. A run of zeros is false if either of its ends is a cliff.
  private mutating func removeFalseZeros() {
    var (zeros, previous, isFalse): ([(segment: Int, index: Int)], TrackPoint?, Bool) = ([], nil, false)
    func endRun() {
      if isFalse { for zero in zeros { segments[zero.segment][zero.index].elevation = nil } }
      (zeros, isFalse) = ([], false)
    }
    for segment in segments.indices {
      for index in segments[segment].indices {
        let point = segments[segment][index]
        guard let elevation = point.elevation else { continue }
        if let previous, (previous.elevation == 0) != (elevation == 0), Self.isCliff(from: previous, to: point) {
          isFalse = true
        }
        if elevation == 0 { zeros.append((segment, index)) } else if !zeros.isEmpty { endRun() }
        previous = point
      }
    }
    endRun()
  }

  /// Faster than 5 m/s or, without times, steeper than 2 in 1, with room for the sensor's noise.
  private static func isCliff(from a: TrackPoint, to b: TrackPoint) -> Bool {
    let rise = abs((a.elevation ?? 0) - (b.elevation ?? 0))
    if let start = a.time, let end = b.time { return rise > 10 + 5 * abs(end - start) }
    guard let from = a.coordinate, let to = b.coordinate else { return false }
    return rise > 50 + 2 * from.distance(to: to)
  }
}
