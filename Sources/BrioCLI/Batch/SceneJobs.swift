import Brio
import Foundation

/// Runs the jobs whose input is Swift. A scene is compiled once, but each job has a process of its own: a scene may
/// crash, and its global variables would carry over from one job to the next.
actor SceneJobs {
  private var libraries: [[String?]: Task<URL, any Error>] = [:]

  /// Returns once the output is written, with all that the job read and wrote in `trace`.
  nonisolated func run(_ settings: Settings, arguments: [String], trace: FileTrace) async throws {
    for path in SourceFile.search(settings.inputs).files { trace.noteReading(path) }
    let files: [SourceFile] = try SceneLauncher.checkedFiles(of: settings)
    let library: URL = try await library(of: files, settings: settings)
    let folder: URL = try SceneCache().makeWorkFolder()
    defer { try? FileManager.default.removeItem(at: folder) }
    let (log, record): (URL, URL) = (folder.appending(path: "errors.txt"), folder.appending(path: "files.json"))

    let status: Result<Int32, any Error>
    do {
      status = .success(
        try await SceneLauncher.host(
          library, arguments: arguments, settings: settings, variables: [SceneHost.traceVariable: record.path],
          errors: log
        ))
    } catch let crash as SceneLauncher.Crash {
      status = .failure(SceneError(crash.message))
    }
    var failure: String = "The scene failed."
    for line in String(decoding: (try? Data(contentsOf: log)) ?? Data(), as: UTF8.self).split(separator: "\n") {
      if line.hasPrefix("brio: error: ") {
        failure = String(line.trimmingPrefix("brio: error: "))
      } else {
        settings.warn(line.trimmingPrefix("brio: warning: "))
      }
    }
    guard try status.get() == 0 else { throw SceneError(failure) }
    trace.noteReading(try JSONDecoder().decode([String: String].self, from: Data(contentsOf: record)))
  }

  private func library(of files: [SourceFile], settings: Settings) async throws -> URL {
    let key: [String?] = settings.inputs + [settings.rootView, settings.sceneAssets.path]
    let task: Task<URL, any Error> =
      libraries[key]
      ?? Task {
        do {
          return try await SceneCompiler(keepsOutput: true).library(of: files, settings: settings)
        } catch let error as SceneError {
          let cause: Substring? = error.compilerOutput?.split(separator: "\n").first { $0.contains("error:") }
          throw SceneError(error.description + (cause.map { " " + $0 } ?? ""))
        }
      }
    libraries[key] = task
    return try await withTaskCancellationHandler {
      try await task.value
    } onCancel: {
      task.cancel()
    }
  }
}
