/// The 128-bit FNV-1a hash, which names content. It is no defence against a forger.
package struct Digest: CustomStringConvertible {
  package private(set) var value: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D

  package init(_ texts: [String] = []) {
    for text in texts { add(text) }
  }

  package var description: String { String(value, radix: 16) }

  package mutating func add(_ text: String) {
    // No UTF-8 text has the byte that ends each one.
    add(bytes: Array(text.utf8) + [0xFF])
  }

  package mutating func add(bytes: [UInt8]) {
    for byte in bytes { value = (value ^ UInt128(byte)) &* (1 << 88 + 0x13B) }
  }
}
