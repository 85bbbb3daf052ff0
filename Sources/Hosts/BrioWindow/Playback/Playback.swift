import Brio

/// One source as it plays. Its frames lie on a fixed grid of time, and it knows nothing of real time.
@MainActor
protocol Playback: AnyObject {
  /// The frames a second of its grid.
  var frameRate: Double { get }
  /// The frames a second by which the viewer steps and counts.
  var stepRate: Double { get }
  /// That of the last frame.
  var time: Double { get }
  /// The last frame, in pixels.
  var picture: Picture { get }
  var background: RGBA { get }
  /// The earliest time at which a frame may differ from the last. Nil if none will without input.
  var nextChange: Double? { get }
  var diagnostics: [Diagnostic] { get async }

  /// Goes on to a later frame. If there are frames between that must run, it may stop short once `shouldStop` says so.
  func advance(to time: Double, shouldStop: () -> Bool) async throws
  /// Goes to any frame, with no sound and no rumble on the way.
  func seek(to time: Double) async throws
  /// Goes to the first frame, as if the viewer had done nothing yet.
  func restart() async throws
  func fit(_ viewport: Viewport) async throws
}

extension Playback {
  /// The present frame, and what is left to lay under it.
  func picture(over background: RGBA, size: PixelSize) -> (picture: Picture, background: RGBA) {
    guard self is StagePlayback else { return (picture, background) }
    return picture.blending(with: background, width: size.width, height: size.height)
  }
}
