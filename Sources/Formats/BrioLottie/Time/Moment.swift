/// A time at which to evaluate, and the span around it over which everything read so far stays exactly the same.
///
/// Every property narrows the span as it is read. Whatever was built from those reads can then be kept for the span,
/// with no need to know what it depends on.
struct Moment {
  /// In the frames of the composition being evaluated.
  let time: Double
  private(set) var earliest: Double = -.infinity
  private(set) var latest: Double = .infinity

  init(_ time: Double) {
    self.time = time
  }

  var isAlwaysSteady: Bool { earliest == -.infinity && latest == .infinity }

  func isSteady(at other: Double) -> Bool { other >= earliest && other <= latest }

  /// Narrows the span, which always keeps `time` itself.
  mutating func limit(from start: Double = -.infinity, through end: Double = .infinity) {
    earliest = max(earliest, min(start, time))
    latest = min(latest, max(end, time))
  }

  mutating func limit(to other: Moment) { limit(from: other.earliest, through: other.latest) }

  mutating func limitToInstant() { limit(from: time, through: time) }

  /// Whether the time is at or after a boundary. The span is kept to the same side of it.
  mutating func hasReached(_ boundary: Double) -> Bool {
    if time >= boundary { limit(from: boundary) } else { limit(through: boundary.nextDown) }
    return time >= boundary
  }
}

/// A value that is built again only when the time leaves the span that it was built for.
struct Cached<Value> {
  private var stored: Value?
  private var span = Moment(0)

  func isFresh(at time: Double) -> Bool { stored != nil && span.isSteady(at: time) }

  @inline(__always)
  mutating func value(at moment: inout Moment, build: (inout Moment) -> Value) -> Value {
    if span.isSteady(at: moment.time), let stored {
      moment.limit(to: span)
      return stored
    }
    var own = Moment(moment.time)
    let value = build(&own)
    (stored, span) = (value, own)
    moment.limit(to: own)
    return value
  }
}
