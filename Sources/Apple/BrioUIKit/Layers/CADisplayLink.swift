import BrioClock
import Foundation

/// The frame rates that a display link may have.
public struct CAFrameRateRange: Sendable {
  public var minimum: Float
  public var maximum: Float
  public var preferred: Float?

  public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
    (self.minimum, self.maximum, self.preferred) = (minimum, maximum, preferred)
  }
}

/// Calls a method 60 times a second of the stage's time, whatever the rate of the output, since code that counts its
/// calls assumes that.
@MainActor @preconcurrency
public final class CADisplayLink: NSObject {
  public var isPaused: Bool = false { didSet { if oldValue != isPaused { scheduleNext() } } }
  /// A lower rate than 60.
  public var preferredFramesPerSecond: Int = 0
  public var preferredFrameRateRange: CAFrameRateRange = .init(minimum: 0, maximum: 0) {
    didSet {
      preferredFramesPerSecond =
        Int(exactly: (preferredFrameRateRange.preferred ?? preferredFrameRateRange.maximum).rounded()) ?? 0
    }
  }
  public private(set) var timestamp: Double = 0
  private var action: (target: Any, selector: Selector)?
  private var isAdded: Bool = false
  private var next: StageClock.Event?

  public init(target: Any, selector: Selector) { action = (target, selector) }

  public var duration: Double {
    1 / Double((1...60).contains(preferredFramesPerSecond) ? preferredFramesPerSecond : 60)
  }
  public var targetTimestamp: Double { timestamp + duration }

  public func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    isAdded = true
    scheduleNext()
  }

  public func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    isAdded = false
    scheduleNext()
  }

  public func invalidate() {
    action = nil
    scheduleNext()
  }

  private func scheduleNext() {
    next.take()?.cancel()
    guard isAdded, !isPaused, action != nil else { return }
    next = CurrentStage.schedule(at: ((CurrentStage.time / duration + 1e-6).rounded(.down) + 1) * duration) { [self] in
      timestamp = CurrentStage.time
      scheduleNext()
      if let action { action.selector.send(to: action.target, from: self) }
    }
  }
}
