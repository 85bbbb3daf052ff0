import BrioFiles
import Foundation
import Synchronization

/// The files that an animation links to.
///
/// Each is read once, however often a template is filled in. The lock also guards the archive.
final class LinkedFiles: @unchecked Sendable {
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
    try AssetFolder.checkLength(of: directory + file)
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
