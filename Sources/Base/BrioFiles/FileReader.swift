import Glibc

/// Reads a file piece by piece. Only regular files are opened, because a pipe or a device may never end.
package final class FileReader {
  package let size: Int
  private let path: String
  private let descriptor: Int32

  package init(path: String) throws {
    FileTrace.current?.noteReading(path)
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { throw InputFile.systemError(at: path) }
    var status = stat()
    let failure = fstat(descriptor, &status) == 0 ? nil : InputFile.systemError(at: path)
    guard failure == nil, status.st_mode & S_IFMT == S_IFREG else {
      close(descriptor)
      let kind = status.st_mode & S_IFMT == S_IFDIR ? "a folder" : "a pipe or a device"
      throw failure ?? BrioError(.badInput, "This is \(kind), not a file.", at: path)
    }
    (self.path, self.descriptor, size) = (path, descriptor, Int(status.st_size))
  }

  deinit { close(descriptor) }

  /// Fewer if the file ends sooner.
  package func bytes(in range: Range<Int>) throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: range.count) { buffer, count in
      while count < range.count, let start = buffer.baseAddress {
        let received = pread(descriptor, start + count, range.count - count, range.lowerBound + count)
        if received == 0 { break }
        if received > 0 { count += received } else if errno != EINTR { throw InputFile.systemError(at: path) }
      }
    }
  }

  /// Stops if the task is cancelled.
  package func forEachChunk(in range: Range<Int>, _ body: ([UInt8]) throws -> Void) throws {
    for start in stride(from: range.lowerBound, to: range.upperBound, by: 1 << 20) {
      try Task.checkCancellation()
      try body(bytes(in: start..<min(start + 1 << 20, range.upperBound)))
    }
  }
}
