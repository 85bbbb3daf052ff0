import Brio
import Foundation

/// A finished job, with the versions of what it read and of what it wrote.
struct JobRecord: Codable {
  /// Stands for the job's options.
  let job: String
  var inputs: [Dependency: String] = [:]
  var outputs: [String: String] = [:]

  /// - Parameter surroundings: The versions, from before the job ran, of what no trace hears of.
  init(job: String, files: FileTrace.Files, surroundings: [Dependency: String], versions: Versions) {
    self.job = job
    inputs = surroundings
    for (dependency, seen) in files.inputs where files.outputs[dependency.path] == nil {
      inputs[dependency] = dependency.kind == .content ? versions.content(of: dependency.path, stamped: seen) : seen
    }
    for (path, stamp) in files.outputs { outputs[path] = versions.content(of: path, stamped: stamp) }
  }

  var readPaths: [String] { inputs.keys.filter { $0.kind == .content }.map(\.path) }

  /// Whether nothing that the job read or wrote has changed since.
  func holds(by versions: Versions) -> Bool {
    inputs.allSatisfy { versions.version(of: $0) == $1 } && outputs.allSatisfy { versions.content(of: $0) == $1 }
  }
}

/// A line of a journal of version 1, which knew a file by its size and its date.
struct DatedJobRecord: Decodable {
  let job: String
  private let files: [String: String]

  var paths: [String] { Array(files.keys) }

  /// The job's files with their present stamps. Nil if one has changed.
  func unchangedFiles(isOutput: (String) -> Bool) -> FileTrace.Files? {
    guard files.allSatisfy({ FileTrace.sizeAndDate(of: $0) == $1 }) else { return nil }
    let trace = FileTrace()
    for path in files.keys { isOutput(path) ? trace.noteWriting(path) : trace.noteReading(path) }
    return trace.files
  }
}
