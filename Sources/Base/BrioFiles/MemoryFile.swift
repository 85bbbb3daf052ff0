import CSupport
import Glibc

/// Bytes under a path, for a program or a library call that reads only files. Nothing is written to disk.
package final class MemoryFile: Sendable {
  private let descriptor: Int32

  package init(_ bytes: UnsafeRawBufferPointer) throws {
    descriptor = brio_memory_file()
    let error = descriptor < 0 ? errno : brio_write_all(descriptor, bytes.baseAddress, bytes.count)
    guard error == 0 else {
      throw BrioError(.outputFailed, "A file cannot be held in memory: \(String(cString: strerror(error))).")
    }
  }

  deinit { close(descriptor) }

  package var size: Int { lseek(descriptor, 0, SEEK_END) }
  package var path: String { "/proc/\(getpid())/fd/\(descriptor)" }
}
