import Glibc

/// Finds files by walking a folder.
package enum FolderListing {
  private static let mostEntries: Int = 50_000

  /// The regular files in and below a folder, as relative paths, shallowest first and then by name. Hidden entries are
  /// skipped, links to folders are not followed, and the walk ends early in a huge tree. Nil if it cannot be read.
  package static func files(in root: String, followsFileLinks: Bool) -> [String]? {
    var folders = [""]
    var files: [String] = []
    var next = 0
    while next < folders.count, files.count + folders.count < mostEntries {
      let folder = folders[next]
      next += 1
      guard let names = names(in: root + "/" + folder) else {
        if folder.isEmpty { return nil }
        continue
      }
      for name in names where !name.hasPrefix(".") {
        let path = root + "/" + folder + name
        var status = stat()
        guard lstat(path, &status) == 0 else { continue }
        if status.st_mode & S_IFMT == S_IFDIR { folders.append(folder + name + "/") }
        if status.st_mode & S_IFMT == S_IFLNK, followsFileLinks, stat(path, &status) != 0 { continue }
        if status.st_mode & S_IFMT == S_IFREG { files.append(folder + name) }
      }
    }
    return files
  }

  private static func names(in path: String) -> [String]? {
    guard let folder = opendir(path) else { return nil }
    defer { closedir(folder) }
    var names: [String] = []
    while let entry = readdir(folder) {
      let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
      names.append(String(cString: start.assumingMemoryBound(to: CChar.self)))
    }
    return names.sorted()
  }
}
