import BrioFiles
import BrioPicture
import Foundation
import Synchronization

/// An animation's JSON, taken out of whatever holds it, and the way to the files that it links to.
struct Container: Sendable {
  /// What an earlier reading of the JSON has decoded, and a template need not decode again.
  struct Decoded: Sendable {
    /// By the asset's id.
    var images: [String: Bitmap] = [:]
    var fonts: (list: Fonts, diagnostics: [Diagnostic])?
  }

  let json: [UInt8]
  let jsonName: String
  private(set) var manifest: Manifest = Manifest()
  private(set) var theme: (json: [UInt8], name: String)?
  var decoded: Decoded = Decoded()
  private let files: LinkedFiles

  init(_ bytes: [UInt8], name: String, animation: String?, theme: String?, folder: AssetFolder?, limits: Limits) throws
  {
    guard ZipArchive.matches(bytes) else {
      json = Gzip.matches(bytes) ? try Gzip.decompress(bytes, name: name, limits: limits) : bytes
      jsonName = name
      files = LinkedFiles(archive: nil, jsonDirectory: [], folder: folder, limits: limits)
      try manifest.choose(animation: animation, theme: theme, in: name)
      return
    }
    let archive: ZipArchive = try ZipArchive(bytes, name: name, limits: limits)
    manifest = try Manifest(archive, name: name, limits: limits)
    try manifest.choose(animation: animation, theme: theme, in: name)
    guard let entry: String = manifest.animationEntry, let json: [UInt8] = try archive.read(entry) else {
      let cause: String? = manifest.animationID.map { "The animation \"\($0.excerpt)\" is not in the archive." }
      throw BrioError(.badInput, cause ?? "The archive holds no Lottie animation.", at: name)
    }
    if let id: String = manifest.themeID {
      guard let entry: String = manifest.themeEntry, let json: [UInt8] = try archive.read(entry) else {
        throw BrioError(.badInput, "The theme \"\(id.excerpt)\" is not in the archive.", at: name)
      }
      self.theme = (json, "\(name): \(entry.excerpt)")
    }
    self.json = json
    jsonName = "\(name): \(entry.excerpt)"
    files = LinkedFiles(
      archive: archive, jsonDirectory: entry.split(separator: "/").dropLast(), folder: folder, limits: limits)
  }

  /// The bytes of an asset, which names a file and, apart from it, the directory that the file is in.
  func read(file: String, directory: String) throws -> [UInt8] {
    try DataURL.matches(file) ? DataURL.decode(file) : files.read(file: file, directory: directory)
  }
}

/// Each is read once, however often a template is filled in. The lock also guards the archive.
private final class LinkedFiles: @unchecked Sendable {
  private let archive: ZipArchive?
  /// The archive's directory that the JSON is in.
  private let jsonDirectory: [Substring]
  private let folder: AssetFolder?
  private let limits: Limits
  private let known: Mutex<(files: [[String]: Result<[UInt8], any Error>], bytes: Int)> = Mutex(([:], 0))

  init(archive: ZipArchive?, jsonDirectory: [Substring], folder: AssetFolder?, limits: Limits) {
    (self.archive, self.jsonDirectory, self.folder, self.limits) = (archive, jsonDirectory, folder, limits)
  }

  func read(file: String, directory: String) throws -> [UInt8] {
    try known.withLock { known in
      if let result: Result<[UInt8], any Error> = known.files[[file, directory]] { return result }
      let result: Result<[UInt8], any Error> = Result { try find(file: file, directory: directory) }
      known.bytes += (try? result.get().count) ?? 0
      if known.bytes <= limits.decompressedBytes { known.files[[file, directory]] = result }
      return result
    }.get()
  }

  private func find(file: String, directory: String) throws -> [UInt8] {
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
