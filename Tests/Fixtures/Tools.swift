import Foundation

extension Folder {
  /// Runs a program here that must succeed. The line is split at spaces.
  @discardableResult
  package func run(_ line: String, _ more: String...) throws -> [UInt8] {
    let outcome = try Program(line.split(separator: " ").map(String.init) + more, in: self).wait()
    guard outcome.status == 0 else { throw Program.Failure(errors: outcome.errors) }
    return outcome.bytes
  }
}
