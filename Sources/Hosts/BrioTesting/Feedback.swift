import Brio

/// Something that a scene has asked to be felt.
public struct PlayedHaptic: Equatable, Sendable {
  /// In seconds on the stage's clock.
  public let time: Double
  /// UIKit's generators count as the SwiftUI feedback that feels the same.
  public let feedback: SensoryFeedback
}

/// A sound that has begun.
public struct PlayedSound: Hashable, Sendable {
  /// When it began, in seconds on the stage's clock.
  public let time: Double
  /// The note or file, as the scene gave it.
  public let sound: Sound
  /// When the scene stopped it, if it has.
  public let stopTime: Double?
}

extension TestStage {
  /// All so far, in order.
  public var haptics: [PlayedHaptic] {
    live.services.haptics.map {
      PlayedHaptic(time: $0.time, feedback: SensoryFeedback($0.kind, intensity: $0.intensity))
    }
  }

  /// All that have begun so far, in order.
  public var sounds: [PlayedSound] {
    (player.history ?? []).filter { $0.time <= time + Self.instant }.sorted { $0.time < $1.time }
      .map { PlayedSound(time: $0.time, sound: $0.sound, stopTime: $0.stopTime) }
  }
}
