import BrioClock
import BrioFiles
import Synchronization

/// The parameters of one run of a scene.
package final class ParameterTable: Sendable {
  private let values: [String: String]
  private let unread: Mutex<Set<String>>

  package init(values: [String: String]) {
    self.values = values
    unread = Mutex(Set(values.keys))
  }

  /// A view that appears late may still read these, so they cannot be refused at the start.
  package var unreadKeys: Set<String> { unread.withLock { $0 } }

  package static func diagnostic(forUnreadKey key: String) -> Diagnostic {
    Diagnostic("Nothing that was drawn has a @Parameter(\"\(key)\"), so its value was not used.")
  }

  /// Makes the rendering fail if a parameter was set to the name of an asset that cannot be had. A name that the scene
  /// itself holds only gives a warning, since iOS draws on without it.
  @MainActor package static func failIfChosen(_ name: String, because cause: String) {
    guard !name.isEmpty, let clock = StageClock.current,
      let key = StageServices.current?.parameters.values.filter({ $0.value == name }).keys.min()
    else { return }
    clock.fail(with: BrioError(.badInput, cause, at: "The parameter '\(key)'"))
  }

  package func read(_ key: String) -> String? {
    _ = unread.withLock { $0.remove(key) }
    return values[key]
  }
}
