import Foundation

/// Another program, started with its output going to files.
package final class Program {
  package struct Outcome {
    /// The exit status, or minus the signal that ended it.
    package let status: Int32
    package let bytes: [UInt8]
    package let errors: String

    package var output: String { String(decoding: bytes, as: UTF8.self) }
  }

  package struct Failure: Error {
    let errors: String
  }

  package let id: pid_t
  private let streams: Folder

  package init(_ arguments: [String], in folder: Folder? = nil) throws {
    streams = try Folder()
    var files = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&files)
    defer { posix_spawn_file_actions_destroy(&files) }
    posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&files, 1, streams["output"].path, O_WRONLY | O_CREAT, 0o600)
    posix_spawn_file_actions_addopen(&files, 2, streams["errors"].path, O_WRONLY | O_CREAT, 0o600)

    // Test threads block most signals, which a program started from a terminal would not inherit.
    var attributes = posix_spawnattr_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    var noSignals = sigset_t()
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

    let command = (["env", "-C", folder?.url.path ?? "/"] + arguments).map { strdup($0) }
    let environment = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") }
    defer { for string in command + environment { free(string) } }
    var id: pid_t = 0
    guard posix_spawnp(&id, "env", &files, &attributes, command + [nil], environment + [nil]) == 0 else {
      throw Failure(errors: "cannot start \(arguments)")
    }
    self.id = id
  }

  /// What it has written so far.
  package var output: String { (try? streams.text(of: "output")) ?? "" }
  package var errors: String { (try? streams.text(of: "errors")) ?? "" }

  package func wait() throws -> Outcome {
    var status: Int32 = 0
    while waitpid(id, &status, 0) < 0, errno == EINTR {}
    return Outcome(
      status: status & 0x7F == 0 ? status >> 8 : -(status & 0x7F),
      bytes: Array(try Data(contentsOf: streams["output"])),
      errors: try streams.text(of: "errors"))
  }

  /// The standard output of a program that must succeed without complaint.
  @discardableResult
  package static func output(of arguments: [String]) throws -> [UInt8] {
    let outcome = try Program(arguments).wait()
    guard outcome.status == 0, outcome.errors.isEmpty else { throw Failure(errors: outcome.errors) }
    return outcome.bytes
  }
}
