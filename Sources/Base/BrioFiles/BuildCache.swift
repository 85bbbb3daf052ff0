import FoundationEssentials
import Glibc

/// The compiled scenes, packages and shaders that were used last. Files arrive by renaming, so many processes can share the folder.
package struct BuildCache {
  private static let capacity: Int = 400

  private let folder: URL

  package init() throws {
    let environment = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
    let base = environment["XDG_CACHE_HOME"] ?? (environment["HOME"] ?? URL.homeDirectory.path) + "/.cache"
    folder = URL(filePath: base + "/brio/scenes")
    try? FileManager.default.createDirectory(
      at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    guard access(folder.path, W_OK) == 0 else {
      throw BrioError(
        .outputFailed, "\(folder.path): Compiled scenes cannot be kept here; set XDG_CACHE_HOME to a writable folder.")
    }
  }

  /// Changes when the file is replaced.
  package static func version(of file: URL) -> String {
    "\(file.resolvingSymlinksInPath().path) \(FileTrace.sizeAndDate(of: file.path))"
  }

  /// Where the library that depends on these belongs.
  package func location(for inputs: [String]) -> URL { folder.appending(path: "\(Digest(inputs)).so") }

  /// A small file that is kept beside the scenes, and is never dropped to make room.
  package func lastingFile(holding text: String, extension ending: String) throws -> URL {
    let file = folder.deletingLastPathComponent().appending(path: "\(Digest([text])).\(ending)")
    if access(file.path, R_OK) != 0 { try Data(text.utf8).write(to: file, options: .atomic) }
    return file
  }

  /// Marks a library as just used, and says whether it exists.
  package func use(_ library: URL) -> Bool { utimes(library.path, nil) == 0 }

  package func makeWorkFolder() throws -> URL {
    let work = folder.appending(path: "work-\(UUID())")
    try FileManager.default.createDirectory(at: work, withIntermediateDirectories: false)
    return work
  }

  package func store(_ file: URL, as library: URL) throws {
    guard rename(file.path, library.path) == 0 else {
      throw BrioError(
        .outputFailed, "\(library.path): The compiled scene cannot be stored: \(String(cString: strerror(errno))).")
    }
    let entries = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).map {
      folder.appending(path: $0)
    }
    guard entries.count > Self.capacity else { return }
    let dated = entries.map {
      (
        date: (try? FileManager.default.attributesOfItem(atPath: $0.path))?[.modificationDate] as? Date ?? .distantPast,
        entry: $0
      )
    }
    for old in dated.sorted(by: { $0.date > $1.date }).dropFirst(Self.capacity) {
      try? FileManager.default.removeItem(at: old.entry)
    }
  }
}
