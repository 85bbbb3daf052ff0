import Brio

/// Runs a view for a test, with no window, on a clock that moves only when the test says so.
///
/// ```swift
/// let stage = try await TestStage { Counter() }
/// try await stage.tap("Add")
/// try await stage.settle()
/// #expect(stage.texts == ["1", "Add"])
/// try stage.expectSnapshot("one")
/// ```
///
/// Whatever goes wrong is thrown, so it works with any test framework.
@MainActor
public final class TestStage {
  /// An expectation that is not met, or a request that cannot be carried out.
  public struct Failure: Error, CustomStringConvertible, LocalizedError {
    public let description: String
    public var errorDescription: String? { description }

    init(_ description: String) { self.description = description }
  }

  /// Keeps a slip in a test from running for ever.
  private static let longestWait: Double = 86_400
  /// Times this close are one instant.
  static let instant: Double = 1e-9

  /// Pixels per point, in bitmaps and snapshots.
  public let scale: Double
  /// Where snapshots are kept, and how they are compared.
  public var snapshots: SnapshotOptions = .init()

  let live: LiveStage
  let player = SoundPlayer(keepsHistory: true)
  let renderer = makeRenderer()
  /// Where the finger or the mouse was last sent.
  var pointer: CGPoint = .zero
  private let frameRate: Double
  private var drawn: (picture: Picture, revision: Int) = (Picture(), 0)

  /// Shows the view's first frame, centred in a stage of a size in points.
  public init(
    size: CGSize = CGSize(width: 390, height: 844), scale: Double = 1, frameRate: Double = 60,
    settings: StageSettings = StageSettings(), @ViewBuilder content: @MainActor () -> some View
  ) async throws {
    try Self.check(size, scale: scale)
    try Self.check("The frame rate", frameRate, in: FrameRate.range)
    (self.scale, self.frameRate) = (scale, frameRate)
    player.soundtrack.skip(to: .max)
    live = LiveStage(
      proposal: ProposedViewSize(size), scale: scale, settings: settings, sounds: player, content: content)
    try await advance(to: 0)
  }

  /// In seconds from the start.
  public var time: Double { live.clock.now }
  /// In points.
  public var size: CGSize { live.stageSize }
  /// What could not be drawn or played as it was meant.
  public var diagnostics: [Diagnostic] { live.diagnostics }

  /// Runs every frame, timer and task of so many seconds.
  public func advance(by seconds: Double) async throws {
    try Self.check("The time to advance by", seconds, in: 0...Self.longestWait)
    try await advance(to: time + seconds)
  }

  /// Runs every frame, timer and task up to a time, which cannot lie in the past.
  public func advance(to end: Double) async throws {
    try Self.check("The time to advance to", end, in: time - Self.instant...time + Self.longestWait)
    let picture = try await live.frame(at: end, afterFramesAt: frameRate)
    drawn = (picture, live.revision)
  }

  /// Runs frame after frame until a condition holds, and throws if it still does not after `timeout` seconds.
  public func advance(timeout: Double = 10, until condition: () throws -> Bool) async throws {
    guard try await run(for: timeout, until: condition) else {
      throw Failure("The condition still does not hold after \(timeout.shown) s. The texts are \(texts).")
    }
  }

  /// Runs until nothing moves, and throws if something still does after `timeout` seconds. It waits for no timer.
  public func settle(timeout: Double = 10) async throws {
    guard try await run(for: timeout, until: { !isMoving }) else {
      throw Failure("The view still moves after \(timeout.shown) s. If it never rests, use advance(by:).")
    }
  }

  /// Whether an animation is running, or anything else asks for the next frame.
  public var isMoving: Bool {
    catchUp()
    return live.nextChange.map { $0 <= time } ?? false
  }

  /// Makes a change now, as the scene's own code would: animations, timers and tasks follow the stage's clock.
  @discardableResult
  public func change<Result>(_ body: () throws -> Result) async throws -> Result {
    let result = try live.clock.run(body)
    try await advance(to: time)
    return result
  }

  /// The present frame. It is drawn again only if the test has changed something, so looking does not alter the run.
  @discardableResult
  func catchUp() -> Picture {
    if live.revision != drawn.revision {
      live.settle()
      drawn = (live.picture(), live.revision)
    }
    return drawn.picture
  }

  static func check(_ subject: String, _ number: Double, in range: ClosedRange<Double>) throws {
    guard !range.contains(number) else { return }
    throw Failure(
      "\(subject) must be from \(range.lowerBound.shown) to \(range.upperBound.shown), not \(number.shown).")
  }

  static func check(_ size: CGSize, scale: Double) throws {
    try check("The scale", scale, in: 0.01...100)
    for side in [size.width, size.height] { try check("A side of the stage, in pixels,", side * scale, in: 1...8192) }
  }

  private func run(for timeout: Double, until condition: () throws -> Bool) async throws -> Bool {
    try Self.check("The timeout", timeout, in: 0...Self.longestWait)
    let end = time + timeout
    while try !condition() {
      guard time < end else { return false }
      try await advance(to: min(Double(live.nextFrame) / frameRate, end))
    }
    return true
  }

}

extension BinaryFloatingPoint {
  /// For messages.
  var shown: String { String(format: "%g", Double(self)) }
}
