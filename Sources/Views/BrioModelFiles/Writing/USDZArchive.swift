import CZlib

/// A zip archive as USDZ wants it: nothing is compressed, and each file starts at a multiple of 64 bytes.
enum USDZArchive {
  private static let alignment: Int = 64
  /// The extra field that Pixar's tools pad with.
  private static let paddingField: Int = 0x1986
  private static let firstOfJanuary1980: Int = 0x21

  static func pack(_ files: [(name: String, bytes: [UInt8])]) -> [UInt8] {
    var (archive, directory): ([UInt8], [UInt8]) = ([], [])
    for (name, bytes) in files {
      let checksum = Int(crc32_z(0, bytes, bytes.count))
      let facts =
        shorts(10, 0, 0, 0, firstOfJanuary1980) + words(checksum, bytes.count, bytes.count) + shorts(name.utf8.count)
      for part in [
        words(0x0201_4B50), shorts(10), facts, shorts(0, 0, 0, 0), words(0, archive.count), Array(name.utf8),
      ] {
        directory += part
      }
      let padding = -(archive.count + 34 + name.utf8.count) & (alignment - 1)
      let extra = shorts(paddingField, padding) + [UInt8](repeating: 0, count: padding)
      for part in [words(0x0403_4B50), facts, shorts(extra.count), Array(name.utf8), extra, bytes] { archive += part }
    }
    let end = [
      words(0x0605_4B50), shorts(0, 0, files.count, files.count), words(directory.count, archive.count), shorts(0),
    ]
    return archive + directory + end.joined()
  }

  private static func shorts(_ values: Int...) -> [UInt8] { values.flatMap { [UInt8].word($0, size: 2) } }
  private static func words(_ values: Int...) -> [UInt8] { values.flatMap { [UInt8].word($0) } }
}
