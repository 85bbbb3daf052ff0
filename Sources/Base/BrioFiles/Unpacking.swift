/// Gathers a decompressor's output. The size that a file states for itself is never trusted.
enum Unpacking {
  static func collect(
    name: String, allowance: Int, limits: Limits,
    _ fill: (UnsafeMutableBufferPointer<UInt8>) throws -> (count: Int, isLast: Bool)
  ) throws -> [UInt8] {
    let chunk: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: 1 << 16)
    defer { chunk.deallocate() }
    var output: [UInt8] = []
    while true {
      let (count, isLast) = try fill(chunk)
      guard output.count + count <= allowance else {
        throw BrioError(
          .limitExceeded,
          "The file unpacks to more than \(limits.decompressedBytes) bytes (Limits.decompressedBytes).", at: name)
      }
      output.append(contentsOf: UnsafeBufferPointer(rebasing: chunk[..<count]))
      if isLast { return output }
    }
  }
}
