import Foundation

/// Tells the formats apart.
enum WorkoutFile {
  private static let extensions: [String] = ["gpx", "tcx", "fit"]
  /// Enough to reach the root element past any usual prologue.
  private static let headSize: Int = 1 << 16

  /// The only workout of a file, which may be an archive.
  static func read(_ stored: [UInt8], name: String, limits: Limits) throws -> Recording {
    guard ZipArchive.matches(stored) else {
      return try withContent(readPlain(unpack(stored, name: name, limits: limits), name: name, limits: limits))
    }
    var found: Recording?
    try WorkoutArchive(size: stored.count, limits: limits).read(
      ZipArchive(stored, name: name, limits: limits), name: name
    ) {
      guard found == nil else {
        throw BrioError(
          .badInput, "The archive holds several workouts; unzip one, or read them all with --map or WorkoutFolder.",
          at: name)
      }
      found = try $0.get()
    }
    guard let found else { throw BrioError(.badInput, "The archive holds no GPX, TCX or FIT workout.", at: name) }
    return found
  }

  /// One of many files. Nil if it says that it is of another kind, as most of those in a Garmin account do.
  static func readMember(_ bytes: [UInt8], name: String, limits: Limits) throws -> Recording? {
    let recording = try readPlain(bytes, name: name, limits: limits)
    return recording.isOtherKind && !recording.hasContent ? nil : try withContent(recording)
  }

  private static func readPlain(_ bytes: [UInt8], name: String, limits: Limits) throws -> Recording {
    let recording = Recording(name: name, limits: limits)
    if FITDecoder.matches(bytes[...]) {
      try FITReader.read(bytes, into: recording)
    } else if WorkoutXML.mayMatch(bytes) {
      try WorkoutXML.read(bytes, into: recording)
    } else {
      throw BrioError(.badInput, bytes.isEmpty ? "The file is empty." : "This is not a GPX, TCX or FIT file.", at: name)
    }
    return recording
  }

  private static func withContent(_ recording: Recording) throws -> Recording {
    guard recording.hasContent else {
      throw BrioError(.badInput, "The file has no track, no route and no totals.", at: recording.name)
    }
    return recording
  }

  static func isNamedLikeWorkout(_ path: String) -> Bool {
    extensions.contains { path.lowercased().hasSuffix("." + $0) || path.lowercased().hasSuffix(".\($0).gz") }
  }

  /// Strava's export keeps the routes that were only planned beside the list of those that were done.
  static func isPlanned(_ path: String, isPresent: (String) -> Bool) -> Bool {
    let steps: [Substring] = path.split(separator: "/", omittingEmptySubsequences: false).dropLast()
    return steps.last == "routes" && isPresent((steps.dropLast() + ["activities.csv"]).joined(separator: "/"))
  }

  static func isArchive(at url: URL) -> Bool {
    url.isFileURL && (try? InputFile.read(path: url.path, upTo: 2, limits: anySize)).map(ZipArchive.matches) == true
  }

  static func isWorkout(at url: URL) -> Bool {
    guard url.isFileURL else { return false }
    if isNamedLikeWorkout(url.path) { return true }
    if isArchive(at: url) {
      return (try? ZipArchive(path: url.path, limits: anySize)).map(WorkoutArchive.members)?.isEmpty == false
    }
    guard let stored = try? InputFile.read(path: url.path, upTo: headSize, limits: anySize),
      let head = try? unpack(stored, name: url.path, limits: anySize)
    else { return false }
    return FITDecoder.matches(head[...]) || WorkoutXML.matches(Array(head.prefix(headSize)))
  }

  private static var anySize: Limits {
    var limits = Limits()
    limits.fileBytes = .max
    return limits
  }

  /// If the packed data is cut short, so is its content, whose reader says so.
  static func unpack(_ bytes: [UInt8], name: String, limits: Limits) throws -> [UInt8] {
    Gzip.matches(bytes) ? try Gzip.decompress(bytes, name: name, limits: limits, mayBeCutShort: true) : bytes
  }
}
