import Brio
import Foundation
import Synchronization

/// Says what the things that jobs depend on are like now, by their content, and so in the same words on any machine.
/// A folder is looked at once, so that all the jobs of a run agree about it.
final class Versions: Sendable {
  /// Each table is emptied at this size.
  private static let capacity: Int = 4096

  private let checksums = Mutex<[String: String]>([:])
  private let folders = Mutex<[Dependency: String]>([:])
  private let lastListing = Mutex<(root: String, listing: AssetListing)?>(nil)

  func version(of dependency: Dependency) -> String {
    switch dependency.kind {
    case .content:
      content(of: dependency.path)
    case .existence:
      FileTrace.existence(of: dependency.path)
    case .freshness:
      Date().timeIntervalSince1970 < dependency.name.flatMap { Double($0) } ?? 0 ? FileTrace.fresh : "stale"
    case .entries:
      Digest(((try? FileManager.default.contentsOfDirectory(atPath: dependency.path)) ?? []).sorted()).description
    case .search:
      folderVersion(of: dependency) { listing(of: dependency.path).version(for: dependency.name) }
    case .fonts:
      folderVersion(of: dependency) { fonts(in: [dependency.path], by: content) }
    case .installedFonts:
      // Hundreds of megabytes, which only a package manager changes.
      folderVersion(of: dependency) { fonts(in: InstalledFonts.folders, by: FileTrace.sizeAndDate) }
    }
  }

  /// The version of a file as a job saw it. If it has changed since, the result matches no file.
  func content(of path: String, stamped stamp: String) -> String {
    let version = content(of: path)
    return FileTrace.stamp(of: path) == stamp ? version : "changed"
  }

  func content(of path: String) -> String {
    let stamp = FileTrace.stamp(of: path)
    if let known = checksums.withLock({ $0[stamp] }) { return known }
    guard let checksum = try? FileReader(path: path).checksum() else { return FileTrace.existence(of: path) }
    checksums.withLock { Self.store(checksum, for: stamp, in: &$0) }
    return checksum
  }

  private func folderVersion(of dependency: Dependency, find: () -> String) -> String {
    if let known = folders.withLock({ $0[dependency] }) { return known }
    let version = find()
    folders.withLock { Self.store(version, for: dependency, in: &$0) }
    return version
  }

  private func fonts(in folders: [String], by version: (String) -> String) -> String {
    Digest(folders.flatMap(InstalledFonts.files).flatMap { [$0, version($0)] }).description
  }

  private func listing(of root: String) -> AssetListing {
    lastListing.withLock { last in
      let listing = (last?.root == root ? last?.listing : nil) ?? AssetListing(root: root)
      last = (root, listing)
      return listing
    }
  }

  private static func store<Key>(_ version: String, for key: Key, in table: inout [Key: String]) {
    if table.count >= capacity { table = [:] }
    table[key] = version
  }
}
