import BrioFiles
import Glibc

/// Files that appear together or not at all. They are written in a hidden folder beside their destinations, which
/// puts them on the same file system, and are then renamed.
package struct StagedFiles: Sendable {
  package let count: Int
  private let destination: @Sendable (Int) -> String
  private let folder: String

  /// One file. If `path` is a symbolic link, the file that it points to is replaced.
  package init(path: String) throws {
    let resolved = realpath(path, nil)
    defer { free(resolved) }
    let target = resolved.map { String(cString: $0) } ?? path
    try self.init(count: 1) { _ in target }
  }

  /// Several files, whose absolute paths all lie in one folder. The caller ends with `discard`, whatever happens.
  package init(count: Int, destination: @escaping @Sendable (Int) -> String) throws {
    let first = destination(0)
    _ = try Self.permissions(ofOlderFile: first)
    let parent = String(
      decoding: first.utf8.reversed().drop { $0 != UInt8(ascii: "/") }.reversed(), as: UTF8.self)
    var template = Array((parent + Self.folderPrefix(ofProcess: getpid()) + "XXXXXX").utf8CString)
    folder = try template.withUnsafeMutableBufferPointer { template in
      guard let start = template.baseAddress, mkdtemp(start) != nil else {
        throw BrioError(writeFailure: errno)
      }
      return String(cString: start)
    }
    self.count = count
    self.destination = destination
  }

  /// How the names of a process's hidden folders start, so that another can remove them after a crash. They tell the
  /// machine too, since several may share a disk.
  package static func folderPrefix(ofProcess id: pid_t) -> String {
    var host: [CChar] = Array(repeating: 0, count: 256)
    gethostname(&host, host.count - 1)
    var digest = Digest()
    digest.add(bytes: host.map(UInt8.init(bitPattern:)))
    return ".brio-\(digest.description.suffix(8))-\(id)-"
  }

  /// Where to write a file. The name is plain, whatever the destination's may be.
  package func temporaryPath(at index: Int) -> String { "\(folder)/\(index)" }

  /// Moves every file to its destination. If one cannot be moved, the older files are all put back.
  package func commit() throws {
    for index in 0..<count {
      do {
        try moveIntoPlace(index)
      } catch {
        for earlier in 0...index where rename(backupPath(at: earlier), destination(earlier)) != 0 && earlier < index {
          unlink(destination(earlier))
        }
        throw error
      }
    }
    if let trace: FileTrace = .current { for index in 0..<count { trace.noteWriting(destination(index)) } }
  }

  /// Removes the hidden folder and whatever is still in it.
  package func discard() {
    guard let listing = opendir(folder) else { return }
    while let entry = readdir(listing) {
      let name = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
      unlinkat(dirfd(listing), name.assumingMemoryBound(to: CChar.self), 0)
    }
    closedir(listing)
    rmdir(folder)
  }

  private func backupPath(at index: Int) -> String { "\(folder)/\(index).old" }

  private func moveIntoPlace(_ index: Int) throws {
    let target = destination(index)
    if let permissions = try Self.permissions(ofOlderFile: target) {
      chmod(temporaryPath(at: index), permissions)
      // Nothing can fail after the last file, so it needs no backup and is replaced in one step.
      if index < count - 1, rename(target, backupPath(at: index)) != 0 { throw BrioError(writeFailure: errno) }
    }
    guard rename(temporaryPath(at: index), target) == 0 else { throw BrioError(writeFailure: errno) }
  }

  /// Nil if nothing is at the path. Throws if something is there that a file must not replace.
  private static func permissions(ofOlderFile path: String) throws -> mode_t? {
    var status = stat()
    guard stat(path, &status) == 0 else {
      guard errno == ENOENT else { throw BrioError(writeFailure: errno) }
      return nil
    }
    guard status.st_mode & S_IFMT == S_IFREG else {
      throw BrioError(.outputFailed, "This is a folder or a device, not a file; choose another name.", at: path)
    }
    guard FileTrace.current?.hasRead(path) != true else {
      throw BrioError(.outputFailed, "This is one of the inputs, and would be lost; choose another name.")
    }
    return status.st_mode & 0o777
  }
}
