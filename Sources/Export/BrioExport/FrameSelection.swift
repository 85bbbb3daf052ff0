import BrioFiles
import BrioLottie

/// Which frames to draw. They count from 0, at the frame rate of the output.
///
/// A selection must start before the source ends. If it runs past the end, the source repeats.
public struct FrameSelection: Hashable, Sendable {
  package enum Kind: Hashable {
    case all
    case frame(Int)
    case time(Double)
    case range(Range<Int>)
    case duration(Double)
    case span(Range<Double>)
  }

  package let kind: Kind

  /// The whole source, or a stage's `defaultDuration`. Where only one frame fits, the first.
  public static let all: FrameSelection = .init(kind: .all)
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
    let frames = try animation.marker(named: name).frames
    let whole = 0..<Double(animation.frameCount)
    guard frames.overlaps(whole) || (0...whole.upperBound).contains(frames.lowerBound) else {
      throw BrioError(.badInput, "The marker \"\(name.excerpt)\" lies outside the animation.")
    }
    let inside = frames.clamped(to: whole)
    let start = min(inside.lowerBound, whole.upperBound - 1)
    return FrameSelection(kind: .span(start / animation.frameRate..<inside.upperBound / animation.frameRate))
  }
}
