/// An animation of a symbol.
public protocol SymbolEffect: Hashable, Sendable {
  /// What the effect does.
  var configuration: SymbolEffectConfiguration { get set }
}

/// An effect that plays once each time a value changes.
public protocol DiscreteSymbolEffect {}
/// An effect that goes on for as long as it is active.
public protocol IndefiniteSymbolEffect {}
/// An effect with which one symbol replaces another.
public protocol ContentTransitionSymbolEffect {}

/// An effect, whatever its type.
public struct SymbolEffectConfiguration: Hashable, Sendable {
  enum Kind {
    case bounce, pulse, breathe, wiggle, rotate, scale, variableColor, appear, disappear, replace
  }

  let kind: Kind
  var isByLayer: Bool = false
  /// 1 for up, right or clockwise; -1 for the opposite.
  var direction: Double = 1
  /// The line that a wiggle follows. Nil turns.
  var axis: Axis?
  var dims: Bool = false
  var isCumulative: Bool = true
  var reverses: Bool = false
  var inactiveOpacity: Double = 0.3
  /// The scale that a replaced symbol goes to. Nil hides it at once.
  var exitScale: Double? = 0.4
}

extension SymbolEffect {
  /// Moves the symbol's layers one after another.
  public var byLayer: Self { changed { $0.isByLayer = true } }
  /// Moves the symbol's layers together.
  public var wholeSymbol: Self { changed { $0.isByLayer = false } }

  fileprivate func changed(_ change: (inout SymbolEffectConfiguration) -> Void) -> Self {
    var effect: Self = self
    change(&effect.configuration)
    return effect
  }
}

/// Grows or shrinks, and springs back.
public struct BounceSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .bounce)

  public var up: Self { changed { $0.direction = 1 } }
  public var down: Self { changed { $0.direction = -1 } }
}

extension SymbolEffect where Self == BounceSymbolEffect {
  public static var bounce: Self { Self() }
}

/// Fades and returns.
public struct PulseSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .pulse)

}

extension SymbolEffect where Self == PulseSymbolEffect {
  public static var pulse: Self { Self() }
}

/// Slowly swells and returns.
public struct BreatheSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .breathe)

  public var plain: Self { changed { $0.dims = false } }
  public var pulse: Self { changed { $0.dims = true } }
}

extension SymbolEffect where Self == BreatheSymbolEffect {
  public static var breathe: Self { Self() }
}

/// Shakes.
public struct WiggleSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .wiggle)

  public var clockwise: Self { changed { ($0.axis, $0.direction) = (nil, 1) } }
  public var counterClockwise: Self { changed { ($0.axis, $0.direction) = (nil, -1) } }
  public var left: Self { changed { ($0.axis, $0.direction) = (.horizontal, -1) } }
  public var right: Self { changed { ($0.axis, $0.direction) = (.horizontal, 1) } }
  public var up: Self { changed { ($0.axis, $0.direction) = (.vertical, 1) } }
  public var down: Self { changed { ($0.axis, $0.direction) = (.vertical, -1) } }
  public var forward: Self { right }
  public var backward: Self { left }
}

extension SymbolEffect where Self == WiggleSymbolEffect {
  public static var wiggle: Self { Self() }
}

/// Makes whole turns.
public struct RotateSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .rotate)

  public var clockwise: Self { changed { ($0.axis, $0.direction) = (nil, 1) } }
  public var counterClockwise: Self { changed { ($0.axis, $0.direction) = (nil, -1) } }
}

extension SymbolEffect where Self == RotateSymbolEffect {
  public static var rotate: Self { Self() }
}

/// Stays larger or smaller.
public struct ScaleSymbolEffect: SymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .scale)

  public var up: Self { changed { $0.direction = 1 } }
  public var down: Self { changed { $0.direction = -1 } }
}

extension SymbolEffect where Self == ScaleSymbolEffect {
  public static var scale: Self { Self() }
}

/// Lights bars or waves in turn.
public struct VariableColorSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .variableColor)

  public var cumulative: Self { changed { $0.isCumulative = true } }
  public var iterative: Self { changed { $0.isCumulative = false } }
  public var reversing: Self { changed { $0.reverses = true } }
  public var nonReversing: Self { changed { $0.reverses = false } }
  public var dimInactiveLayers: Self { changed { $0.inactiveOpacity = 0.3 } }
  public var hideInactiveLayers: Self { changed { $0.inactiveOpacity = 0 } }
}

extension SymbolEffect where Self == VariableColorSymbolEffect {
  public static var variableColor: Self { Self() }
}

/// Shows the symbol only while active.
public struct AppearSymbolEffect: SymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .appear)

  public var up: Self { changed { $0.direction = 1 } }
  public var down: Self { changed { $0.direction = -1 } }
}

extension SymbolEffect where Self == AppearSymbolEffect {
  public static var appear: Self { Self() }
}

/// Hides the symbol while active.
public struct DisappearSymbolEffect: SymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .disappear)

  public var up: Self { changed { $0.direction = -1 } }
  public var down: Self { changed { $0.direction = 1 } }
}

extension SymbolEffect where Self == DisappearSymbolEffect {
  public static var disappear: Self { Self() }
}

/// Scales one symbol away and the next one in.
public struct ReplaceSymbolEffect: SymbolEffect, ContentTransitionSymbolEffect {
  public var configuration: SymbolEffectConfiguration = SymbolEffectConfiguration(kind: .replace)

  public var downUp: Self { changed { $0.exitScale = 0.4 } }
  public var upUp: Self { changed { $0.exitScale = 1.4 } }
  public var offUp: Self { changed { $0.exitScale = nil } }
  /// Brio's symbols share no parts, so this is always the fallback.
  public func magic(fallback: Self) -> Self { fallback }
}

extension SymbolEffect where Self == ReplaceSymbolEffect {
  public static var replace: Self { Self() }
}

extension SymbolEffect where Self == ReplaceSymbolEffect {
  public static var automatic: Self { Self() }
}
