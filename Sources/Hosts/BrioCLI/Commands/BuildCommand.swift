import Brio
import BrioSceneSource
import Foundation

extension Command {
  static let build = Command(
    name: "build", operands: "SCENE -o NAME.brioscene",
    summary: "Compile a Swift scene into a file that needs no toolchain",
    details: """
      The file holds the scene, its packages, its shaders and its assets, and is an INPUT to the other commands.
      Only this build of Brio can run it. Shaders are found by running the scene, with any --set and --script.
      """,
    options: [
      .output(help: "The file to write"), .assets, .duration.saying("The seconds in which to look for shaders"), .quiet,
    ]
      + Option.scene
  ) { given in
    var settings = given
    guard let input = SwiftInput(settings.inputs) else { throw UsageError("Only a Swift scene can be built.") }
    guard let output = settings.output, BuiltSceneInput.matches(output) else {
      throw UsageError("Name the output with -o NAME.brioscene.")
    }
    settings.input = input
    try await Interruption.cancelling { [settings] in try await settings.buildScene(to: output) }.get()
  }
}

extension Settings {
  fileprivate func buildScene(to output: URL) async throws {
    let (files, compiler) = (try SceneLauncher.checkedFiles(of: self), try SceneCompiler())
    let library = try await compiler.library(of: files, settings: self)
    let packages = try await compiler.prepared(for: files, settings: self).packages.resourceFolders
    let shaders = try BuildCache().makeWorkFolder()
    defer { try? FileManager.default.removeItem(at: shaders) }

    setenv(BuiltShaders.recordingVariable, shaders.path, 1)
    let options = arguments { $0 != "output" }
    let request = WorkRequest(
      arguments: ["render", "--output=rehearsal.apng"] + options + ["--"] + inputs, isRehearsal: true)
    let worker = try Worker(library: library) { _ in }
    let reply = try await worker.perform(request, output: nil)
    if let error = reply.error { throw error }

    let bundles = packages.map { BuiltScene.Folder(name: SceneProgram.bundleVariable(for: $0), path: $0) }
    let fonts = stage.fonts.folders.enumerated().map { BuiltScene.Folder(name: "fonts-\($0)", path: $1) }
    // A scene's own folder is searched for shaders, wherever its assets are.
    let sources = stageWithAssets.sourceFolders.map {
      BuiltScene.Folder(name: "assets", path: $0, extensions: ["metal", "h"])
    }
    let names = try BuiltScene.write(
      BuiltScene.Manifest(
        build: try Programs.sceneHostBuild(), parameters: Set(files.flatMap(\.parameterKeys)).sorted(),
        bundles: bundles.map(\.name), fonts: fonts.map(\.name)
      ),
      library: library, shaders: shaders,
      folders: [BuiltScene.Folder(name: "assets", path: sceneAssets.path)] + sources + bundles + fonts,
      read: Set(reply.files.inputs.keys.filter { $0.kind == .content }.map(\.path.canonicalPath)), to: output)
    guard !isQuiet else { return }
    let listed = names.prefix(40).joined(separator: ", ") + (names.count > 40 ? " and \(names.count - 40) more" : "")
    Console.report("Wrote \(output.relativePath), with \(names.isEmpty ? "no assets" : listed).")
  }
}
