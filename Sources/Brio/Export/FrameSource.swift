import Foundation

/// How a `Renderable` makes its pictures, and its own choices for the options that are left open.
public struct FrameSource: Sendable {
  /// In points.
  package let size: CGSize
  /// Nil if it has no rate of its own.
  package let frameRate: Double?
  /// In seconds, or nil if it has no end.
  package let duration: Double?
  /// The seconds that stand for the whole of a source with no end.
  package let defaultDuration: Double
  package let background: RGBA
  package let makePlayhead: @Sendable (Viewport) -> any Playhead
  /// The scene behind the pictures, for a window to run live.
  package var stage: Stage?
  /// Whether every picture is the same, so that one frame is the whole of it.
  package var isStill: Bool = false
  /// The points of a PDF page for each unit of its size.
  package var paperScale: Double = 1
  /// Whether its playheads take times in any order.
  package var isSeekable: Bool = false

  package init(
    size: CGSize, frameRate: Double? = nil, duration: Double? = nil, defaultDuration: Double = 5,
    background: RGBA = .clear, makePlayhead: @escaping @Sendable (Viewport) -> any Playhead
  ) {
    self.size = size
    self.frameRate = frameRate
    self.duration = duration
    self.defaultDuration = defaultDuration
    self.background = background
    self.makePlayhead = makePlayhead
  }
}

/// The area that a source fills, by fitting itself into it or by laying itself out.
package struct Viewport: Hashable, Sendable {
  /// In points.
  package let size: CGSize
  package let scale: Double
  package let pixelWidth: Int
  package let pixelHeight: Int
  /// That of the frames which lead up to any that is asked for.
  package var frameRate: Double = 60

  package init(size: CGSize, scale: Double, pixelWidth: Int, pixelHeight: Int) {
    (self.size, self.scale, self.pixelWidth, self.pixelHeight) = (size, scale, pixelWidth, pixelHeight)
  }
}

/// One run through a source.
package protocol Playhead {
  /// The picture in pixels, at a time in seconds that is later than the one before.
  ///
  /// The call starts on the thread that rasterises. A source that lives on an actor hops there and back; any other
  /// answers in place, at no cost.
  nonisolated(nonsending) func picture(at time: Double) async throws -> Picture
  /// The default background for the last picture, if it is no longer the source's.
  var background: RGBA? { get }
  /// Holds every sound that starts before the time of the last picture. Nil if the source never has any.
  var soundtrack: Soundtrack? { get }
  /// Itself, if it makes pictures on an actor, and so can make the next while the last is being drawn.
  var runningAhead: (any Playhead & Sendable)? { get }
  /// Goes on past the last picture, without making another, so that the sounds up to a time are known.
  nonisolated(nonsending) func gatherSounds(until time: Double) async throws
}

extension Playhead {
  package var background: RGBA? { nil }
  package var soundtrack: Soundtrack? { nil }
  package var runningAhead: (any Playhead & Sendable)? { nil }
  package nonisolated(nonsending) func gatherSounds(until time: Double) async throws {}
}
