import Brio

/// How to play a `Renderable` in a window. What is nil is chosen by the source or by the display.
public struct PlayOptions: Hashable, Sendable {
  /// The size in points with which the window opens.
  public var size: CGSize?
  /// Pixels per point. The default is the screen's, or less if the window would not fit on the screen.
  public var scale: Double?
  /// Frames a second, from 1 to 500. The default is the display's rate.
  public var frameRate: Double?
  /// The seconds after which to start again. It gives a scene, which has no length of its own, a scrubber.
  public var duration: Double?
  /// Laid under each frame, and over white.
  public var background: RGBA?
  /// The threads that draw. The default is one for each core.
  public var threads: Int?
  /// Where to write a scene's input, as a script. Text for a `SecureField` is replaced by stars.
  public var recording: URL?
  /// Whether that file holds a take which a crash cut short, to be played to the scene and carried on.
  package var resumesRecording: Bool = false
  /// The UDP port of 127.0.0.1 on which to take tilt from OpenTrack. Without it, no port is opened.
  public var headTrackerPort: Int?
  /// Whether the window has the scrubber and the keys that pause, step, restart and save a screenshot.
  public var hasControls: Bool
  /// The work and the memory that a frame may take. In place of one that needs more, the window shows an error.
  public var limits: Limits = .init()

  /// Options that differ from the defaults in the values given.
  public init(
    size: CGSize? = nil, scale: Double? = nil, frameRate: Double? = nil, duration: Double? = nil,
    background: RGBA? = nil, threads: Int? = nil, recording: URL? = nil, headTrackerPort: Int? = nil,
    hasControls: Bool = true
  ) {
    (self.size, self.scale, self.frameRate, self.duration) = (size, scale, frameRate, duration)
    (self.background, self.threads, self.recording) = (background, threads, recording)
    (self.headTrackerPort, self.hasControls) = (headTrackerPort, hasControls)
  }
}

extension PlayOptions {
  /// At the top, each frame still has a whole millisecond of its own for input to happen at.
  static let frameRates: ClosedRange<Double> = 1...500

  func check(for source: FrameSource) throws {
    _ = try Viewport(for: source, options: RenderOptions(size: size, scale: scale ?? 1, threads: threads))
    try require((0.01...100).contains(scale ?? 1), "A window's scale must be from 0.01 to 100.")
    try require(Self.frameRates.contains(frameRate ?? 1), "A window's frame rate must be from 1 to 500.")
    try require(
      duration.map { $0 > 0 && $0 <= 1_000_000 } ?? true, "The duration must be above 0 and at most 1,000,000 seconds.")
    try require((1...65535).contains(headTrackerPort ?? 1), "The head tracker's port must be from 1 to 65535.")
    try require(recording == nil || source.stage != nil, "Only a scene takes input, so there is nothing to record.")
  }
}
