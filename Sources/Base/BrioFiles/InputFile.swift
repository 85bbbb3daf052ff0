import Glibc

/// Reads whole files within `Limits.fileBytes`.
package enum InputFile {
  package static func read(path: String, upTo most: Int = .max, limits: Limits) throws -> [UInt8] {
    let file = try FileReader(path: path)
    try checkSize(file.size, name: path, limits: limits)
    return try file.bytes(in: 0..<min(file.size, most))
  }

  /// For a file that another program will read.
  package static func checkReadable(path: String) throws { _ = try FileReader(path: path) }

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
