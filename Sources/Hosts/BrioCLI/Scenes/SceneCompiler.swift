import Brio
import BrioSceneSource
import CScene
import Foundation

/// Compiles a scene into a shared library, against the modules that were built with this program.
struct SceneCompiler {
  static let usualModuleName: String = "BrioScene"

  let compiler: URL
  private let modules: URL
  private let macros: URL
  private let host: URL
  private let moduleName: String
  private let keepsOutput: Bool
  var packages = PackageBuild()
  /// What `#if` takes to be true. Previews are often behind `DEBUG`.
  var defines: [String] = ["DEBUG"]

  /// - Parameter keepsOutput: Puts the compiler's messages in the error, and not on standard error.
  init(moduleName: String = usualModuleName, keepsOutput: Bool = false) throws {
    (self.moduleName, self.keepsOutput) = (moduleName, keepsOutput)
    guard let path = ProgramSearch.path(of: "swiftc") else {
      throw SceneError("A Swift scene needs swiftc on the PATH; see https://www.swift.org/install.")
    }
    compiler = URL(filePath: path)
    modules = try Programs.part("Modules/SwiftUI.swiftmodule").deletingLastPathComponent()
    (macros, host) = try (Programs.part("BrioMacros-tool"), Programs.sceneHost())
  }

  var installedModules: InstalledModules {
    InstalledModules(folder: modules, packages: packages.folders, failures: packages.failures, defines: defines)
  }

  /// The same compiler, with the packages that a scene imports. It also makes the check of `--portable`.
  func prepared(for files: [SourceFile], settings: Settings) async throws -> SceneCompiler {
    var (prepared, search) = (self, try PackageSearch(settings: settings, compiler: compiler))
    if !search.isEmpty { try await prepared.packages.add(importsOf: files, search: &search, compiler: self) }
    if settings.isPortable {
      try await prepared.checkPortability(of: files, assetSets: AssetSymbols.sets(in: settings.sceneAssets))
    }
    return prepared
  }

  func library(of files: [SourceFile], settings: Settings) async throws -> URL {
    do {
      return try await prepared(for: files, settings: settings)
        .library(
          of: files, rootView: settings.rootView, preview: settings.preview,
          assetSets: AssetSymbols.sets(in: settings.sceneAssets))
    } catch let error as SceneError where !keepsOutput {
      Console.writeToStandardError(error.compilerOutput ?? "")
      throw SceneError(error.description)
    }
  }

  /// From the cache, if the same files were compiled by the same compiler for the same build of Brio.
  func library(of files: [SourceFile], rootView: String?, preview: String?, assetSets: [String]) async throws -> URL {
    let cache = try BuildCache()
    let library = location(
      for: files.flatMap { [$0.path, $0.text] } + [rootView ?? "", preview ?? ""] + assetSets, in: cache)
    if cache.use(library) { return library }
    let modules = installedModules
    let outline = AppOutline(files, modules: modules)
    let build = try await SceneBuild(
      [outline.root(view: rootView, preview: preview)], of: outline, assetSets: assetSets, compiler: self,
      modules: modules
    ) { _ in library }
    guard let faults = build.failures[0] else { return library }
    throw SceneError("The scene does not compile.", compilerOutput: faults.report)
  }

  /// Where the library belongs that this compiler makes of some inputs.
  func location(for inputs: [String], in cache: BuildCache) -> URL {
    cache.location(
      for: inputs + [moduleName] + defines + packages.objects
        + [compiler, host, macros].map(BuildCache.version))
  }

  /// Returns what the compiler has said, or nil if the library is now in the cache.
  func errors(compiling program: SceneProgram, to library: URL) async throws -> String? {
    let cache = try BuildCache()
    if cache.use(library) { return nil }
    let folder = try cache.makeWorkFolder()
    defer { try? FileManager.default.removeItem(at: folder) }
    // A window gives each reload another module name, so it could reuse nothing.
    let isIncremental = program.texts.count >= BuildFolder.fewestFiles && moduleName == Self.usualModuleName
    let place = location(for: Array(program.names.prefix(1)), in: cache).deletingPathExtension()
    let lasting = isIncremental ? BuildFolder(at: place) : nil
    defer { withExtendedLifetime(lasting) {} }
    // The compiler starts afresh if any argument differs from the last time.
    let result = (lasting?.folder ?? folder).appending(path: "scene.so")
    let sources = try lasting?.arguments(for: program) ?? ["-wmo"] + write(program, to: folder)
    // The default linker would take a seventh of a small scene's time.
    let linking = ["-emit-library", "-use-ld=lld", "-o", result.path]
    let arguments = linking + ["-module-name", moduleName] + sources + packages.objects
    if let said = try await errors(running: arguments, in: folder, cache: cache) { return said }
    try cache.store(result, as: library)
    return nil
  }

  /// The same for a package's target, whose module and object file go into a folder of the cache.
  func errors(compiling program: SceneProgram, asModule name: String, of package: String, to destination: URL)
    async throws -> String?
  {
    let cache = try BuildCache()
    let (folder, result) = (try cache.makeWorkFolder(), try cache.makeWorkFolder())
    defer { for work in [folder, result] { try? FileManager.default.removeItem(at: work) } }
    let outputs = ["-c", "-o", result.path + "/module.o", "-emit-module-path", result.path + "/\(name).swiftmodule"]
    let arguments = try ["-wmo", "-module-name", name, "-package-name", package] + outputs + write(program, to: folder)
    if let said = try await errors(running: arguments, in: folder, cache: cache) { return said }
    // Another process may have been quicker.
    do { try cache.store(result, as: destination) } catch { if !cache.use(destination) { throw error } }
    return nil
  }

  private func checkPortability(of files: [SourceFile], assetSets: [String]) async throws {
    let (cache, outline) = (try BuildCache(), AppOutline(files, modules: installedModules))
    let check = PortabilityCheck(outline: outline)
    var report = check.faults.report
    if report.isEmpty {
      let folder = try cache.makeWorkFolder()
      defer { try? FileManager.default.removeItem(at: folder) }
      // Without that feature, a file sees the members of any module that is loaded.
      let arguments = [
        "-typecheck", "-wmo", "-module-name", moduleName, "-enable-upcoming-feature", "MemberImportVisibility",
      ]
      let sources = try write(check.program(assetSets: assetSets), to: folder)
      guard let said = try await errors(running: arguments + sources, in: folder, cache: cache) else { return }
      let faults = CompilerMessages(said, outline: outline).errors.map(\.fault)
      report = faults.isEmpty ? said : faults.report
    }
    throw SceneError("The scene does not compile with Apple's names alone.", compilerOutput: report)
  }

  private func errors(running arguments: [String], in folder: URL, cache: BuildCache) async throws -> String? {
    guard let said = try await errors(ofOneRun: arguments, in: folder, cache: cache) else { return nil }
    guard try AmbiguousPi.settle(in: arguments.filter { $0.hasSuffix(".swift") }, reportedIn: said) else { return said }
    return try await errors(running: arguments, in: folder, cache: cache)
  }

  private func errors(ofOneRun arguments: [String], in folder: URL, cache: BuildCache) async throws -> String? {
    let log = folder.appending(path: "errors.txt")
    let process = ChildProcess(
      try [compiler.path] + flags + cModuleFlags(in: cache) + arguments,
      environment: ProcessInfo.processInfo.environment.merging(["TMPDIR": folder.path]) { $1 }, isInOwnGroup: true,
      errors: log)
    guard try await process.run().ending != .exit(0) else { return nil }
    try Task.checkCancellation()
    return String(decoding: (try? Data(contentsOf: log)) ?? Data(), as: UTF8.self)
  }

  private var flags: [String] {
    [
      "-parse-as-library", "-swift-version", "5", "-O", "-enable-bare-slash-regex", "-suppress-warnings",
      "-diagnostic-style", "llvm",
      // With debug assertions, a trap says what went wrong.
      "-assert-config", "Debug", "-I", modules.path, "-load-plugin-executable", macros.path + "#BrioMacros",
    ] + defines.flatMap { ["-D", $0] } + packages.arguments
  }

  /// No C declaration is part of Brio's API, so empty modules will do, and no headers need be installed. The map stays
  /// in one place because the compiler caches modules by its path.
  private func cModuleFlags(in cache: BuildCache) throws -> [String] {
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
