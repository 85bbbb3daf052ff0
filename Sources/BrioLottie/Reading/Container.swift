import BrioFiles
import BrioPicture
import Foundation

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
