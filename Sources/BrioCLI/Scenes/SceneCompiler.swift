import CScene
import Foundation

/// Compiles a scene into a shared library, against the modules that were built with this program.
struct SceneCompiler {
  static let program: URL = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()

  let compiler: URL
  private let modules: URL = program.deletingLastPathComponent().appending(path: "Modules")
  private let macros: URL = program.deletingLastPathComponent().appending(path: "BrioMacros-tool")
  private let moduleName: String
  private let keepsOutput: Bool

  /// - Parameter keepsOutput: Puts the compiler's messages in the error, and not on standard error.
  init(moduleName: String = "BrioScene", keepsOutput: Bool = false) throws {
    (self.moduleName, self.keepsOutput) = (moduleName, keepsOutput)
    guard let path: String = ChildProcess.path(of: "swiftc") else {
      throw SceneError("A Swift scene needs swiftc on the PATH; see https://www.swift.org/install.")
    }
    compiler = URL(filePath: path)
    for part in [modules.appending(path: "SwiftUI.swiftmodule"), macros] where access(part.path, R_OK) != 0 {
      throw SceneError("A Swift scene needs \(part.path); install brio with 'make install' rather than by copying it.")
    }
  }

  func library(of files: [SourceFile], settings: Settings) async throws -> URL {
    let symbols: String = AssetSymbols.declarations(for: files, in: settings.sceneAssets)
    return try await library(of: files, rootView: settings.rootView, assetSymbols: symbols)
  }

  /// From the cache, if the same files were compiled by the same compiler for the same build of Brio.
  func library(of files: [SourceFile], rootView: String?, assetSymbols symbols: String) async throws -> URL {
    let cache: SceneCache = try SceneCache()
    let inputs: [String] = files.flatMap { [$0.path, $0.text] } + [rootView ?? "", moduleName, symbols]
    let library: URL = cache.location(for: inputs + [compiler, Self.program, macros].map(SceneCache.version))
    if cache.use(library) { return library }

    let program: SceneProgram = try SceneProgram(files, rootView: rootView, assetSymbols: symbols)
    let folder: URL = try cache.makeWorkFolder()
    defer { try? FileManager.default.removeItem(at: folder) }
    let result: URL = folder.appending(path: "scene.so")
    var environment: [String: String] = ProcessInfo.processInfo.environment
    environment["TMPDIR"] = folder.path
    let arguments: [String] =
      try [compiler.path, "-o", result.path] + flags + cModuleFlags(in: cache) + write(program, to: folder)
    let log: URL? = keepsOutput ? folder.appending(path: "errors.txt") : nil
    let process: ChildProcess = ChildProcess(arguments, environment: environment, isInOwnGroup: true, errors: log)
    guard try await process.run().ending == .exit(0) else {
      let output: String? = log.flatMap { try? String(contentsOf: $0, encoding: .utf8) }
      throw SceneError("The scene does not compile.", compilerOutput: output)
    }
    try cache.store(result, as: library)
    return library
  }

  private var flags: [String] {
    [
      "-emit-library", "-parse-as-library", "-module-name", moduleName, "-swift-version", "5", "-O", "-wmo",
      "-enable-bare-slash-regex", "-suppress-warnings", "-diagnostic-style", "llvm",
      // Previews are often behind `#if DEBUG`. With debug assertions, a trap says what went wrong.
      "-D", "DEBUG", "-assert-config", "Debug",
      "-I", modules.path, "-load-plugin-executable", macros.path + "#BrioMacros",
    ]
  }

  /// No C declaration is part of Brio's API, so empty modules will do, and no headers need be installed. The map stays
  /// in one place because the compiler caches modules by its path.
  private func cModuleFlags(in cache: SceneCache) throws -> [String] {
    let text: String = String(cString: brio_c_modules()).split(separator: ":").map { "module \($0) {}\n" }.joined()
    return ["-Xcc", "-fmodule-map-file=" + (try cache.lastingFile(holding: text, extension: "modulemap").path)]
  }

  private func write(_ program: SceneProgram, to folder: URL) throws -> [String] {
    try program.texts.enumerated().map { index, text in
      let file: URL = folder.appending(path: "Source\(index).swift")
      try Data(text.utf8).write(to: file)
      return file.path
    }
  }
}
