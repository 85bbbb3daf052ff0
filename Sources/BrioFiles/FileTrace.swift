import Glibc
import Synchronization

/// The files that some work has read and written, each as it was at that moment.
package final class FileTrace: Sendable {
  /// Told of every file that the task, or one that it starts, reads or writes.
  @TaskLocal package static var current: FileTrace?

  private let files: Mutex<(read: [String: String], written: [String: String])> = Mutex(([:], [:]))

  package init() {}

  /// Changes when a file is changed, replaced, made or removed. It is the same on all machines that share a disk.
  package static func version(of path: String) -> String {
    var status: stat = stat()
    guard stat(path, &status) == 0 else { return "none" }
    return "\(status.st_size) \(status.st_mtim.tv_sec) \(status.st_mtim.tv_nsec)"
  }

  /// Versions by path, with those of files that were looked for in vain.
  package var inputs: [String: String] { files.withLock { $0.read } }
  package var outputs: [String: String] { files.withLock { $0.written } }

  package func noteReading(_ path: String) { noteReading([path: Self.version(of: path)]) }

  package func noteReading(_ versions: [String: String]) {
    files.withLock { $0.read.merge(versions) { first, _ in first } }
  }

  package func noteWriting(_ path: String) {
    let version: String = Self.version(of: path)
    files.withLock { $0.written[path] = version }
  }

  /// Whether the file has been read, under this name or any other.
  package func hasRead(_ path: String) -> Bool {
    var (file, other): (stat, stat) = (stat(), stat())
    guard stat(path, &file) == 0 else { return false }
    return inputs.keys.contains { stat($0, &other) == 0 && (other.st_dev, other.st_ino) == (file.st_dev, file.st_ino) }
  }
}
