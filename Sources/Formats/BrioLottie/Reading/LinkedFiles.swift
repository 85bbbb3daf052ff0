import BrioFiles
import Foundation
import Synchronization

/// The files that an animation links to.
///
/// Each is read once, however often a template is filled in. The lock also guards the archive.
final class LinkedFiles: @unchecked Sendable {
  typealias Reader = @Sendable () throws -> [UInt8]

  private let archive: ZipArchive?
  /// The archive's directory that the JSON is in.
  private let jsonDirectory: [Substring]
  private let folder: AssetFolder?
  private let limits: Limits
  private let known = Mutex<(files: [[String]: Result<[UInt8], any Error>], bytes: Int)>(([:], 0))

  init(archive: ZipArchive?, jsonDirectory: [Substring], folder: AssetFolder?, limits: Limits) {
    (self.archive, self.jsonDirectory, self.folder, self.limits) = (archive, jsonDirectory, folder, limits)
  }

  var keptBytes: Int { known.withLock { min($0.bytes, limits.decompressedBytes) } }

  func open(file: String, directory: String) throws -> ([UInt8], Reader?) {
    guard archive == nil else { return (try known.withLock { _ in try find(file: file, directory: directory) }, nil) }
    return (try find(file: file, directory: directory), { try self.find(file: file, directory: directory) })
  }

  func read(file: String, directory: String) throws -> [UInt8] {
    try known.withLock { known in
      if let result: Result<[UInt8], any Error> = known.files[[file, directory]] { return result }
      let result = Result { try find(file: file, directory: directory) }
      known.bytes += (try? result.get().count) ?? 0
      if known.bytes <= limits.decompressedBytes { known.files[[file, directory]] = result }
      return result
    }.get()
  }

  private func find(file: String, directory: String) throws -> [UInt8] {
    try AssetFolder.checkLength(of: directory + file)
    // Exporters write the directory as "/images/" or, on Windows, with backslashes. It is always a relative one.
    let directorySteps: [Substring] = directory.split { $0 == "/" || $0 == "\\" }
    let link = (directorySteps + [Substring(file.replacing("\\", with: "/"))]).joined(separator: "/")
    let steps: [Substring] = link.split(separator: "/")
    if [file, link].contains(where: { ["http:", "https:"].contains(where: $0.prefix(6).lowercased().hasPrefix) }) {
      throw BrioError(.badInput, "Nothing is fetched from the network; embed it or put it in the assets folder.")
    }
    if let archive {
      // dotLottie keeps images, sounds and fonts in a folder each, whatever directory the animation names.
      let base = steps.last ?? ""
      let usual = ["i", "images", "u", "audio", "f", "fonts"].map { "\($0)/\(base)" }
      for entry in [(jsonDirectory + steps).joined(separator: "/"), steps.joined(separator: "/")] + usual {
        if let bytes = try archive.read(entry) { return bytes }
      }
      throw BrioError(.badInput, "It is not in the archive.")
    }
    guard let folder else { throw BrioError(.badInput, "No assets folder was given.") }
    do {
      return try folder.read(link, limits: limits)
    } catch let error as BrioError where error.kind == .badInput {
      guard let decoded = link.removingPercentEncoding, decoded != link else { throw error }
      return try folder.read(decoded, limits: limits)
    }
  }
}
