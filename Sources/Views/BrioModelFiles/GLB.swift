import BrioFiles

/// glTF's binary container: a header, a chunk of JSON, and a chunk of bytes.
enum GLB {
  static let magic: [UInt8] = Array("glTF".utf8)
  private static let jsonType: [UInt8] = Array("JSON".utf8)
  private static let binaryType: [UInt8] = Array("BIN\0".utf8)

  static func split(_ bytes: [UInt8], name: String) throws -> (json: [UInt8], binary: [UInt8]) {
    var reader = WordReader(
      bytes[4...], failure: BrioError(.badInput, "The GLB file is cut short or damaged; export it again.", at: name))
    let version = try reader.word()
    guard version == 2 else {
      throw BrioError(.badInput, "The file is GLB version \(version); export it as glTF 2.0.", at: name)
    }
    let total = try reader.word()
    guard total >= 12, total <= bytes.count else { throw reader.failure }
    reader = WordReader(bytes[12..<total], failure: reader.failure)
    var chunks: [(type: [UInt8], body: [UInt8])] = []
    while !reader.isAtEnd, chunks.count < 2 {
      let length = try reader.word()
      chunks.append((Array(try reader.bytes(4)), Array(try reader.bytes(length))))
    }
    guard chunks.first?.type == jsonType else { throw reader.failure }
    return (chunks[0].body, chunks.first { $0.type == binaryType }?.body ?? [])
  }

  static func join(json: [UInt8], binary: [UInt8]) -> [UInt8] {
    func chunk(_ type: [UInt8], _ body: [UInt8], padding: UInt8) -> [UInt8] {
      let extra = -body.count & 3
      return .word(body.count + extra) + type + body + [UInt8](repeating: padding, count: extra)
    }
    let chunks =
      chunk(jsonType, json, padding: 32) + (binary.isEmpty ? [] : chunk(binaryType, binary, padding: 0))
    return magic + [UInt8].word(2) + [UInt8].word(12 + chunks.count) + chunks
  }
}
