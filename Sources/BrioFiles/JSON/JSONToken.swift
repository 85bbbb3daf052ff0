/// One entry of a parsed document's tape. A container is followed by its content, and a key by its value.
struct JSONToken {
  enum Kind: UInt8 {
    case null, boolean, number, string, key, array, object
  }

  /// A number's bits, a boolean, a container's count, a key's `shortName`, or a string's place in the text.
  var payload: UInt64
  /// How many tokens the value takes up, so that it can be stepped over. For a key, its place in the text.
  var extent: UInt32
  var kind: Kind

  /// Stands for every name that does not fit in a payload. No name packs to it, as 0xFF is not UTF-8.
  static var longName: UInt64 { .max }

  /// A name of up to eight bytes as one integer, which makes looking up a key a run of integer comparisons.
  @inline(__always)
  static func shortName(_ bytes: UnsafeBufferPointer<UInt8>) -> UInt64 {
    guard bytes.count <= 8 else { return longName }
    var packed: UInt64 = 0
    for byte in bytes { packed = packed &<< 8 | UInt64(byte) }
    return packed
  }
}
