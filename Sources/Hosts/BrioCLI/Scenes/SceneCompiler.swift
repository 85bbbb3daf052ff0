import CScene
import Foundation

/// Compiles a scene into a shared library, against the modules that were built with this program.
struct SceneCompiler {
  static let program = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
  static let usualModuleName: String = "BrioScene"

  let compiler: URL
  private let modules: URL = program.deletingLastPathComponent().appending(path: "Modules")
  private let macros: URL = program.deletingLastPathComponent().appending(path: "BrioMacros-tool")
  private let moduleName: String
  private let keepsOutput: Bool

  /// - Parameter keepsOutput: Puts the compiler's messages in the error, and not on standard error.
  init(moduleName: String = usualModuleName, keepsOutput: Bool = false) throws {
    (self.moduleName, self.keepsOutput) = (moduleName, keepsOutput)
    guard let path = ChildProcess.path(of: "swiftc") else {
      throw SceneError("A Swift scene needs swiftc on the PATH; see https://www.swift.org/install.")
    }
    compiler = URL(filePath: path)
    for part in [modules.appending(path: "SwiftUI.swiftmodule"), macros] where access(part.path, R_OK) != 0 {
      throw SceneError("A Swift scene needs \(part.path); install brio with 'make install' rather than by copying it.")
    }
  }

  var installedModules: InstalledModules { InstalledModules(folder: modules) }

  func library(of files: [SourceFile], settings: Settings) async throws -> URL {
    try await library(of: files, rootView: settings.rootView, assetSets: AssetSymbols.sets(in: settings.sceneAssets))
  }

  /// From the cache, if the same files were compiled by the same compiler for the same build of Brio.
  func library(of files: [SourceFile], rootView: String?, assetSets: [String]) async throws -> URL {
    let cache = try SceneCache()
    let library = location(for: files.flatMap { [$0.path, $0.text] } + [rootView ?? ""] + assetSets, in: cache)
    if cache.use(library) { return library }
    do {
      let modules = installedModules
      let outline = AppOutline(files, modules: modules)
      let build = try await SceneBuild(
        [outline.root(view: rootView)], of: outline, assetSets: assetSets, compiler: self, modules: modules
      ) { _ in library }
      guard let faults = build.failures[0] else { return library }
      throw SceneError("The scene does not compile.", compilerOutput: faults.report)
    } catch let error as SceneError where !keepsOutput {
      Console.writeToStandardError(error.compilerOutput ?? "")
      throw SceneError(error.description)
    }
  }

  /// Where the library belongs that this compiler makes of some inputs.
  func location(for inputs: [String], in cache: SceneCache) -> URL {
    cache.location(for: inputs + [moduleName] + [compiler, Self.program, macros].map(SceneCache.version))
  }

  /// Returns what the compiler has said, or nil if the library is now in the cache.
  func errors(compiling program: SceneProgram, to library: URL) async throws -> String? {
    let cache = try SceneCache()
    if cache.use(library) { return nil }
    let folder = try cache.makeWorkFolder()
    defer { try? FileManager.default.removeItem(at: folder) }
    let log = folder.appending(path: "errors.txt")
    var environment = ProcessInfo.processInfo.environment
    environment["TMPDIR"] = folder.path
    // A window gives each reload another module name, so it could reuse nothing.
    let isIncremental = program.texts.count >= BuildFolder.fewestFiles && moduleName == Self.usualModuleName
    let place = location(for: Array(program.names.prefix(1)), in: cache).deletingPathExtension()
    let lasting = isIncremental ? BuildFolder(at: place) : nil
    defer { withExtendedLifetime(lasting) {} }
    // The compiler starts afresh if any argument differs from the last time.
    let result = (lasting?.folder ?? folder).appending(path: "scene.so")
    let sources = try lasting?.arguments(for: program) ?? ["-wmo"] + write(program, to: folder)
    let arguments = try [compiler.path, "-o", result.path] + flags + cModuleFlags(in: cache) + sources
    let process = ChildProcess(arguments, environment: environment, isInOwnGroup: true, errors: log)
    guard try await process.run().ending == .exit(0) else {
      try Task.checkCancellation()
      return String(decoding: (try? Data(contentsOf: log)) ?? Data(), as: UTF8.self)
    }
    try cache.store(result, as: library)
    return nil
  }

  private var flags: [String] {
    [
      "-emit-library", "-parse-as-library", "-module-name", moduleName, "-swift-version", "5", "-O",
      "-enable-bare-slash-regex", "-suppress-warnings", "-diagnostic-style", "llvm",
      // Previews are often behind `#if DEBUG`. With debug assertions, a trap says what went wrong.
      "-D", "DEBUG", "-assert-config", "Debug",
      "-I", modules.path, "-load-plugin-executable", macros.path + "#BrioMacros",
    ]
  }

  /// No C declaration is part of Brio's API, so empty modules will do, and no headers need be installed. The map stays
  /// in one place because the compiler caches modules by its path.
  private func cModuleFlags(in cache: SceneCache) throws -> [String] {
    let text = String(cString: brio_c_modules()).split(separator: ":").map { "module \($0) {}\n" }.joined()
    return ["-Xcc", "-fmodule-map-file=" + (try cache.lastingFile(holding: text, extension: "modulemap").path)]
  }

  private func write(_ program: SceneProgram, to folder: URL) throws -> [String] {
    try program.texts.enumerated().map { index, text in
      let file = folder.appending(path: "Source\(index).swift")
      try Data(text.utf8).write(to: file)
      return file.path
    }
  }
}
