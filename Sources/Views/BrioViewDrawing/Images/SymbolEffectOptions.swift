@_spi(Engine) import BrioViewCore

/// How fast and how often a symbol effect plays.
public struct SymbolEffectOptions: Hashable, Sendable {
  /// How an effect repeats.
  public struct RepeatBehavior: Sendable {
    fileprivate let count: Double
    fileprivate let delay: Double?

    /// For ever, with no pause.
    public static let continuous: RepeatBehavior = .init(count: .infinity, delay: 0)
    /// For ever, with the effect's own pause.
    public static let periodic: RepeatBehavior = periodic(nil)

    /// So many cycles, or for ever if nil, with a pause in seconds after each. A nil delay is the effect's own.
    public static func periodic(_ count: Int? = nil, delay: Double? = nil) -> RepeatBehavior {
      RepeatBehavior(
        count: count.map { Double(max($0, 0)) } ?? .infinity, delay: delay.map { $0 > 0 ? min($0, 1e9) : 0 })
    }
  }

  package private(set) var speed: Double = 1
  /// Nil plays a discrete effect once and an indefinite one for ever.
  package private(set) var count: Double?
  package private(set) var delay: Double?

  /// At normal speed: once for each change of a value, or for as long as the effect is active.
  public static let `default`: SymbolEffectOptions = SymbolEffectOptions()
  /// Plays for ever, with the effect's own pause between cycles.
  public static var repeating: SymbolEffectOptions { Self.default.repeating }
  /// Plays one cycle, even if the effect stays active.
  public static var nonRepeating: SymbolEffectOptions { Self.default.nonRepeating }
  /// Sets the rate, where 1 is normal. It is kept within 0.001 to 1,000.
  public static func speed(_ speed: Double) -> SymbolEffectOptions { Self.default.speed(speed) }
  /// Plays so many cycles, or for ever if nil.
  public static func `repeat`(_ count: Int?) -> SymbolEffectOptions { Self.default.repeat(count) }
  /// Sets the number of cycles and the pause between them.
  public static func `repeat`(_ behavior: RepeatBehavior) -> SymbolEffectOptions { Self.default.repeat(behavior) }

  /// Plays for ever, with the effect's own pause between cycles.
  public var repeating: SymbolEffectOptions { self.repeat(.periodic) }
  /// Plays one cycle, even if the effect stays active.
  public var nonRepeating: SymbolEffectOptions { self.repeat(1) }
  /// Plays so many cycles, or for ever if nil.
  public func `repeat`(_ count: Int?) -> SymbolEffectOptions { self.repeat(.periodic(count)) }

  /// Sets the number of cycles and the pause between them.
  public func `repeat`(_ behavior: RepeatBehavior) -> SymbolEffectOptions {
    SymbolEffectOptions(speed: speed, count: behavior.count, delay: behavior.delay)
  }

  /// Sets the rate, where 1 is normal. It is kept within 0.001 to 1,000.
  public func speed(_ speed: Double) -> SymbolEffectOptions {
    SymbolEffectOptions(speed: speed > 0.001 ? min(speed, 1000) : 0.001, count: count, delay: delay)
  }
}

/// What one `symbolEffect` modifier asks for.
struct SymbolEffectRequest: Equatable {
  let effect: SymbolEffectConfiguration
  let options: SymbolEffectOptions
  var isActive: Bool = false
  /// A discrete effect plays when this changes.
  var trigger: (any Equatable)?

  func hasSameTrigger(as other: SymbolEffectRequest) -> Bool {
    func matches<Value: Equatable>(_ value: Value) -> Bool { value == other.trigger as? Value }
    guard let trigger else { return other.trigger == nil }
    return matches(trigger)
  }

  static func == (a: SymbolEffectRequest, b: SymbolEffectRequest) -> Bool {
    a.effect == b.effect && a.options == b.options && a.isActive == b.isActive && a.hasSameTrigger(as: b)
  }
}

extension EnvironmentValues {
  private enum SymbolEffectsKey: EnvironmentKey { static var defaultValue: [SymbolEffectRequest] { [] } }

  var symbolEffects: [SymbolEffectRequest] {
    get { self[SymbolEffectsKey.self] }
    set { self[SymbolEffectsKey.self] = newValue }
  }
}

extension View {
  /// Animates the symbols in this view while the effect is active.
  public func symbolEffect<Effect: IndefiniteSymbolEffect & SymbolEffect>(
    _ effect: Effect, options: SymbolEffectOptions = .default, isActive: Bool = true
  ) -> some View {
    adding(SymbolEffectRequest(effect: effect.configuration, options: options, isActive: isActive))
  }

  /// Animates the symbols in this view each time a value changes.
  public func symbolEffect<Effect: DiscreteSymbolEffect & SymbolEffect>(
    _ effect: Effect, options: SymbolEffectOptions = .default, value: some Equatable
  ) -> some View {
    adding(SymbolEffectRequest(effect: effect.configuration, options: options, trigger: value))
  }

  /// Keeps the effects that are set further out from this view.
  public func symbolEffectsRemoved(_ isEnabled: Bool = true) -> some View {
    changingEnvironment { if isEnabled { $0.symbolEffects = [] } }
  }

  private func adding(_ request: SymbolEffectRequest) -> some View {
    changingEnvironment { $0.symbolEffects.append(request) }
  }
}
