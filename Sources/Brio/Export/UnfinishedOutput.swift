import Foundation

/// The hidden files that an export writes beside its destination, and that only a crash leaves behind.
public enum UnfinishedOutput {
  /// Removes those of a process that has ended.
  public static func remove(for destination: URL, leftByProcess id: Int32) {
    let folder: URL = destination.resolvingSymlinksInPath().deletingLastPathComponent()
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    for name in names where name.hasPrefix(StagedFiles.folderPrefix(ofProcess: id)) {
      // An encoder that outlives the process may make its one file in the middle of the first attempt.
      for _ in 0..<2 { try? FileManager.default.removeItem(at: folder.appending(path: name)) }
    }
  }
}
