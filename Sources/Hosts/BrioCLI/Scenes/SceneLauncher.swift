import Brio
import BrioHTTP
import BrioSceneSource
import Foundation

/// Compiles a Swift scene and runs the command again, in a process that loads it. That process can be given a fixed
/// environment from its start, and if the scene crashes, this one is left to explain and to clean up.
enum SceneLauncher {
  private struct Crash: Error {
    let message: String
  }

  /// Returns the exit status.
  /// - Parameter outlivesCrashes: Whether to answer a crash by starting again with its message in place of the scene.
  static func run(_ settings: Settings, outlivesCrashes: Bool) async throws -> Int32 {
    try await Interruption.cancelling {
      let library = try await library(for: settings)
      // This process holds the address, which so outlasts a crash.
      let socket = try settings.playsOnWeb ? Studio.listen(settings) : nil
      var last: (message: String, versions: [String])?
      func recordingStamp() -> String? { settings.playing.recording.map { FileTrace.stamp(of: $0.path) } }
      let olderRecording = recordingStamp()
      while true {
        var variables = [String: String]()
        variables[SceneHost.crashVariable] = last?.message
        variables[SceneHost.takeVariable] = recordingStamp() == olderRecording ? nil : "1"
        let start = ContinuousClock.now
        do {
          return try await host(library, settings: settings, variables: variables, socket: socket?.descriptor)
        } catch let crash as Crash {
          // A second crash with no save between, nor time for a choice on a page, would repeat for ever.
          let wasChosen = socket != nil && .now - start > .seconds(2)
          let versions = FileWatcher.versions(of: settings.watchedPaths)
          guard outlivesCrashes, wasChosen || versions != last?.versions else {
            throw ErrorRecord(kind: "crashed", message: crash.message + " Nothing was written.")
          }
          let message = crash.message + " Save it to try again."
          Console.report("error: " + message)
          last = (message, versions)
        }
      }
    }.get()
  }

  private static func library(for settings: Settings) async throws -> URL {
    if let built = settings.input as? BuiltSceneInput { return try built.open(settings).library }
    let files = try checkedFiles(of: settings)
    return try await SceneCompiler().library(of: files, settings: settings)
  }

  /// The scene's files, which must declare every parameter that is set.
  static func checkedFiles(of settings: Settings) throws -> [SourceFile] {
    let files = try SourceFile.all(in: settings.inputs)
    let keys = settings.stage.parameters.keys.sorted()
    if !keys.isEmpty { try check(keys, areAmong: Set(files.flatMap(\.parameterKeys)).sorted()) }
    return files
  }

  /// That of a process of this program that renders, and that loads a compiled scene if one is given.
  static func environment(for library: URL?) -> [String: String] {
    var environment = ProcessInfo.processInfo.environment.merging(FixedEnvironment.variables) { $1 }
    environment["SWIFT_BACKTRACE"] = "enable=no"
    environment[SceneHost.libraryVariable] = library?.path
    for name in [SceneHost.crashVariable, SceneHost.takeVariable, SceneHost.rootVariable] { environment[name] = nil }
    return environment
  }

  /// Runs the command again in a process that loads the library, and returns its exit status.
  private static func host(_ library: URL, settings: Settings, variables: [String: String], socket: Int32?) async throws
    -> Int32
  {
    let process = ChildProcess(
      try [Programs.sceneHost().path] + CommandLine.arguments.dropFirst(),
      environment: environment(for: library).merging(variables) { $1 }, channel: socket)
    let (id, ending) = try await process.run()
    StageContainer.removeAll(leftByProcess: id)
    if ending == .exit(0) { return 0 }
    if let output = settings.output { UnfinishedOutput.remove(for: output, leftByProcess: id) }
    switch ending {
    case .exit(let status):
      try Task.checkCancellation()
      return status
    case .signal(let number) where [SIGINT, SIGTERM, SIGHUP].contains(number):
      throw Interruption(signalNumber: number)
    case .signal:
      throw Crash(message: "\(settings.inputs[0]): The scene \(ending.fate).")
    }
  }

  static func check(_ keys: [String], areAmong declared: [String]) throws {
    guard let unknown = keys.first(where: { !declared.contains($0) }) else { return }
    let hint = declared.isEmpty ? "none" : declared.map { "'\($0)'" }.joined(separator: ", ")
    throw UsageError("The scene has no @Parameter(\"\(unknown)\"); it has \(hint).")
  }
}
