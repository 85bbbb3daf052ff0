import BrioText
import Foundation

extension FolderListing {
  /// The paths of a folder's files of some kinds, by their names and their paths there, with and without the extension.
  /// Links are left out, so nothing outside the folder can be reached. Of two files with one name, the shallower wins.
  static func filesByName(in root: String?, extensions: Set<String>) -> [String: String] {
    guard let root else { return [:] }
    var found: [String: String] = [:]
    for path in files(in: root, followsFileLinks: false) ?? [] {
      let file: URL = URL(filePath: root + "/" + path)
      guard extensions.contains(file.pathExtension.lowercased()) else { continue }
      for whole in [file.lastPathComponent, path] {
        for name in [whole, String(whole.dropLast(file.pathExtension.count + 1))] where found[name] == nil {
          found[name] = file.path
        }
      }
    }
    return found
  }
}
