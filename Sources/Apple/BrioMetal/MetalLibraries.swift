import BrioFiles
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Finds a stage's Metal functions in their files, and has each compiled once.
@MainActor
final class MetalLibraries {
  private static let extensions: [String] = [".metal", ".h", ".hpp"]

  private var sources: [String?: [(path: String, text: String)]] = [:]
  private var functions: [[String?]: Result<CompiledFunction, any Error>] = [:]

  /// - Parameter arguments: For each of the function's own parameters, the member of `brio::Arguments` that reads it.
  func function(_ function: ShaderFunction, use: ShaderUse, arguments: [String], graph: ViewGraph) throws
    -> CompiledFunction
  {
    let key = [function.library.folder, function.name, "\(use)"] + arguments
    let result = functions[key] ?? Result { try compile(function, use: use, arguments: arguments, graph: graph) }
    functions[key] = result
    return try result.get()
  }

  private func compile(_ function: ShaderFunction, use: ShaderUse, arguments: [String], graph: ViewGraph) throws
    -> CompiledFunction
  {
    let files =
      try sources[function.library.folder]
      ?? read(function.library.folder.map { [$0] } ?? graph.services.surroundings.shaderFolders)
    sources[function.library.folder] = files
    let units = files.filter { $0.path.hasSuffix(".metal") }
    // A name that is not an identifier matches nothing, and so never reaches the compiler.
    guard let home = units.first(where: { Self.stitchableNames(in: $0.text).contains(function.name) }) else {
      throw BrioError(
        .badInput,
        "No .metal file \(function.library.folder.map { "in \($0)" } ?? "beside the scene") has a [[stitchable]] function \"\(function.name.excerpt)\"."
      )
    }
    let compiler = MetalCompiler(
      name: function.name, use: use, arguments: arguments, version: files.flatMap { [$0.path, $0.text] })
    return try compiler.function(in: home.path, linking: units.map(\.path).filter { $0 != home.path })
  }

  private func read(_ folders: [String]) throws -> [(path: String, text: String)] {
    var seen: Set<String> = []
    return try folders.flatMap { folder in
      let listing = AssetListing(root: folder)
      listing.noteSearch(for: "")
      return listing.paths.filter { Self.extensions.contains(where: $0.hasSuffix) }.map { folder + "/" + $0 }
    }
    .filter { seen.insert(URL(filePath: $0).resolvingSymlinksInPath().path).inserted }
    .map { path in
      FileTrace.current?.noteReading(path)
      return (path, String(decoding: try Data(contentsOf: URL(filePath: path)), as: UTF8.self))
    }
  }

  private static func stitchableNames(in text: String) -> [String] {
    guard text.contains("stitchable") else { return [] }
    return text.replacing(#/\/\/.*|\/\*(?s:.*?)\*\//#, with: " ").matches(
      of: #/\[\[\s*stitchable\s*\]\][^(;{]*?(\w+)\s*\(/#
    ).map { String($0.1) }
  }
}
