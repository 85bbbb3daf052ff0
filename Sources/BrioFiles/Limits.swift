/// Bounds on what a file may ask for. The defaults lie well above real files.
public struct Limits: Hashable, Sendable {
  /// The size of one file as stored.
  public var fileBytes: Int = 128 << 20
  /// The pixels in one image or frame.
  public var pixels: Int = 128_000_000

  public init() {}
}
