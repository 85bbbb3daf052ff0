@_spi(Engine) import BrioViewCore

/// How a text or an image changes to another under an animation.
public struct ContentTransition: Equatable, Sendable {
  private enum Kind: Equatable {
    case identity, fade
    case numeric(countsDown: Bool, value: Double?)
    case symbol(SymbolEffectConfiguration, SymbolEffectOptions)
  }

  private let kind: Kind

  /// It changes at once.
  public static let identity: ContentTransition = .init(kind: .identity)
  /// A new string fades in. The same string in another size or spacing moves there.
  public static let opacity: ContentTransition = .init(kind: .fade)
  /// The same as `opacity`.
  public static let interpolate: ContentTransition = opacity
  /// A symbol shrinks away and the next one grows.
  public static var symbolEffect: ContentTransition { symbolEffect(.replace) }

  /// The characters that change roll up, or down.
  public static func numericText(countsDown: Bool = false) -> ContentTransition {
    ContentTransition(kind: .numeric(countsDown: countsDown, value: nil))
  }

  /// The characters that change roll up when the value rises, and down when it falls.
  public static func numericText(value: Double) -> ContentTransition {
    ContentTransition(kind: .numeric(countsDown: false, value: value))
  }

  /// One symbol replaces another with an effect, even outside an animation.
  public static func symbolEffect<Effect: ContentTransitionSymbolEffect & SymbolEffect>(
    _ effect: Effect, options: SymbolEffectOptions = .default
  ) -> ContentTransition {
    ContentTransition(kind: .symbol(effect.configuration, options))
  }

  var numericValue: Double? {
    if case .numeric(_, let value) = kind { value } else { nil }
  }

  var symbolReplacement: (effect: SymbolEffectConfiguration, options: SymbolEffectOptions)? {
    if case .symbol(let effect, let options) = kind { (effect, options) } else { nil }
  }

  /// 1 for up, -1 for down, 0 if characters do not roll.
  package func roll(from previous: Double?) -> Double {
    guard case .numeric(let countsDown, let value) = kind else { return 0 }
    if let value, let previous { return value < previous ? -1 : 1 }
    return countsDown ? -1 : 1
  }
}

extension EnvironmentValues {
  private enum ContentTransitionKey: EnvironmentKey { static var defaultValue: ContentTransition { .opacity } }

  /// How texts and images change.
  public var contentTransition: ContentTransition {
    get { self[ContentTransitionKey.self] }
    set { self[ContentTransitionKey.self] = newValue }
  }
}

extension View {
  /// Sets how the texts and images in this view change under an animation.
  public func contentTransition(_ transition: ContentTransition) -> some View {
    environment(\.contentTransition, transition)
  }
}
