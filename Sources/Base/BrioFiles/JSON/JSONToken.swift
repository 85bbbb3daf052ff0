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
  /// For an object: whether a search may stop at the first key that matches.
  var hasUniqueKeys: Bool = false
  /// For an object: has the `bit` of each key set, so that most searches for a missing one need not begin.
  var keyBits: UInt16 = .max

  @inline(__always)
  static func bit(ofKey name: UInt64) -> UInt16 {
    1 &<< UInt16(truncatingIfNeeded: (name &* 0x9E37_79B9_7F4A_7C15) >> 60)
  }
}
