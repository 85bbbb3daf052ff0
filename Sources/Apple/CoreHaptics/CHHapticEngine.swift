@_exported import AVFoundation
import BrioClock
@_spi(Engine) import BrioViewCore
import BrioViewInput

/// What a stage can play, which is both.
public struct CHHapticDeviceCapability: Sendable {
  public var supportsHaptics: Bool { true }
  public var supportsAudio: Bool { true }
}

/// Plays patterns as the stage's impacts and sounds. It is always running.
public final class CHHapticEngine: @unchecked Sendable {
  public var playsAudioOnly: Bool = false
  public var playsHapticsOnly: Bool = false
  public var isAutoShutdownEnabled: Bool = false
  /// It is never called.
  public var resetHandler: () -> Void = {}
  /// It is never called.
  public var stoppedHandler: (Int) -> Void = { _ in }
  fileprivate var sounds: [URL] = []

  public init(audioSession: AVAudioSession? = nil) throws {}

  public static func capabilitiesForHardware() -> CHHapticDeviceCapability { CHHapticDeviceCapability() }

  public var currentTime: TimeInterval { StageTime.uptime }

  public func start() throws {}
  public func start() async throws {}
  public func start(completionHandler: (((any Error)?) -> Void)?) { completionHandler?(nil) }
  public func stop(completionHandler: (((any Error)?) -> Void)? = nil) { completionHandler?(nil) }
  public func stop() async throws {}

  public func registerAudioResource(_ url: URL) throws -> CHHapticAudioResourceID {
    sounds.append(url)
    return sounds.count - 1
  }

  public func unregisterAudioResource(_ resource: CHHapticAudioResourceID) throws {}
  public func makePlayer(with pattern: CHHapticPattern) throws -> any CHHapticPatternPlayer {
    try makeAdvancedPlayer(with: pattern)
  }
  public func makeAdvancedPlayer(with pattern: CHHapticPattern) throws -> any CHHapticAdvancedPatternPlayer {
    PatternPlayer(pattern, engine: self)
  }
}

/// Plays one pattern.
public protocol CHHapticPatternPlayer: AnyObject {
  func start(atTime time: TimeInterval) throws
  func stop(atTime time: TimeInterval) throws
  func sendParameters(_ parameters: [CHHapticDynamicParameter], atTime time: TimeInterval) throws
}

/// Also tells when the pattern is over.
public protocol CHHapticAdvancedPatternPlayer: CHHapticPatternPlayer {
  var completionHandler: ((any Error)?) -> Void { get set }
}

private final class PatternPlayer: CHHapticAdvancedPatternPlayer {
  var completionHandler: ((any Error)?) -> Void = { _ in }
  private let pattern: CHHapticPattern
  private let engine: CHHapticEngine
  private var calls: [DelayedCall] = []

  init(_ pattern: CHHapticPattern, engine: CHHapticEngine) { (self.pattern, self.engine) = (pattern, engine) }

  func start(atTime time: TimeInterval) throws {
    let wait = max(time - engine.currentTime, 0)
    var end = pattern.duration
    for event in pattern.events {
      let sound = try event.sound.flatMap {
        engine.sounds.indices.contains($0) ? try Playback(soundAt: engine.sounds[$0]) : nil
      }
      sound?.volume = event[.audioVolume] ?? 1
      end = max(end, event.relativeTime + (sound?.duration ?? 0))
      let impact = SensoryFeedback.impact(
        flexibility: event[.hapticSharpness] ?? 0.5 < 0.5 ? .soft : .rigid, intensity: event[.hapticIntensity] ?? 1)
      calls.append(DelayedCall(after: wait + event.relativeTime) { sound?.play(rate: 1) ?? impact.play() })
    }
    calls.append(DelayedCall(after: wait + end) { self.completionHandler(nil) })
  }

  func stop(atTime time: TimeInterval) { for call in calls { call.cancel() } }
  func sendParameters(_ parameters: [CHHapticDynamicParameter], atTime time: TimeInterval) {}
}
