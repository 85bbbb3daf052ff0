/// One of several shares of a rendering, for one machine or process to make.
///
/// The files of a numbered sequence are those that the whole rendering would write. A share of a video is a part for
/// ``VideoParts/join(_:to:)``.
public struct Shard: Hashable, Sendable {
  /// Counted from 0.
  public let index: Int
  /// How many shares make up the whole rendering.
  public let count: Int
  /// Names the content. Parts are joined only if it is the same in all, as their size, rate and frames must be.
  public var label: String

  /// - Throws: `BrioError`, unless `index` is from 0 to `count - 1`, and `count` is at most a million.
  public init(_ index: Int, of count: Int, label: String = "") throws {
    try require((1...1_000_000).contains(count), "The number of shards must be from 1 to 1000000.")
    try require((0..<count).contains(index), "Shards count from 0, so \(count) of them are 0 to \(count - 1).")
    (self.index, self.count, self.label) = (index, count, label)
  }

  /// The shares follow each other, and their lengths differ by at most one.
  package func share(of frames: Range<Int>) throws -> Range<Int> {
    try require(frames.count >= count, "There are more shards than frames; use at most \(frames.count).")
    return frames.lowerBound + frames.count * index / count..<frames.lowerBound + frames.count * (index + 1) / count
  }
}
