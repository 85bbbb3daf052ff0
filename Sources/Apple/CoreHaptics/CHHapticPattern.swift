// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import Foundation

public let CHHapticTimeImmediate: TimeInterval = 0

public typealias CHHapticAudioResourceID = Int

/// One value of an event. Only the intensity and the volume have an effect.
public struct CHHapticEventParameter: Sendable {
  public let parameterID: CHHapticEvent.ParameterID
  public var value: Float

  public init(parameterID: CHHapticEvent.ParameterID, value: Float) {
    (self.parameterID, self.value) = (parameterID, value)
  }
}

/// A tap, a buzz or a sound.
public struct CHHapticEvent: Sendable {
  public enum EventType: Sendable {
    case hapticTransient, hapticContinuous, audioCustom
  }

  public enum ParameterID: Sendable {
    case hapticIntensity, hapticSharpness, attackTime, decayTime, releaseTime, sustained, audioVolume
  }

  public let type: EventType
  public let eventParameters: [CHHapticEventParameter]
  public var relativeTime: TimeInterval
  public var duration: TimeInterval
  private(set) var sound: CHHapticAudioResourceID?

  public init(
    eventType: EventType, parameters: [CHHapticEventParameter], relativeTime: TimeInterval, duration: TimeInterval = 0
  ) {
    (type, eventParameters, self.relativeTime, self.duration) = (eventType, parameters, relativeTime, duration)
  }

  public init(
    audioResourceID: CHHapticAudioResourceID, parameters: [CHHapticEventParameter], relativeTime: TimeInterval
  ) {
    self.init(eventType: .audioCustom, parameters: parameters, relativeTime: relativeTime)
    sound = audioResourceID
  }

  subscript(parameter: ParameterID) -> Double? {
    eventParameters.last { $0.parameterID == parameter }.map { Double($0.value) }
  }
}

/// A change to a pattern as it plays. A stage notes only how each event starts, so it has no effect.
public struct CHHapticDynamicParameter: Sendable {
  public enum ID: Sendable {
    case hapticIntensityControl, hapticSharpnessControl
  }

  public init(parameterID: ID, value: Float, relativeTime: TimeInterval) {}
}

/// A series of such changes, which has no effect either.
public struct CHHapticParameterCurve: Sendable {
  public struct ControlPoint: Sendable {
    public init(relativeTime: TimeInterval, value: Float) {}
  }

  public init(parameterID: CHHapticDynamicParameter.ID, controlPoints: [ControlPoint], relativeTime: TimeInterval) {}
}

/// Events in time.
public struct CHHapticPattern: Sendable {
  let events: [CHHapticEvent]

  public init(events: [CHHapticEvent], parameters: [CHHapticDynamicParameter]) throws { self.events = events }

  public init(events: [CHHapticEvent], parameterCurves: [CHHapticParameterCurve]) throws { self.events = events }

  public var duration: TimeInterval { events.map { $0.relativeTime + $0.duration }.max() ?? 0 }
}
