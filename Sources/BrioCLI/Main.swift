import Brio
import CScene
import Foundation

/// The command has said what went wrong, and only the exit status is left to give.
struct ReportedFailure: Error {}

@main
enum Main {
  static let version: String = "0.1.0"

  static func main() async {
    brio_keep_freed_memory()
    SceneHost.prepare()
    var status: Int32
    do {
      // The trace keeps an output from replacing an input.
      let trace: FileTrace = FileTrace()
      status = try await FileTrace.$current.withValue(trace) {
        try await run(Invocation(Array(CommandLine.arguments.dropFirst())))
      }
      try SceneHost.handOver(trace)
    } catch is ReportedFailure {
      status = 1
    } catch let interruption as Interruption {
      if !SceneHost.isThisProcess { Console.report("Interrupted. Nothing was written.") }
      interruption.endProcess()
    } catch {
      Console.report("error: \(error)")
      status = error is UsageError || (error as? BrioError)?.kind == .badOption ? 2 : 1
    }
    SceneHost.isThisProcess ? SceneHost.end(status: status) : exit(status)
  }

  private static func run(_ invocation: Invocation) async throws -> Int32 {
    switch invocation {
    case .help(let command):
      try Console.output(command.map(Help.page) ?? Help.overview)
    case .version:
      try Console.output("brio \(version)")
    case .run(let command, let settings):
      if command.name != Command.doctor.name { try checkEnvironment() }
      if settings.isGallery { try FixedEnvironment.enter() }
      if settings.isSwift, !SceneHost.isThisProcess {
        return try await SceneLauncher.run(settings, outlivesCrashes: command.reloads)
      }
      // A window reads files for as long as it is open, and may record to the script that it played.
      try await FileTrace.$current.withValue(command.reloads ? nil : .current) { try await command.run(settings) }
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
