import Glibc

/// Reads whole files within `Limits.fileBytes`.
package enum InputFile {
  /// Only regular files are read, because a pipe or a device may never end.
  package static func read(path: String, upTo most: Int = .max, limits: Limits) throws -> [UInt8] {
    let (descriptor, whole): (Int32, Int) = try openRegularFile(path)
    defer { close(descriptor) }
    try checkSize(whole, name: path, limits: limits)
    let size: Int = min(whole, most)
    return try [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
      while count < size, let start: UnsafeMutablePointer<UInt8> = buffer.baseAddress {
        let received: Int = Glibc.read(descriptor, start + count, size - count)
        if received == 0 { break }
        if received > 0 { count += received } else if errno != EINTR { throw systemError(at: path) }
      }
    }
  }

  /// For a file that another program will read.
  package static func checkReadable(path: String) throws { close(try openRegularFile(path).descriptor) }

  private static func openRegularFile(_ path: String) throws -> (descriptor: Int32, size: Int) {
    let descriptor: Int32 = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { throw systemError(at: path) }
    var status: stat = stat()
    let failure: BrioError? = fstat(descriptor, &status) == 0 ? nil : systemError(at: path)
    if failure == nil, status.st_mode & S_IFMT == S_IFREG { return (descriptor, Int(status.st_size)) }
    close(descriptor)
    let kind: String = status.st_mode & S_IFMT == S_IFDIR ? "a folder" : "a pipe or a device"
    throw failure ?? BrioError(.badInput, "This is \(kind), not a file.", at: path)
  }

  package static func checkSize(_ size: Int, name: String, limits: Limits) throws {
    guard size > limits.fileBytes else { return }
    throw BrioError(
      .limitExceeded, "The file has \(size) bytes; the most allowed is \(limits.fileBytes) (Limits.fileBytes).",
      at: name)
  }

  static func systemError(at path: String) -> BrioError {
    BrioError(.badInput, "The file cannot be read: \(String(cString: strerror(errno))).", at: path)
  }
}
