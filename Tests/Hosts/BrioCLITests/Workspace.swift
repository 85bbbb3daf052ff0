import Fixtures
import Foundation

/// A folder that holds `in.json`, in which the built `brio` runs.
struct Workspace {
  static let program = Bundle.main.bundleURL.appending(path: "brio").path

  let folder: Folder

  init() throws {
    folder = try Folder()
    try folder.add("in.json", slidingSquare())
  }

  /// `launcher` goes before the program: environment variables, or a program that starts it.
  func start(_ arguments: [String], launcher: [String] = []) throws -> Program {
    try Program(launcher + [Self.program] + arguments, in: folder)
  }

  @discardableResult
  func brio(_ line: String, launcher: [String] = []) throws -> Program.Outcome {
    try start(line.split(separator: " ").map(String.init), launcher: launcher).wait()
  }
}
