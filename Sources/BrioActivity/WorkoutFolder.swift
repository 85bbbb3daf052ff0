import Foundation

/// The workouts in a folder and the folders within it, such as an account's bulk export.
public struct WorkoutFolder: Sendable {
  /// In the order of their paths.
  public private(set) var workouts: [Workout] = []
  /// Names each file that was skipped and says why, along with the warnings of those that were read.
  public private(set) var diagnostics: [Diagnostic] = []

  /// Throws only if the folder itself cannot be read. Hidden files, links to folders, and files of other kinds, such
  /// as photos, are passed over in silence.
  public init(contentsOf url: URL, limits: Limits = Limits()) throws {
    var pending: [URL] = try Self.entries(of: url).reversed()
    while let entry: URL = pending.popLast() {
      do {
        if (try? FileManager.default.attributesOfItem(atPath: entry.path))?[.type] as? FileAttributeType
          == .typeDirectory
        {
          pending += try Self.entries(of: entry).reversed()
        } else if Workout.isWorkout(at: entry) {
          let workout: Workout = try Workout(contentsOf: entry, limits: limits)
          workouts.append(workout)
          diagnostics += workout.diagnostics
        }
      } catch let error as BrioError {
        diagnostics.append(Diagnostic(error.message + " It was skipped.", at: error.location))
      }
    }
  }

  private static func entries(of folder: URL) throws -> [URL] {
    let path: String = try folder.localPath
    guard let names: [String] = try? FileManager.default.contentsOfDirectory(atPath: path) else {
      throw BrioError(.badInput, "This is not a folder that can be read.", at: path)
    }
    return names.filter { !$0.hasPrefix(".") }.sorted().map { folder.appending(component: $0) }
  }
}
