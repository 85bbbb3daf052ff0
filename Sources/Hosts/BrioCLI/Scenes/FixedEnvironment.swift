import BrioSceneSource
import Foundation

/// The variables that make a scene the same on every run. The Swift runtime reads them as a process starts.
enum FixedEnvironment {
  static let variables: [String: String] = ["SWIFT_DETERMINISTIC_HASHING": "1", "TZ": "UTC", "LC_ALL": "C.UTF-8"]

  /// Starts the program again in this process, unless it already has them.
  static func enter() throws {
    let current = ProcessInfo.processInfo.environment
    guard variables.contains(where: { current[$0] != $1 }) else { return }
    for (name, value) in variables { setenv(name, value, 1) }
    // Worker threads block most signals, and the new program would inherit that.
    var blocked = sigset_t()
    pthread_sigmask(SIG_SETMASK, &blocked, nil)
    execv(Programs.own.path, CommandLine.unsafeArgv)
    throw SceneError("\(Programs.own.path) cannot be started: \(String(cString: strerror(errno))).")
  }
}
