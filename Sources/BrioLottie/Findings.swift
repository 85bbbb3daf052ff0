import BrioFiles
import BrioGeometry
import Synchronization

/// What turns out not to be drawn or heard only when an animation is played.
final class Findings: Sendable {
  private let fileName: String
  private let list: Mutex<[Diagnostic]> = Mutex([])

  init(fileName: String) {
    self.fileName = fileName
  }

  var diagnostics: [Diagnostic] { list.withLock { $0 } }

  func add(_ diagnostic: Diagnostic) {
    list.withLock { if !$0.contains(diagnostic) { $0.append(diagnostic) } }
  }

  /// Returns the path, which stands in for one that could not be worked out.
  func tooTangled(leaving path: BezierPath) -> BezierPath {
    add(
      Diagnostic("Some paths cross too often to be merged, offset or expanded, and are left as they are.", at: fileName)
    )
    return path
  }
}
