import BrioMedia
import Foundation

/// The hidden files that an export writes beside its destination, and that only a crash leaves behind.
package enum UnfinishedOutput {
  /// Removes those of a process of this machine that has ended.
  package static func remove(for destination: URL, leftByProcess id: Int32) {
    remove(in: folder(of: destination), withPrefixes: [StagedFiles.folderPrefix(ofProcess: id)])
  }

  package static func folder(of destination: URL) -> URL {
    destination.resolvingSymlinksInPath().deletingLastPathComponent()
  }

  package static func remove(in folder: URL, withPrefixes prefixes: Set<String>) {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    for name in names where name.hasPrefix(".") && prefixes.contains(where: name.hasPrefix) {
      // An encoder that outlives the process may make its one file in the middle of the first attempt.
      for _ in 0..<2 { try? FileManager.default.removeItem(at: folder.appending(path: name)) }
    }
  }
}
