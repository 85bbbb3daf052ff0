/// Reads the workouts in a zip archive, and in the archives within it, as Garmin's export has them.
///
/// Each file has the usual limits. All together have them too, and more in proportion to the archive's size, so that
/// years of workouts are read and a small archive still cannot ask for much.
final class WorkoutArchive {
  /// Real workouts shrink by less, and their samples take more bytes.
  private static let packing: (ratio: Int, bytesPerSample: Int) = (50, 2)

  private let limits: Limits
  private var spareBytes: Int
  private var spareSamples: Int

  init(size: Int, limits: Limits) {
    self.limits = limits
    spareBytes = max(limits.decompressedBytes, Self.packing.ratio * size)
    spareSamples = max(limits.documentValues / Recording.valuesPerSample, size / Self.packing.bytesPerSample)
  }

  /// The entries that may be or hold workouts, in order.
  static func members(of archive: ZipArchive) -> [String] {
    let names = Set(archive.entryNames)
    return names.filter { name in
      (WorkoutFile.isNamedLikeWorkout(name) || name.lowercased().hasSuffix(".zip"))
        && !name.split(separator: "/").contains { $0.hasPrefix(".") && $0 != "." }
        && !WorkoutFile.isPlanned(name, isPresent: names.contains)
    }.sorted()
  }

  func read(
    _ archive: ZipArchive, name: String, isInner: Bool = false, receive: (Result<Recording, BrioError>) throws -> Void
  )
    throws
  {
    for member in Self.members(of: archive) {
      guard spareBytes > 0, spareSamples > 0 else {
        throw BrioError(
          .limitExceeded,
          "The archive unpacks to too much for its size (Limits.decompressedBytes, Limits.documentValues); unzip it.",
          at: name)
      }
      let place = "\(name): \(member)"
      let content: Content
      do {
        content = try self.content(of: member, in: archive, place: place, mayBeArchive: !isInner)
      } catch let error as BrioError {
        if error.kind == .limitExceeded { spareBytes -= limits.decompressedBytes }
        try receive(.failure(error))
        continue
      }
      switch content {
      case .archive(let inner): try read(inner, name: place, isInner: true, receive: receive)
      case .workout(let recording): try receive(.success(recording))
      case .other: break
      }
    }
  }

  private enum Content {
    case archive(ZipArchive)
    case workout(Recording)
    case other
  }

  private func content(of member: String, in archive: ZipArchive, place: String, mayBeArchive: Bool) throws -> Content {
    archive.allowance = limits.decompressedBytes
    defer { spareBytes -= limits.decompressedBytes - archive.allowance }
    let stored = try archive.read(member) ?? []
    if mayBeArchive, ZipArchive.matches(stored) { return .archive(try ZipArchive(stored, name: place, limits: limits)) }
    let bytes = try WorkoutFile.unpack(stored, name: place, limits: limits)
    spareBytes -= max(bytes.count - stored.count, 0)
    let recording = try WorkoutFile.readMember(bytes, name: place, limits: limits)
    spareSamples -= recording?.sampleCount ?? 0
    return recording.map(Content.workout) ?? .other
  }
}
