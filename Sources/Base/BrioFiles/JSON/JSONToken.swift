/// One entry of a parsed document's tape. A container is followed by its content, and a key by its value.
@usableFromInline
struct JSONToken {
  @usableFromInline
  enum Kind: UInt8 {
    case null, boolean, number, string, key, array, object
  }

  /// A number's bits, a boolean, a key's `shortName`, a string's place in the text, or a container's `keyBits` and `count`.
  @usableFromInline var payload: UInt64
  /// How many tokens the value takes up, so that it can be stepped over. For a key, its place in the text.
  @usableFromInline var extent: UInt32 = 1
  @usableFromInline var kind: Kind
  /// For an object: whether a search may stop at the first key that matches.
  var hasUniqueKeys: Bool = true

  /// Of a container's elements or members.
  @inlinable var count: Int { Int(UInt32(truncatingIfNeeded: payload)) }
  /// For an object: has the `bit` of each key set, so that most searches for a missing one need not begin.
  @inlinable var keyBits: UInt32 { UInt32(truncatingIfNeeded: payload >> 32) }

  @inlinable
  static func bit(ofKey name: UInt64) -> UInt32 {
    1 &<< UInt32(truncatingIfNeeded: (name &* 0x9E37_79B9_7F4A_7C15) >> 59)
  }

  /// Completes a container.
  mutating func close(count: Int, keyBits: UInt32, extent: Int) {
    payload = UInt64(keyBits) << 32 | UInt64(truncatingIfNeeded: count)
    self.extent = UInt32(truncatingIfNeeded: extent)
  }
}
