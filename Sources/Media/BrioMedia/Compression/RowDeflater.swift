import CDeflate

/// Makes the zlib stream of an image's rows.
///
/// A general library hashes every byte of a flat area, which is most of its time on a drawing. This passes over flat
/// areas, and knows where the pixels to the left and above are.
struct RowDeflater {
  private static let batchBytes: Int = 1 << 17

  let rowBytes: Int
  let pixelBytes: Int
  /// How many earlier places a search looks at.
  let tries: Int

  /// - Parameter write: Fills in the row of that number. It is called for each in turn.
  func compress(rowCount: Int, write: (Int, UnsafeMutablePointer<UInt8>) -> Void) -> [UInt8] {
    let batch = min(max(Self.batchBytes / rowBytes, 1), rowCount)
    var finder = MatchFinder(
      for: .init(rowBytes: rowBytes, pixelBytes: pixelBytes, tries: tries), batchBytes: batch * rowBytes)
    var blocks = DeflateBlocks(after: [0x78, 0x9C])
    var checksum: UInt32 = 1
    for first in stride(from: 0, to: rowCount, by: batch) {
      let count = min(batch, rowCount - first)
      finder.scan(byteCount: count * rowBytes, into: &blocks) { bytes in
        for index in 0..<count { write(first + index, bytes + index * rowBytes) }
        checksum = libdeflate_adler32(checksum, bytes, count * rowBytes)
      }
    }
    return blocks.finish() + .bigEndian(Int(checksum), count: 4)
  }
}
