import Synchronization

/// What goes wrong while a stage's pictures are rasterised, which happens later and off the main actor.
package final class DrawingWarnings: Sendable {
  private let found: Mutex<[Diagnostic]> = Mutex([])
  private let report: @Sendable (Diagnostic) -> Void

  package init(report: @escaping @Sendable (Diagnostic) -> Void = { _ in }) { self.report = report }

  var all: [Diagnostic] { found.withLock { $0 } }

  @Sendable func add(_ diagnostic: Diagnostic) {
    found.withLock { known in
      guard known.count < 100, !known.contains(diagnostic) else { return }
      known.append(diagnostic)
      report(diagnostic)
    }
  }
}

extension EnvironmentValues {
  /// Gives the stage a warning, from any thread.
  @MainActor package var reportWarning: @Sendable (Diagnostic) -> Void {
    { [warnings = graph?.drawingWarnings] in warnings?.add($0) }
  }
}
