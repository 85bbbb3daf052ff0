import BrioFiles
import CSupport
import Glibc

/// A new file, written without buffering.
package final class OutputFile {
  private var descriptor: Int32
  private(set) var size: Int = 0

  init(path: String) throws {
    descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw BrioError(writeFailure: errno) }
  }

  /// Goes on with one that another program has written.
  init(appendingTo path: String) throws {
    descriptor = open(path, O_WRONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw BrioError(writeFailure: errno) }
    size = lseek(descriptor, 0, SEEK_END)
  }

  deinit {
    if descriptor >= 0 { Glibc.close(descriptor) }
  }

  package static func create(path: String, contents: [UInt8]) throws {
    let file = try OutputFile(path: path)
    try file.append(contents)
    try file.close()
  }

  func append(_ bytes: [UInt8]) throws {
    let error = brio_write_all(descriptor, bytes, bytes.count)
    guard error == 0 else { throw BrioError(writeFailure: error) }
    size += bytes.count
  }

  /// Replaces bytes that were appended earlier, or writes past the end and leaves zeros between.
  func overwrite(at offset: Int, with bytes: [UInt8]) throws {
    guard lseek(descriptor, offset, SEEK_SET) == offset else { throw BrioError(writeFailure: errno) }
    defer { lseek(descriptor, 0, SEEK_END) }
    let error = brio_write_all(descriptor, bytes, bytes.count)
    guard error == 0 else { throw BrioError(writeFailure: error) }
    size = max(size, offset + bytes.count)
  }

  /// Adds zeros, which take no room on most disks.
  func extend(to length: Int) throws {
    if length > size { try overwrite(at: length - 1, with: [0]) }
  }

  /// A network file system may report a full disk only now.
  func close() throws {
    defer { descriptor = -1 }
    guard Glibc.close(descriptor) == 0 else { throw BrioError(writeFailure: errno) }
  }
}

extension BrioError {
  /// The error for an `errno` value, with its cure.
  init(writeFailure code: Int32) {
    let message =
      switch code {
      case ENOSPC, EDQUOT: "The disk is full; free some space or write somewhere else."
      case EFBIG: "The file is larger than this system allows; raise the file size limit or write less."
      case ENOENT, ENOTDIR: "Its folder does not exist; create the folder first."
      case EACCES, EPERM, EROFS: "There is no permission to write in its folder; write somewhere else."
      case ENAMETOOLONG: "The name is too long; choose a shorter one."
      default: "Cannot write the file (\(String(cString: strerror(code))))."
      }
    self.init(.outputFailed, message)
  }
}
