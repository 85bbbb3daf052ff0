import Foundation

/// How to draw and encode a `Renderable`. What is nil is chosen by the source or by the format.
public struct RenderOptions: Hashable, Sendable {
  /// The size in points.
  public var size: CGSize?
  /// Pixels per point.
  public var scale: Double
  /// Frames a second, from 0.01 to 1000. The default is the source's own rate, or else 60.
  public var frameRate: Double?
  /// The frames to draw.
  public var frames: FrameSelection
  /// Takes only a share of those frames, for a numbered sequence or a video.
  public var shard: Shard?
  /// Laid under each finished frame. Formats without alpha also have white under this.
  public var background: RGBA?
  /// From 0 to 100, for all formats but PNG and APNG, which are lossless.
  public var quality: Int?
  /// How often a GIF, APNG or WebP animation plays. The default, like 0, is for ever.
  public var loops: Int?
  /// A file whose sound is mixed into a video. It starts at time 0, whichever frames are drawn, and plays once.
  public var audio: URL?
  /// The threads that draw, which change no pixel. The default is one for each core.
  public var threads: Int?
  /// Whether to fail, and write nothing, if the source has any diagnostics.
  public var isStrict: Bool
  /// Its `pixels` and `overdraw` bound each frame. The others count when a file is read.
  public var limits: Limits

  /// Options that differ from the defaults in the values given.
  public init(
    size: CGSize? = nil, scale: Double = 1, frameRate: Double? = nil, frames: FrameSelection = .all,
    shard: Shard? = nil, background: RGBA? = nil, quality: Int? = nil, loops: Int? = nil, audio: URL? = nil,
    threads: Int? = nil,
    isStrict: Bool = false, limits: Limits = Limits()
  ) {
    self.size = size
    self.scale = scale
    self.frameRate = frameRate
    self.frames = frames
    self.shard = shard
    self.background = background
    self.quality = quality
    self.loops = loops
    self.audio = audio
    self.threads = threads
    self.isStrict = isStrict
    self.limits = limits
  }
}

/// Which frames to draw. They count from 0, at the frame rate of the output.
///
/// A selection must start before the source ends. If it runs past the end, the source repeats.
public struct FrameSelection: Hashable, Sendable {
  enum Kind: Hashable {
    case all
    case frame(Int)
    case time(Double)
    case range(Range<Int>)
    case duration(Double)
    case span(Range<Double>)
  }

  let kind: Kind

  /// The whole source, or a stage's `defaultDuration`. Where only one frame fits, the first.
  public static let all: FrameSelection = FrameSelection(kind: .all)
  /// One frame.
  public static func frame(_ number: Int) -> FrameSelection { FrameSelection(kind: .frame(number)) }
  /// The picture at a time in seconds, which may lie between two frames.
  public static func time(_ seconds: Double) -> FrameSelection { FrameSelection(kind: .time(seconds)) }
  /// A run of frames.
  public static func range(_ numbers: Range<Int>) -> FrameSelection { FrameSelection(kind: .range(numbers)) }
  /// The frames that start within so many seconds of the beginning.
  public static func duration(_ seconds: Double) -> FrameSelection { FrameSelection(kind: .duration(seconds)) }

  /// The frames of one of an animation's markers, as far as they lie within it. A marker with no duration has one.
  /// - Throws: `BrioError` if there is no such marker.
  public static func marker(_ name: String, of animation: LottieAnimation) throws -> FrameSelection {
    let frames: Range<Double> = try animation.marker(named: name).frames
    let whole: Range<Double> = 0..<Double(animation.frameCount)
    guard frames.overlaps(whole) || (0...whole.upperBound).contains(frames.lowerBound) else {
      throw BrioError(.badInput, "The marker \"\(name.excerpt)\" lies outside the animation.")
    }
    let inside: Range<Double> = frames.clamped(to: whole)
    let start: Double = min(inside.lowerBound, whole.upperBound - 1)
    return FrameSelection(kind: .span(start / animation.frameRate..<inside.upperBound / animation.frameRate))
  }
}
