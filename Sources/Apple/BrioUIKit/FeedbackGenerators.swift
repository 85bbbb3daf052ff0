@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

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
