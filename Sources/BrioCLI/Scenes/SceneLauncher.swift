import Brio
import Foundation

/// Compiles a Swift scene and runs the command again, in a process that loads it. That process can be given a fixed
/// environment from its start, and if the scene crashes, this one is left to explain and to clean up.
enum SceneLauncher {
  private static let fixedEnvironment: [String: String] = FixedEnvironment.variables.merging([
    "SWIFT_BACKTRACE": "enable=no"
  ]) { $1 }

  struct Crash: Error {
    let message: String
  }

  /// Returns the exit status.
  /// - Parameter outlivesCrashes: Whether to answer a crash by starting again with its message in place of the scene.
  static func run(_ settings: Settings, outlivesCrashes: Bool) async throws -> Int32 {
    let files: [SourceFile] = try checkedFiles(of: settings)
    let compiler: SceneCompiler = try SceneCompiler()
    return try await Interruption.cancelling {
      let library: URL = try await compiler.library(of: files, settings: settings)
      var last: (message: String, versions: [String])?
      while true {
        do {
          return try await host(
            library, arguments: Array(CommandLine.arguments.dropFirst()), settings: settings,
            variables: last.map { [SceneHost.crashVariable: $0.message] } ?? [:])
        } catch let crash as Crash {
          // A second crash with no save between is not the scene's, and would repeat for ever.
          let versions: [String] = FileWatcher.versions(of: settings.inputs)
          guard outlivesCrashes, versions != last?.versions else {
            throw SceneError(crash.message + " Nothing was written.")
          }
          let message: String = crash.message + " Save it to try again."
          Console.report("error: " + message)
          last = (message, versions)
        }
      }
    }.get()
  }

  /// The scene's files, which must declare every parameter that is set.
  static func checkedFiles(of settings: Settings) throws -> [SourceFile] {
    let files: [SourceFile] = try SourceFile.all(in: settings.inputs)
    try check(settings.stage.parameters.keys.sorted(), areDeclaredIn: files)
    return files
  }

  /// Runs a command in a process that loads the library, and returns its exit status.
  /// - Parameter errors: A new file to take the place of its standard error.
  static func host(
    _ library: URL, arguments: [String], settings: Settings, variables: [String: String], errors: URL? = nil
  ) async throws -> Int32 {
    var environment: [String: String] = ProcessInfo.processInfo.environment.merging(fixedEnvironment) { $1 }
    environment[SceneHost.libraryVariable] = library.path
    for name in [SceneHost.crashVariable, SceneHost.traceVariable] { environment[name] = variables[name] }
    let process: ChildProcess = ChildProcess(
      [SceneCompiler.program.path] + arguments, environment: environment, errors: errors)
    let (id, ending): (pid_t, ChildProcess.Ending) = try await process.run()
    if ending == .exit(0) { return 0 }
    if let output: URL = settings.output { UnfinishedOutput.remove(for: output, leftByProcess: id) }
    switch ending {
    case .exit(let status):
      try Task.checkCancellation()
      return status
    case .signal(let number) where [SIGINT, SIGTERM, SIGHUP].contains(number):
      throw Interruption(signalNumber: number)
    case .signal(let number):
      throw Crash(message: "\(settings.inputs[0]): The scene \(fate(after: number)).")
    }
  }

  private static func fate(after signal: Int32) -> String {
    switch signal {
    case SIGILL, SIGTRAP, SIGABRT: "crashed on a failed check, such as fatalError, a bad index, a nil or an overflow"
    case SIGSEGV, SIGBUS: "crashed on a bad memory access, which is often endless recursion"
    case SIGKILL: "was killed, perhaps for using too much memory"
    default: "was ended by a signal (\(String(cString: strsignal(signal))))"
    }
  }

  private static func check(_ keys: [String], areDeclaredIn files: [SourceFile]) throws {
    guard !keys.isEmpty else { return }
    let declared: [String] = Set(files.flatMap(\.parameterKeys)).sorted()
    guard let unknown: String = keys.first(where: { !declared.contains($0) }) else { return }
    let hint: String = declared.isEmpty ? "none" : declared.map { "'\($0)'" }.joined(separator: ", ")
    throw UsageError("The scene has no @Parameter(\"\(unknown)\"); it has \(hint).")
  }
}
