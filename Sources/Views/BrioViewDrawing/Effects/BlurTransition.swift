@_spi(Engine) import BrioViewCore

extension AnyTransition {
  /// Fades, blurs and shrinks a little.
  public static var blurReplace: AnyTransition { blurReplace(.downUp) }

  /// Whether the view that goes shrinks or grows. The one that comes always grows.
  public enum BlurReplaceConfiguration: Hashable, Sendable {
    /// The view that goes shrinks to 90%.
    case downUp
    /// The view that goes grows to 110%.
    case upUp
  }

  /// Fades, blurs and changes size a little.
  public static func blurReplace(_ configuration: BlurReplaceConfiguration) -> AnyTransition {
    AnyTransition { $0.blur(radius: $1 ? 7 : 0) }.combined(with: .opacity)
      .combined(with: .asymmetric(insertion: .scale(0.9), removal: .scale(configuration == .downUp ? 0.9 : 1.1)))
  }

}
