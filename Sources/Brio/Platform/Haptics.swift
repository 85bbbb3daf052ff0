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
  public static let success: SensoryFeedback = SensoryFeedback(.success)
  /// Something needs attention.
  public static let warning: SensoryFeedback = SensoryFeedback(.warning)
  /// Something has failed.
  public static let error: SensoryFeedback = SensoryFeedback(.error)
  /// Another item has been chosen.
  public static let selection: SensoryFeedback = SensoryFeedback(.selection)
  /// A value has gone up past a mark.
  public static let increase: SensoryFeedback = SensoryFeedback(.increase)
  /// A value has gone down past a mark.
  public static let decrease: SensoryFeedback = SensoryFeedback(.decrease)
  /// An activity has begun.
  public static let start: SensoryFeedback = SensoryFeedback(.start)
  /// An activity has ended.
  public static let stop: SensoryFeedback = SensoryFeedback(.stop)
  /// Something dragged has snapped into line.
  public static let alignment: SensoryFeedback = SensoryFeedback(.alignment)
  /// A pressure has reached another step.
  public static let levelChange: SensoryFeedback = SensoryFeedback(.levelChange)
  /// A drawn stroke has been finished.
  public static let pathComplete: SensoryFeedback = SensoryFeedback(.pathComplete)
  /// An impact of medium weight, at full intensity.
  public static let impact: SensoryFeedback = SensoryFeedback(.medium)

  /// An impact of some weight.
  public static func impact(weight: Weight = .medium, intensity: Double = 1) -> SensoryFeedback {
    SensoryFeedback(weight == .light ? .light : weight == .heavy ? .heavy : .medium, intensity: intensity)
  }

  /// An impact of some hardness.
  public static func impact(flexibility: Flexibility, intensity: Double = 1) -> SensoryFeedback {
    SensoryFeedback(flexibility == .rigid ? .rigid : flexibility == .soft ? .soft : .medium, intensity: intensity)
  }

  fileprivate func play() {
    guard let clock = StageClock.current else { return }
    onMainActor { clock.play(kind, intensity: intensity) }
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

/// What UIKit's feedback generators share.
public class UIFeedbackGenerator {
  /// It plays on whichever stage's code calls it, and outside a stage does nothing.
  public init() {}

  /// A stage is always ready.
  public func prepare() {}
}

/// Plays impacts.
public final class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  /// The feel of an impact.
  public enum FeedbackStyle: Int, Sendable {
    /// The faintest.
    case light
    /// The default.
    case medium
    /// The strongest.
    case heavy
    /// Dull and yielding.
    case soft
    /// Short and sharp.
    case rigid
  }

  private let kind: HapticEvent.Kind

  /// Every impact that it plays has this style.
  public init(style: FeedbackStyle = .medium) { kind = [.light, .medium, .heavy, .soft, .rigid][style.rawValue] }

  /// Plays one.
  public func impactOccurred(intensity: CGFloat = 1) { SensoryFeedback(kind, intensity: intensity).play() }
}

/// Plays the outcomes of tasks.
public final class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  /// An outcome.
  public enum FeedbackType: Int, Sendable {
    /// Something has worked.
    case success
    /// Something needs attention.
    case warning
    /// Something has failed.
    case error
  }

  /// Plays one.
  public func notificationOccurred(_ notificationType: FeedbackType) {
    SensoryFeedback([.success, .warning, .error][notificationType.rawValue]).play()
  }
}

/// Plays changes of selection.
public final class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  /// Plays one.
  public func selectionChanged() { SensoryFeedback.selection.play() }
}
