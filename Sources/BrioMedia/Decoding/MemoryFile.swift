import BrioFiles
import CSupport
import Glibc

/// Bytes that another program can open and seek in, and that leave nothing behind.
package final class MemoryFile: Sendable {
  private let descriptor: Int32

  package init(_ bytes: UnsafeRawBufferPointer) throws {
    descriptor = brio_memory_file()
    let error: Int32 = descriptor < 0 ? errno : brio_write_all(descriptor, bytes.baseAddress, bytes.count)
    guard error == 0 else { throw BrioError(writeFailure: error) }
  }

  deinit { close(descriptor) }

  package var path: String { "/proc/\(getpid())/fd/\(descriptor)" }
}
