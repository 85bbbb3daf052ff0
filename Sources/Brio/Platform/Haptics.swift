import Foundation

/// Something to be felt. A stage records each, with its time, for whatever hosts it.
public struct SensoryFeedback: Equatable, Sendable {
  /// How heavy an impact is.
  public enum Weight: Sendable { case light, medium, heavy }
  /// How hard an impact is.
  public enum Flexibility: Sendable { case rigid, solid, soft }

  private let kind: HapticEvent.Kind
  private let intensity: Double

  package init(_ kind: HapticEvent.Kind, intensity: Double = 1) {
    self.kind = kind
    self.intensity = intensity.clampedToUnit
  }

  public static let success: SensoryFeedback = SensoryFeedback(.success)
  public static let warning: SensoryFeedback = SensoryFeedback(.warning)
  public static let error: SensoryFeedback = SensoryFeedback(.error)
  public static let selection: SensoryFeedback = SensoryFeedback(.selection)
  public static let increase: SensoryFeedback = SensoryFeedback(.increase)
  public static let decrease: SensoryFeedback = SensoryFeedback(.decrease)
  public static let start: SensoryFeedback = SensoryFeedback(.start)
  public static let stop: SensoryFeedback = SensoryFeedback(.stop)
  public static let alignment: SensoryFeedback = SensoryFeedback(.alignment)
  public static let levelChange: SensoryFeedback = SensoryFeedback(.levelChange)
  public static let pathComplete: SensoryFeedback = SensoryFeedback(.pathComplete)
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
  public init() {}

  /// A stage is always ready.
  public func prepare() {}
}

/// Plays impacts.
public final class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  /// The feel of an impact.
  public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

  private let kind: HapticEvent.Kind

  public init(style: FeedbackStyle = .medium) { kind = [.light, .medium, .heavy, .soft, .rigid][style.rawValue] }

  /// Plays one.
  public func impactOccurred(intensity: CGFloat = 1) { SensoryFeedback(kind, intensity: intensity).play() }
}

/// Plays the outcomes of tasks.
public final class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  /// An outcome.
  public enum FeedbackType: Int, Sendable { case success, warning, error }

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
