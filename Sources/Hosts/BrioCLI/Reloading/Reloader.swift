import Brio
import BrioWindow
import Foundation

/// Plays the input, and loads it again each time that it is saved.
@MainActor
final class Reloader {
  private let settings: Settings
  private let player: Player
  private var loading: Task<Void, Never>?
  private var count: Int = 0

  init(settings: Settings, options: PlayOptions) {
    self.settings = settings
    player = Player(title: URL(argument: settings.inputs[0]).standardized.lastPathComponent, options: options) {
      if !settings.isQuiet || $0.hasPrefix("error:") { Console.report($0) }
    }
  }

  func run() async throws {
    let input = try settings.requiredInput()
    guard input.hosting != .builtInScene else {
      player.show(try input.loadForPlaying(settings))
      return try await player.run()
    }
    let watcher = FileWatcher(inputs: settings.watchedPaths) { self.reload() }
    defer { withExtendedLifetime(watcher) {} }
    if watcher == nil { Console.report("warning: Saves will not reload, since the system's inotify limit is reached.") }
    if let crash = SceneHost.earlierCrash {
      player.show(error: crash)
    } else {
      player.show(try input.loadForPlaying(settings))
    }
    var failure: (any Error)?
    do { try await player.run() } catch { failure = error }
    // A compiler that is still at work must not outlive the window.
    loading?.cancel()
    await loading?.value
    if let failure { throw failure }
  }

  private func reload() {
    count += 1
    loading?.cancel()
    loading = Task { [earlier = loading, count] in
      await earlier?.value
      do {
        let source = try await Self.load(settings, number: count)
        try Task.checkCancellation()
        player.show(source)
        if !settings.isQuiet { Console.report("Reloaded \(settings.inputs[0]).") }
      } catch {
        guard !Task.isCancelled else { return }
        let details = (error as? SceneError)?.compilerOutput ?? ""
        Console.writeToStandardError(details)
        Console.report("error: \(error)")
        // The quoted source is left to the terminal, where its columns line up.
        let causes = details.split(separator: "\n").filter { $0.contains("error: ") }
        player.show(error: (["\(error)"] + causes).joined(separator: "\n"))
      }
    }
  }

  @concurrent
  private static func load(_ settings: Settings, number: Int) async throws -> any Renderable {
    guard SceneHost.isThisProcess else { return try settings.requiredInput().loadForPlaying(settings) }
    // A library is never unloaded, and Swift finds types by name, so each one needs a module name of its own.
    let compiler = try SceneCompiler(moduleName: "BrioScene\(number)", keepsOutput: true)
    let library = try await compiler.library(of: SourceFile.all(in: settings.inputs), settings: settings)
    return try SceneHost.loadStage(from: library.path, settings: settings.stageWithAssets)
  }
}
