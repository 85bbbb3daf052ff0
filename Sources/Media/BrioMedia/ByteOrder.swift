extension [UInt8] {
  /// The low `count` bytes of a number, least significant first, as GIF and WebP store them.
  static func littleEndian(_ value: Int, count: Int) -> [UInt8] {
    (0..<count).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
  }

  /// The low `count` bytes of a number, most significant first, as PNG stores them.
  static func bigEndian(_ value: Int, count: Int) -> [UInt8] { littleEndian(value, count: count).reversed() }
}

extension Int {
  init(bigEndianBytes bytes: some Sequence<UInt8>) { self = bytes.reduce(0) { $0 << 8 | Int($1) } }
}
