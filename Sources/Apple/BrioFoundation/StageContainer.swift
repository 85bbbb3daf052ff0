@_spi(Engine) import BrioViewCore
import Foundation

/// The folders that an app keeps its files in. Each stage has its own, which start empty and go with it.
public final class StageContainer: Sendable {
  private static let outsideStages = StageContainer()
  private static let folders: [FileManager.SearchPathDirectory: String] = [
    .documentDirectory: "Documents", .libraryDirectory: "Library", .cachesDirectory: "Library/Caches",
    .applicationSupportDirectory: "Library/Application Support",
  ]

  private let root: URL

  private init() {
    root = FileManager.default.temporaryDirectory.appending(path: Self.prefix(getpid()) + "\(UUID())/")
    for folder in [""] + Self.folders.values {
      try? FileManager.default.createDirectory(
        at: root.appending(path: folder), withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    }
  }

  deinit { try? FileManager.default.removeItem(at: root) }

  /// The folder that holds the others, for the stage whose code is running.
  public static var home: URL { (StageServices.current?.part(StageContainer()) ?? outsideStages).root }

  /// The documents, library, caches or application support. Any other kind is the home itself.
  public static func url(for directory: FileManager.SearchPathDirectory) -> URL {
    folders[directory].map { home.appending(path: $0 + "/") } ?? home
  }

  /// Removes those that a process has left, by ending while a stage was alive.
  package static func removeAll(leftByProcess id: pid_t) {
    let folder = FileManager.default.temporaryDirectory
    for name in (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    where name.hasPrefix(prefix(id)) {
      try? FileManager.default.removeItem(at: folder.appending(path: name))
    }
  }

  private static func prefix(_ process: pid_t) -> String { "brio-app-\(process)-" }
}
