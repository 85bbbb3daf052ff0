import BrioMedia
import BrioPicture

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
