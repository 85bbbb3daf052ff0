import BrioClock
@_spi(Engine) import BrioViewCore
import Foundation

/// Something to be felt. A stage records each, with its time, for whatever hosts it.
public struct SensoryFeedback: Equatable, Sendable {
  /// How heavy an impact is.
  public enum Weight: Sendable {
    /// The faintest.
    case light
    /// The default.
    case medium
    /// The strongest.
    case heavy
  }
  /// How hard an impact is.
  public enum Flexibility: Sendable {
    /// Short and sharp.
    case rigid
    /// Recorded as an impact of medium weight.
    case solid
    /// Dull and yielding.
    case soft
  }

  private let kind: HapticEvent.Kind
  private let intensity: Double

  package init(_ kind: HapticEvent.Kind, intensity: Double = 1) {
    self.kind = kind
    self.intensity = intensity.clampedToUnit
  }

  /// Something has worked.
  public static let success: SensoryFeedback = .init(.success)
  /// Something needs attention.
  public static let warning: SensoryFeedback = .init(.warning)
  /// Something has failed.
  public static let error: SensoryFeedback = .init(.error)
  /// Another item has been chosen.
  public static let selection: SensoryFeedback = .init(.selection)
  /// A value has gone up past a mark.
  public static let increase: SensoryFeedback = .init(.increase)
  /// A value has gone down past a mark.
  public static let decrease: SensoryFeedback = .init(.decrease)
  /// An activity has begun.
  public static let start: SensoryFeedback = .init(.start)
  /// An activity has ended.
  public static let stop: SensoryFeedback = .init(.stop)
  /// Something dragged has snapped into line.
  public static let alignment: SensoryFeedback = .init(.alignment)
  /// A pressure has reached another step.
  public static let levelChange: SensoryFeedback = .init(.levelChange)
  /// A drawn stroke has been finished.
  public static let pathComplete: SensoryFeedback = .init(.pathComplete)
  /// An impact of medium weight, at full intensity.
  public static let impact: SensoryFeedback = .init(.medium)

  /// An impact of some weight.
  public static func impact(weight: Weight = .medium, intensity: Double = 1) -> SensoryFeedback {
    SensoryFeedback(weight == .light ? .light : weight == .heavy ? .heavy : .medium, intensity: intensity)
  }

  /// An impact of some hardness.
  public static func impact(flexibility: Flexibility, intensity: Double = 1) -> SensoryFeedback {
    SensoryFeedback(flexibility == .rigid ? .rigid : flexibility == .soft ? .soft : .medium, intensity: intensity)
  }

  package func play() {
    guard let services = StageServices.current else { return }
    onMainActor { services.play(kind, intensity: intensity) }
  }
}

extension View {
  /// Plays feedback when a value changes.
  public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View {
    sensoryFeedback(trigger: trigger) { _, _ in feedback }
  }

  /// Plays feedback when a value changes and a condition holds.
  public func sensoryFeedback<T: Equatable>(
    _ feedback: SensoryFeedback, trigger: T, condition: @escaping (_ oldValue: T, _ newValue: T) -> Bool
  ) -> some View {
    sensoryFeedback(trigger: trigger) { condition($0, $1) ? feedback : nil }
  }

  /// Plays the feedback that a closure chooses when a value changes.
  public func sensoryFeedback<T: Equatable>(
    trigger: T, _ feedback: @escaping (_ oldValue: T, _ newValue: T) -> SensoryFeedback?
  ) -> some View {
    onChange(of: trigger) { old, new in feedback(old, new)?.play() }
  }
}
