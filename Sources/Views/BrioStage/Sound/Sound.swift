import BrioClock
@_spi(Engine) import BrioViewCore
import Foundation

/// A file or a synthesised note. It is heard in a window, and is mixed into an exported video.
///
/// ```swift
/// Button("Ring") { Sound.note("E5", timbre: .bell).play() }
///   .sound(Sound("pop.wav"), trigger: count)
/// ```
public struct Sound: Hashable, Sendable {
  package enum Source: Hashable {
    case file(String)
    case note(Pitch, duration: Double, timbre: Timbre)
  }

  /// One playing of a sound, by which it can be stopped. Letting go of it does not stop the sound.
  public final class Playback: Sendable {
    private let services: StageServices?
    @MainActor var voice: Int?

    fileprivate init(services: StageServices?) { self.services = services }

    /// Fades the sound out within 10 ms. If it has not begun, it never does.
    public func stop() {
      onMainActor { [self] in
        if let voice, let graph = services?.graph { graph.sounds.stop(voice, at: graph.time) }
      }
    }
  }

  package let source: Source
  /// From 0 to 1.
  public var volume: Double

  /// A file in the assets folder, by its name or its path there, with or without the extension.
  public init(_ name: String, volume: Double = 1) { self.init(source: .file(name), volume: volume) }

  private init(source: Source, volume: Double) { (self.source, self.volume) = (source, volume) }

  /// A note that lasts so many seconds, up to an hour.
  public static func note(_ pitch: Pitch, duration: Double = 0.5, timbre: Timbre = .keys, volume: Double = 1) -> Sound {
    Sound(source: .note(pitch, duration: duration, timbre: timbre), volume: volume)
  }

  /// Nil for a file.
  public var pitch: Pitch? { if case .note(let pitch, _, _) = source { pitch } else { nil } }

  /// Plays it on the stage whose code is running, now or so many seconds later. Outside a stage nothing is heard.
  @discardableResult
  public func play(after delay: Double = 0) -> Playback {
    let services = StageServices.current
    let playback = Playback(services: services)
    onMainActor {
      if let graph = services?.graph { playback.voice = graph.sounds.play(self, at: graph.time + max(delay, 0)) }
    }
    return playback
  }
}

extension View {
  /// Plays a sound when a value changes.
  public func sound(_ sound: Sound, trigger: some Equatable) -> some View {
    self.sound(trigger: trigger) { _, _ in sound }
  }

  /// Plays the sound that a closure chooses when a value changes.
  public func sound<T: Equatable>(trigger: T, _ sound: @escaping (_ oldValue: T, _ newValue: T) -> Sound?) -> some View
  {
    onChange(of: trigger) { old, new in sound(old, new)?.play() }
  }
}
