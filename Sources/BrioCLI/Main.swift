import Brio
import Foundation

@main
enum Main {
  static let version: String = "0.1.0"

  static func main() async {
    do {
      switch try Invocation(Array(CommandLine.arguments.dropFirst())) {
      case .help(let command):
        try Console.output(command.map(Help.page) ?? Help.overview)
      case .version:
        try Console.output("brio \(version)")
      case .run(let command, let settings):
        try checkEnvironment()
        try await command.run(settings)
      }
    } catch let interruption as Interruption {
      Console.report("Interrupted. Nothing was written.")
      interruption.endProcess()
    } catch {
      Console.report("error: \(error)")
      exit(error is UsageError || (error as? BrioError)?.kind == .badOption ? 2 : 1)
    }
  }

  private static func checkEnvironment() throws {
    do {
      try CPUTier.validateEnvironment()
    } catch {
      throw UsageError("\(error)")
    }
  }
}
