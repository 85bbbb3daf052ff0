import CZlib

extension FileReader {
  /// Stands for the file's bytes: their number, CRC-32 and Adler-32. It is no defence against a forger.
  package func checksum() throws -> String {
    var (crc, adler) = (crc32(0, nil, 0), adler32(0, nil, 0))
    try forEachChunk(in: 0..<size) { bytes in
      (crc, adler) = (crc32(crc, bytes, uInt(bytes.count)), adler32(adler, bytes, uInt(bytes.count)))
    }
    return "\(size) \(String(crc << 32 | adler, radix: 16))"
  }
}
