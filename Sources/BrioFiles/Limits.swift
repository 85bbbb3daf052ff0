/// Bounds on what a file may ask for. The defaults lie well above real files.
public struct Limits: Hashable, Sendable {
  /// The size of one file as stored.
  public var fileBytes: Int = 128 << 20
  /// The size of what one compressed file or archive unpacks to.
  public var decompressedBytes: Int = 256 << 20
  /// The keys and values in one parsed document.
  public var documentValues: Int = 16_000_000
  /// How deep a file's parts may lie inside one another. Raising this calls for a larger stack than 512 KB.
  public var nesting: Int = 128
  /// The work in one frame once all repeats and references are expanded, counted in path vertices.
  public var expandedWork: Int = 10_000_000
  /// The length of an animation, in frames.
  public var animationFrames: Int = 2_000_000
  /// The pixels in one image or frame.
  public var pixels: Int = 128_000_000

  public init() {}
}
