import Foundation

/// A recorded or planned activity, read from a GPX, TCX or FIT file.
///
/// Lengths are in metres and times in seconds. A value that the file cannot give is nil.
///
///     let workout = try Workout(contentsOf: URL(filePath: "run.fit"))
///     print(workout.formatted(.pace, in: .metric)?.description ?? "")  // 5:12 /km
public struct Workout: Sendable {
  /// `gpx`, `tcx` or `fit`, or `samples` for one of your own.
  public let format: String
  /// What errors and diagnostics call it: its file's path, if it has one.
  public let name: String
  /// As the file states it, or else as its title suggests. Several sports in one file make `multisport`.
  public let sport: Sport
  /// The first name that the file gives it, on one line.
  public let title: String?
  /// The time of the earliest sample. Nil also if the device's clock was not set.
  public let start: Date?
  /// The offset from UTC at which it was recorded.
  public let timeZone: TimeZone?
  /// The samples as recorded, in stretches between which the recording stopped. No stretch is empty.
  public let segments: [[TrackPoint]]
  /// The device's total if it has one, or else the length of the track.
  public let distance: Double?
  /// From the earliest sample to the latest, pauses included.
  public let elapsedTime: TimeInterval?
  /// Without stops and pauses.
  public let movingTime: TimeInterval?
  /// The lowest and highest samples, not smoothed.
  public let elevationRange: ClosedRange<Double>?
  /// The sum of the climbs, with the sensor's noise smoothed away.
  public let elevationGain: Double?
  /// In beats a minute, weighted by time.
  public let averageHeartRate: Double?
  /// In beats a minute.
  public let maximumHeartRate: Double?
  /// In kilocalories, as the device reports them.
  public let calories: Double?
  /// What was wrong with the file, such as that it was cut short.
  public let diagnostics: [Diagnostic]

  /// In metres a second, while moving.
  public var averageSpeed: Double? {
    guard let distance, let movingTime, distance > 0, movingTime > 0 else { return nil }
    return distance / movingTime
  }

  /// Reads a file, plain or gzipped. The format is recognised by content.
  public init(contentsOf url: URL, limits: Limits = Limits()) throws {
    let path: String = try url.localPath
    self.init(try WorkoutFile.read(InputFile.read(path: path, limits: limits), name: path, limits: limits))
  }

  /// Reads a file's content. `name` is what errors and diagnostics call it.
  public init(data: Data, name: String = "workout", limits: Limits = Limits()) throws {
    try InputFile.checkSize(data.count, name: name, limits: limits)
    self.init(try WorkoutFile.read(Array(data), name: name, limits: limits))
  }

  /// From samples of your own, which are checked as a file's are: a value that cannot be true is left out.
  ///
  /// - Parameter start: The date at which the samples' time is 0.
  public init(
    _ samples: [TrackPoint], sport: Sport = .other, title: String? = nil, start: Date? = nil, timeZone: TimeZone? = nil,
    calories: Double? = nil
  ) {
    let recording: Recording = Recording(name: "workout", limits: Limits())
    (recording.format, recording.hasRealDates) = ("samples", start != nil)
    recording.offsetFromUTC = start.flatMap { timeZone?.secondsFromGMT(for: $0) }
    recording.add(sport)
    recording.offer(title: title)
    recording.add(Recording.Totals(calories: calories))
    for (index, point) in samples.enumerated() {
      let time: Double? = point.time.map { $0 + (start?.timeIntervalSince1970 ?? 0) }
      recording.keep(
        Recording.Sample(
          latitude: point.coordinate?.latitude, longitude: point.coordinate?.longitude,
          time: time.flatMap { abs($0) < 1e11 ? $0 : nil }, elevation: point.elevation, heartRate: point.heartRate,
          odometer: point.distance), at: "sample \(index)")
    }
    self.init(recording)
  }

  /// Whether a file is meant to be a workout: it starts like one, or is named like one. It may still be damaged.
  public static func isWorkout(at url: URL) -> Bool { WorkoutFile.isWorkout(at: url) }

  private init(_ recording: Recording) {
    var track: Track = recording.takeTrack()
    track.removeSpikes()
    if let leap: Double = track.firstLeap {
      recording.warn(
        "The track leaps \(Int((leap / 1000).rounded())) km at over 300 m/s, so its length and route may be wrong.",
        at: recording.name)
    }
    let times: ClosedRange<Double>? = track.range(of: \.time)
    track.countTime(from: times?.lowerBound ?? 0)
    (format, sport, title, calories) = (recording.format, recording.sport, recording.title, recording.calories)
    name = recording.name
    start = recording.hasRealDates ? times.map { Date(timeIntervalSince1970: $0.lowerBound) } : nil
    timeZone = recording.offsetFromUTC.flatMap { TimeZone(secondsFromGMT: $0) }
    elapsedTime = times.map { $0.upperBound - $0.lowerBound }
    let movement: Movement = track.measureMovement(of: recording)
    (distance, movingTime) = (movement.distance, movement.movingTime)
    (elevationRange, elevationGain) = (track.range(of: \.elevation), track.elevationGain)
    averageHeartRate = track.averageHeartRate ?? recording.averageHeartRate
    maximumHeartRate = track.range(of: \.heartRate)?.upperBound ?? recording.maximumHeartRate
    (segments, diagnostics) = (track.segments, recording.diagnostics)
  }
}
