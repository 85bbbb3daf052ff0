import Brio
import CScene
import Foundation

/// The command has said what went wrong, and only the exit status is left to give.
struct ReportedFailure: Error {}

/// What both of `Programs` run.
package enum CommandLineTool {
  static let version: String = "0.1.0"

  @MainActor
  package static func main() async {
    brio_keep_freed_memory()
    SceneHost.prepare()
    var status: Int32
    do {
      if WorkerProcess.isThisProcess {
        // Linux forgets this when the thread that asked ends, and only the main thread is sure to last.
        brio_end_with_parent()
        try await WorkerProcess.serve()
        status = 0
      } else {
        status = try await run(Array(CommandLine.arguments.dropFirst()))
      }
    } catch is ReportedFailure {
      status = 1
    } catch let interruption as Interruption {
      if !SceneHost.isThisProcess, !WorkerProcess.isThisProcess {
        fail(with: interruption, saying: "Interrupted. Nothing was written.")
      }
      StandardStreams.removeFiles()
      interruption.endProcess()
    } catch {
      fail(with: error, saying: "error: \(error)")
      status = error is UsageError || (error as? BrioError)?.kind == .badOption ? 2 : 1
    }
    StandardStreams.removeFiles()
    if WorkerProcess.isThisProcess { StageContainer.removeAll(leftByProcess: getpid()) }
    SceneHost.isThisProcess ? SceneHost.end(status: status) : exit(status)
  }

  /// The arguments are searched, since the failure may be that they cannot be parsed.
  private static func fail(with error: any Error, saying message: String) {
    Console.report(message)
    if CommandLine.arguments.prefix(while: { $0 != "--" }).contains("--json") {
      try? Console.output(record: ErrorRecord(error))
    }
  }

  private static func run(_ arguments: [String]) async throws -> Int32 {
    // Options read files too, before the command is known.
    let options = FileTrace()
    switch try FileTrace.$current.withValue(options, operation: { try Invocation(arguments) }) {
    case .help(let command):
      try Console.output(command.map(Help.page) ?? Help.overview)
    case .version:
      try Console.output("brio \(version)")
    case .run(let command, let settings):
      if command.name != Command.doctor.name { try checkEnvironment() }
      if settings.input?.hosting == .builtInScene { try FixedEnvironment.enter() }
      if settings.input?.hosting == .compiledScene, !SceneHost.isThisProcess {
        return try await SceneLauncher.run(settings, outlivesCrashes: command.reloads)
      }
      if command.tracesFiles {
        FileTrace.process.start()
        FileTrace.process.note(options.files.inputs)
      }
      try await command.run(settings)
    }
    return 0
  }

  private static func checkEnvironment() throws {
    do {
      try CPUTier.validateEnvironment()
    } catch {
      throw UsageError("\(error)")
    }
  }
}
