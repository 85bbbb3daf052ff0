import CZlib

/// The gzip format of RFC 1952.
package enum Gzip {
  package static func matches(_ bytes: some Sequence<UInt8>) -> Bool { bytes.starts(with: [0x1F, 0x8B]) }

  /// Data that ends early is an error, unless `mayBeCutShort`: then the result is as much as it holds.
  package static func decompress(_ bytes: [UInt8], name: String, limits: Limits, mayBeCutShort: Bool = false) throws
    -> [UInt8]
  {
    let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)
    stream.initialize(to: z_stream())
    defer { stream.deallocate() }
    let gzipWindow = 16 + MAX_WBITS
    guard inflateInit2_(stream, gzipWindow, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
      throw BrioError(.badInput, "zlib could not be started.", at: name)
    }
    defer { inflateEnd(stream) }
    return try bytes.withUnsafeBufferPointer { input in
      stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
      stream.pointee.avail_in = UInt32(clamping: input.count)
      return try Unpacking.collect(name: name, allowance: limits.decompressedBytes, limits: limits) { chunk in
        stream.pointee.next_out = chunk.baseAddress
        stream.pointee.avail_out = UInt32(chunk.count)
        var status = inflate(stream, Z_NO_FLUSH)
        // A gzip file may be several members in a row.
        if status == Z_STREAM_END, matches(input.suffix(Int(stream.pointee.avail_in))) { status = inflateReset(stream) }
        if status == Z_BUF_ERROR, mayBeCutShort { status = Z_STREAM_END }
        guard status == Z_OK || status == Z_STREAM_END else {
          throw BrioError(.badInput, "The gzip data is \(status == Z_BUF_ERROR ? "truncated" : "damaged").", at: name)
        }
        return (chunk.count - Int(stream.pointee.avail_out), status == Z_STREAM_END)
      }
    }
  }
}
