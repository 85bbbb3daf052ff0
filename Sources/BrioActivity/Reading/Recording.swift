/// What a file says, before anything is worked out from it. Numbers are checked here, as they enter.
final class Recording {
  /// One sample as the file gives it.
  struct Sample {
    var latitude: Double?
    var longitude: Double?
    /// Seconds since 1970.
    var time: Double?
    var elevation: Double?
    var heartRate: Double?
    /// The device's own count of metres.
    var odometer: Double?
  }

  /// The device's summary of a lap, or of one sport's leg.
  struct Totals {
    var distance: Double?
    var timerTime: Double?
    var calories: Double?
    var averageHeartRate: Double?
    var maximumHeartRate: Double?
  }

  /// What a sample counts as against `Limits.documentValues`.
  private static let valuesPerSample: Int = 16
  private static let heartRates: ClosedRange<Double> = 1...300
  private static let amounts: ClosedRange<Double> = 0...1e10

  let name: String
  let limits: Limits
  var format: String = ""
  var hasRealDates: Bool = true
  var offsetFromUTC: Int?
  private(set) var title: String?
  private(set) var distance: Double?
  private(set) var timerTime: Double?
  private(set) var calories: Double?
  private(set) var maximumHeartRate: Double?
  private(set) var diagnostics: [Diagnostic] = []
  private var sports: Set<Sport> = []
  private var heartbeats: (sum: Double, weight: Double) = (0, 0)
  private var segments: [[TrackPoint]] = []
  private var startsSegment: Bool = true
  private var sampleCount: Int = 0

  init(name: String, limits: Limits) {
    (self.name, self.limits) = (name, limits)
  }

  var hasSamples: Bool { !segments.isEmpty }
  var hasContent: Bool { hasSamples || distance != nil || timerTime != nil }
  var sport: Sport { sports.count > 1 ? .multisport : sports.first ?? title.flatMap(Sport.init(namedIn:)) ?? .other }
  var averageHeartRate: Double? { heartbeats.weight > 0 ? heartbeats.sum / heartbeats.weight : nil }

  /// Hands the samples over, so that they can be changed without a copy.
  func takeTrack() -> Track {
    defer { (segments, startsSegment) = ([], true) }
    return Track(segments: segments)
  }

  /// Takes another's samples in place of its own.
  func adopt(_ other: Recording) {
    segments = other.takeTrack().segments
    sports.formUnion(other.sports)
    offer(title: other.title)
    diagnostics += other.diagnostics
  }

  func endSegment() { startsSegment = true }

  func add(_ sample: Sample, at location: @autoclosure () -> String) throws {
    sampleCount += 1
    let most: Int = limits.documentValues / Self.valuesPerSample
    guard sampleCount <= most else {
      throw BrioError(
        .limitExceeded, "The workout has more than \(most) samples (Limits.documentValues).", at: location())
    }
    keep(sample, at: location())
  }

  /// As `add`, for samples that are in memory already and so need no limit.
  func keep(_ sample: Sample, at location: @autoclosure () -> String) {
    var point: TrackPoint = TrackPoint()
    if let latitude: Double = sample.latitude, let longitude: Double = sample.longitude, latitude != 0 || longitude != 0
    {
      if abs(latitude) <= 90, abs(longitude) <= 360 {
        point.coordinate = Coordinate(latitude: latitude, longitude: longitude.remainder(dividingBy: 360))
      } else {
        warn("A position is not on the Earth, and was left out.", at: location())
      }
    }
    point.time = sample.time
    point.elevation = Self.value(sample.elevation, in: -1e5...1e5)
    point.heartRate = Self.value(sample.heartRate, in: Self.heartRates)
    point.distance = Self.value(sample.odometer, in: Self.amounts)
    if startsSegment { segments.append([]) }
    startsSegment = false
    segments[segments.count - 1].append(point)
  }

  func add(_ totals: Totals) {
    func add(_ amount: Double?, to total: inout Double?) {
      if let amount: Double = Self.value(amount, in: Self.amounts), amount > 0 { total = (total ?? 0) + amount }
    }
    add(totals.distance, to: &distance)
    add(totals.timerTime, to: &timerTime)
    add(totals.calories, to: &calories)
    if let rate: Double = Self.value(totals.averageHeartRate, in: Self.heartRates) {
      let weight: Double = max(1, Self.value(totals.timerTime, in: Self.amounts) ?? 1)
      heartbeats = (heartbeats.sum + rate * weight, heartbeats.weight + weight)
    }
    if let rate: Double = Self.value(totals.maximumHeartRate, in: Self.heartRates) {
      maximumHeartRate = max(rate, maximumHeartRate ?? rate)
    }
  }

  func add(_ sport: Sport?) {
    if let sport { sports.insert(sport) }
  }

  /// The first that is not blank is kept, on one line.
  func offer(title text: String?) {
    guard title == nil, let words: [Substring] = text?.split(whereSeparator: \.isWhitespace), !words.isEmpty else {
      return
    }
    title = words.joined(separator: " ")
  }

  /// Each message is given once, with its first place.
  func warn(_ message: String, at location: @autoclosure () -> String) {
    if !diagnostics.contains(where: { $0.message == message }) {
      diagnostics.append(Diagnostic(message, at: location()))
    }
  }

  /// An error if nothing came before the fault.
  func stopEarly(because fault: String = "The recording was cut short", at location: String) throws {
    guard hasContent else { throw BrioError(.badInput, "\(fault) before its first sample.", at: location) }
    warn("\(fault); what comes before this place was read.", at: location)
  }

  private static func value(_ value: Double?, in range: ClosedRange<Double>) -> Double? {
    value.flatMap { range.contains($0) ? $0 : nil }
  }
}
