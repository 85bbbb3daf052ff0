import Foundation

/// Tells the formats apart.
enum WorkoutFile {
  private static let extensions: [String] = ["gpx", "tcx", "fit"]
  /// Enough to reach the root element past any usual prologue.
  private static let headSize: Int = 1 << 16

  static func read(_ stored: [UInt8], name: String, limits: Limits) throws -> Recording {
    let bytes: [UInt8] = try unpack(stored, name: name, limits: limits)
    let recording: Recording = Recording(name: name, limits: limits)
    if FITDecoder.matches(bytes[...]) {
      try FITReader.read(bytes, into: recording)
    } else if WorkoutXML.mayMatch(bytes) {
      try WorkoutXML.read(bytes, into: recording)
    } else {
      throw BrioError(.badInput, bytes.isEmpty ? "The file is empty." : "This is not a GPX, TCX or FIT file.", at: name)
    }
    guard recording.hasContent else {
      throw BrioError(.badInput, "The file has no track, no route and no totals.", at: name)
    }
    return recording
  }

  static func isWorkout(at url: URL) -> Bool {
    guard url.isFileURL else { return false }
    let plain: URL = url.pathExtension.lowercased() == "gz" ? url.deletingPathExtension() : url
    if extensions.contains(plain.pathExtension.lowercased()) { return true }
    guard let stored: [UInt8] = try? InputFile.read(path: url.path, upTo: headSize, limits: anySize),
      let head: [UInt8] = try? unpack(stored, name: url.path, limits: anySize)
    else { return false }
    return FITDecoder.matches(head[...]) || WorkoutXML.matches(Array(head.prefix(headSize)))
  }

  private static var anySize: Limits {
    var limits: Limits = Limits()
    limits.fileBytes = .max
    return limits
  }

  /// If the packed data is cut short, so is its content, whose reader says so.
  private static func unpack(_ bytes: [UInt8], name: String, limits: Limits) throws -> [UInt8] {
    Gzip.matches(bytes) ? try Gzip.decompress(bytes, name: name, limits: limits, mayBeCutShort: true) : bytes
  }
}
