import BrioFiles
import Foundation

/// An animation's JSON, taken out of whatever holds it, and the way to the files that it links to.
struct Container {
  let json: [UInt8]
  let jsonName: String
  private(set) var diagnostics: [Diagnostic] = []
  private var archive: ZipArchive?
  /// The archive's directory that the JSON is in.
  private var jsonDirectory: [Substring] = []
  private let folder: AssetFolder?
  private let limits: Limits

  init(_ bytes: [UInt8], name: String, folder: AssetFolder?, limits: Limits) throws {
    self.folder = folder
    self.limits = limits
    guard ZipArchive.matches(bytes) else {
      json = Gzip.matches(bytes) ? try Gzip.decompress(bytes, name: name, limits: limits) : bytes
      jsonName = name
      return
    }
    let archive: ZipArchive = try ZipArchive(bytes, name: name, limits: limits)
    let manifest: Manifest = try Manifest(archive, name: name, limits: limits)
    guard let entry: String = manifest.entry, let json: [UInt8] = try archive.read(entry) else {
      throw BrioError(.badInput, "The archive holds no Lottie animation.", at: name)
    }
    self.json = json
    self.archive = archive
    jsonDirectory = entry.split(separator: "/").dropLast()
    jsonName = "\(name): \(entry.excerpt)"
    diagnostics = manifest.diagnostics
  }

  /// The bytes of an asset, which names a file and, apart from it, the directory that the file is in.
  func read(file: String, directory: String) throws -> [UInt8] {
    if DataURL.matches(file) { return try DataURL.decode(file) }
    // Exporters write the directory as "/images/" or, on Windows, with backslashes. It is always a relative one.
    let directorySteps: [Substring] = directory.split { $0 == "/" || $0 == "\\" }
    let link: String = (directorySteps + [Substring(file.replacing("\\", with: "/"))]).joined(separator: "/")
    let steps: [Substring] = link.split(separator: "/")
    if [file, link].contains(where: { ["http:", "https:"].contains(where: $0.prefix(6).lowercased().hasPrefix) }) {
      throw BrioError(.badInput, "Nothing is fetched from the network; embed it or put it in the assets folder.")
    }
    if let archive {
      // dotLottie keeps images in one folder, whatever directory the animation names.
      let base: Substring = steps.last ?? ""
      for entry in [
        (jsonDirectory + steps).joined(separator: "/"), steps.joined(separator: "/"), "i/\(base)", "images/\(base)",
      ] {
        if let bytes: [UInt8] = try archive.read(entry) { return bytes }
      }
      throw BrioError(.badInput, "It is not in the archive.")
    }
    guard let folder else { throw BrioError(.badInput, "No assets folder was given.") }
    do {
      return try folder.read(link, limits: limits)
    } catch let error as BrioError where error.kind == .badInput {
      guard let decoded: String = link.removingPercentEncoding, decoded != link else { throw error }
      return try folder.read(decoded, limits: limits)
    }
  }
}

/// What a dotLottie archive, version 1 or 2, says about the animation to play.
private struct Manifest {
  private(set) var entry: String?
  private(set) var diagnostics: [Diagnostic] = []

  init(_ archive: ZipArchive, name: String, limits: Limits) throws {
    let entries: [String] = archive.entryNames
    guard let bytes: [UInt8] = try archive.read("manifest.json") else {
      // A zipped export folder, perhaps with the metadata that macOS adds.
      entry = entries.first { $0.lowercased().hasSuffix(".json") && !$0.hasPrefix("__MACOSX/") }
      return
    }
    try JSONDocument.read(bytes, name: "\(name): manifest.json", limits: limits) { root in
      let manifest: JSONObject = try root.object()
      let initial: JSONObject? = try manifest["initial"]?.object()
      let animations: [JSONObject] = try manifest.objects("animations")
      guard let chosen: JSONValue = initial?["animation"] ?? manifest["activeAnimationId"] ?? animations.first?["id"]
      else { return }
      let id: String = try chosen.string()
      entry = entries.first { $0 == "a/\(id).json" || $0 == "animations/\(id).json" }
      guard entry != nil else { throw chosen.error("The animation \"\(id.excerpt)\" is not in the archive.") }
      if animations.count > 1 { warn("Only \"\(id.excerpt)\" of the archive's animations is drawn.", at: chosen) }
      for (key, feature) in [("themes", "Themes"), ("stateMachines", "State machines")] as [(StaticString, String)] {
        if let list: JSONValue = manifest[key], try list.array().count > 0 {
          warn("\(feature) are not applied.", at: list)
        }
      }
    }
  }

  private mutating func warn(_ message: String, at place: JSONValue) {
    diagnostics.append(Diagnostic(message, at: place.location))
  }
}
