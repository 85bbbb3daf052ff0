import Foundation

/// The workouts in a folder or a zip archive, and in those within it, such as an account's bulk export.
public struct WorkoutFolder: Sendable {
  /// In the order of their paths. One that is there twice, as beside the archive that it came from, is read once.
  public private(set) var workouts: [Workout] = []
  /// Names each file that was skipped and says why, along with the warnings of those that were read.
  public private(set) var diagnostics: [Diagnostic] = []
  /// The names of the workouts, by their start, length and place.
  private var known: [[Double?]: String] = [:]

  /// Throws only if the folder or archive itself cannot be read. Hidden files, links to folders, and files of other
  /// kinds, such as photos, are passed over in silence.
  public init(contentsOf url: URL, limits: Limits = Limits()) throws {
    try self.init(contentsOf: [url], areFolders: true, limits: limits)
  }

  /// From folders, archives and single workouts. Throws if one that is named here cannot be read.
  package init(contentsOf urls: [URL], areFolders: Bool = false, limits: Limits) throws {
    for url in urls {
      if WorkoutFile.isArchive(at: url) {
        try addArchive(at: url, limits: limits)
      } else if areFolders || Self.isFolder(url.resolvingSymlinksInPath()) {
        try addFolder(at: url, limits: limits)
      } else {
        add(try Workout(contentsOf: url, limits: limits))
      }
    }
  }

  private mutating func addFolder(at url: URL, limits: Limits) throws {
    var pending: [URL] = try Self.entries(of: url).reversed()
    while let entry = pending.popLast() {
      do {
        if Self.isFolder(entry) {
          pending += try Self.entries(of: entry).reversed()
        } else if Workout.isWorkout(at: entry) || entry.pathExtension.lowercased() == "zip" {
          // Planned routes are read if theirs is the folder that was asked for.
          let isWithin = entry.pathComponents.count > url.pathComponents.count + 1
          if isWithin, WorkoutFile.isPlanned(entry.path, isPresent: FileManager.default.fileExists) { continue }
          try addFile(at: entry, limits: limits)
        }
      } catch let error as BrioError {
        skip(error)
      }
    }
  }

  private mutating func addFile(at url: URL, limits: Limits) throws {
    if WorkoutFile.isArchive(at: url) { return try addArchive(at: url, limits: limits) }
    let path = try url.localPath
    let bytes = try WorkoutFile.unpack(InputFile.read(path: path, limits: limits), name: path, limits: limits)
    if let recording = try WorkoutFile.readMember(bytes, name: path, limits: limits) {
      add(Workout(recording))
    }
  }

  private mutating func addArchive(at url: URL, limits: Limits) throws {
    let path = try url.localPath
    let reader = WorkoutArchive(size: try FileReader(path: path).size, limits: limits)
    try reader.read(ZipArchive(path: path, limits: limits), name: path) { result in
      switch result {
      case .success(let recording): add(Workout(recording))
      case .failure(let error): skip(error)
      }
    }
  }

  private mutating func add(_ workout: Workout) {
    if let start = workout.start {
      let place = workout.segments.joined().first { $0.coordinate != nil }?.coordinate
      let key: [Double?] = [
        start.timeIntervalSince1970, workout.elapsedTime, workout.distance, place?.latitude, place?.longitude,
      ]
      if let twin = known[key] {
        return skip(BrioError(.badInput, "This is the same workout as \(twin).", at: workout.name))
      }
      known[key] = workout.name
    }
    workouts.append(workout)
    diagnostics += workout.diagnostics
  }

  private mutating func skip(_ error: BrioError) {
    diagnostics.append(Diagnostic(error.message + " It was skipped.", at: error.location))
  }

  /// A link to one is not.
  private static func isFolder(_ url: URL) -> Bool {
    (try? FileManager.default.attributesOfItem(atPath: url.path))?[.type] as? FileAttributeType == .typeDirectory
  }

  private static func entries(of folder: URL) throws -> [URL] {
    let path = try folder.localPath
    guard let names = try? FileManager.default.contentsOfDirectory(atPath: path) else {
      throw BrioError(.badInput, "This is not a folder that can be read.", at: path)
    }
    return names.filter { !$0.hasPrefix(".") }.sorted().map { folder.appending(component: $0) }
  }
}
