import Brio
import BrioSceneSource
import Foundation

/// Draws all of an app's previews from one library. Each picture has a process of its own, so that none can stop another
/// or leave it anything in a global variable.
struct PreviewRun: Sendable {
  /// Entrances have ended by then.
  static let defaultTime: String = "2"
  /// The seconds after which a preview is taken to be in an endless loop.
  private static let patience: Int = 60

  let settings: Settings
  let folder: URL

  func pictures() async throws -> [PreviewPicture] {
    let files = try SceneLauncher.checkedFiles(of: settings)
    let (compiler, cache) = (try await SceneCompiler().prepared(for: files, settings: settings), try BuildCache())
    let modules = compiler.installedModules
    let outline = AppOutline(files, modules: modules)
    let roots = outline.previews
    guard !roots.isEmpty else { throw SceneError("\(settings.inputs[0]): There is no #Preview or PreviewProvider.") }
    let build = try await SceneBuild(
      roots, of: outline, assetSets: AssetSymbols.sets(in: settings.sceneAssets), compiler: compiler, modules: modules
    ) { compiler.location(for: $0.texts, in: cache) }
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let logs = try cache.makeWorkFolder()
    defer { try? FileManager.default.removeItem(at: logs) }

    var pictures: [PreviewPicture] = []
    try await withThrowingTaskGroup(of: (Int, PreviewPicture).self) { group in
      var running = 0
      for (number, name) in Self.names(of: roots, in: outline).enumerated() {
        let root = roots[number]
        let title = "\(outline.files[root.file].path):\(root.line)" + (root.title.map { " \"\($0)\"" } ?? "")
        for variant in settings.previews.variants {
          var picture = PreviewPicture(preview: title, variant: variant.label, fileName: name + variant.suffix + ".png")
          if let faults = build.failures[number] {
            picture.outcome = .failed(cause: faults.map(\.headline).joined(separator: "\n"))
          }
          pictures.append(picture)
          guard build.failures[number] == nil, let library = build.library else { continue }
          if running == ProcessInfo.processInfo.activeProcessorCount, let (index, done) = try await group.next() {
            (pictures[index], running) = (done, running - 1)
          }
          running += 1
          group.addTask { [picture, index = pictures.count - 1] in
            (
              index,
              try await draw(
                picture, root: number, of: library, variant: variant, log: logs.appending(path: "\(index)"))
            )
          }
        }
      }
      for try await (index, done) in group { pictures[index] = done }
    }
    return pictures
  }

  /// The file's name and the preview's, numbered where that is not enough. Moving a preview's lines does not change it.
  private static func names(of roots: [SceneRoot], in outline: AppOutline) -> [String] {
    var taken: Set<String> = []
    return roots.map { root in
      let file = URL(argument: outline.files[root.file].path).deletingPathExtension().lastPathComponent
      let words = [file, root.title ?? ""].map(\.asFileName).filter { !$0.isEmpty }
      let base = words.isEmpty ? "Preview" : words.joined(separator: "-")
      var (name, number) = (base, 1)
      while !taken.insert(name.lowercased()).inserted { (name, number) = ("\(base)-\(number + 1)", number + 1) }
      return name
    }
  }

  private func draw(_ picture: PreviewPicture, root: Int, of library: URL, variant: PreviewVariant, log: URL)
    async throws -> PreviewPicture
  {
    let output = folder.appending(path: picture.fileName)
    let own = PreviewSettings.varied + ["output", "against", "quiet"]
    let given = settings.arguments { !own.contains($0) }
    // Of two values for an option, the later counts.
    let arguments =
      ["render", "--output=" + output.path, "--time=" + Self.defaultTime] + given + variant.arguments + ["--"]
      + settings.inputs
    var environment = SceneLauncher.environment(for: library)
    environment[SceneHost.rootVariable] = String(root)
    let process = ChildProcess(try [Programs.sceneHost().path] + arguments, environment: environment, errors: log)
    let run = Task { try await process.run() }
    let timer = Task {
      try await Task.sleep(for: .seconds(Self.patience))
      run.cancel()
    }
    defer { timer.cancel() }
    let (id, ending) = try await withTaskCancellationHandler {
      try await run.value
    } onCancel: {
      run.cancel()
    }
    StageContainer.removeAll(leftByProcess: id)
    if ending != .exit(0) { UnfinishedOutput.remove(for: output, leftByProcess: id) }
    try Task.checkCancellation()

    let lines = String(decoding: (try? Data(contentsOf: log)) ?? Data(), as: UTF8.self).split(separator: "\n")
    var picture = picture
    picture.warnings = lines.filter { $0.hasPrefix("brio: warning: ") }.map {
      String($0.trimmingPrefix("brio: warning: "))
    }
    guard ending != .exit(0) else { return picture }
    let said = lines.last { $0.hasPrefix("brio: error: ") || $0.contains("Fatal error") || $0.contains(" failed") }
    let fate =
      run.isCancelled ? "It has not finished in \(Self.patience) s." : ending == .exit(1) ? nil : "It \(ending.fate)."
    picture.outcome = .failed(
      cause: [fate, said.map { String($0.trimmingPrefix("brio: error: ")) }].compactMap(\.self).joined(separator: " "))
    return picture
  }
}
