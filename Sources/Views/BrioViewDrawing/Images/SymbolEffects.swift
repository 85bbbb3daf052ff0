@_spi(Engine) import BrioViewCore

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
  package enum Kind {
    case bounce, pulse, breathe, wiggle, rotate, scale, variableColor, appear, disappear, replace
  }

  package let kind: Kind
  var isByLayer: Bool = false
  /// 1 for up, right or clockwise; -1 for the opposite.
  package var direction: Double = 1
  /// The line that a wiggle follows. Nil turns.
  package var axis: Axis?
  var dims: Bool = false
  var isCumulative: Bool = true
  var reverses: Bool = false
  var inactiveOpacity: Double = 0.3
  /// The scale that a replaced symbol goes to. Nil hides it at once.
  var exitScale: Double? = 0.4
}

extension SymbolEffect {
  /// Moves the layers 0.08 s apart. `variableColor` always goes by layer; `replace` cannot, and warns.
  public var byLayer: Self { changed { $0.isByLayer = true } }
  /// Moves the symbol's layers together.
  public var wholeSymbol: Self { changed { $0.isByLayer = false } }

  fileprivate func changed(_ change: (inout SymbolEffectConfiguration) -> Void) -> Self {
    var effect = self
    change(&effect.configuration)
    return effect
  }
}

/// Grows or shrinks, and springs back.
public struct BounceSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .bounce)

  /// Grows first, which is the default.
  public var up: Self { changed { $0.direction = 1 } }
  /// Shrinks first.
  public var down: Self { changed { $0.direction = -1 } }
}

extension SymbolEffect where Self == BounceSymbolEffect {
  /// Grows and springs back, in 0.6 s.
  public static var bounce: Self { Self() }
}

/// Fades and returns.
public struct PulseSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .pulse)

}

extension SymbolEffect where Self == PulseSymbolEffect {
  /// Fades to 30% and returns, in 2 s.
  public static var pulse: Self { Self() }
}

/// Slowly swells and returns.
public struct BreatheSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .breathe)

  /// Changes only its size, which is the default.
  public var plain: Self { changed { $0.dims = false } }
  /// Also fades to half as it swells.
  public var pulse: Self { changed { $0.dims = true } }
}

extension SymbolEffect where Self == BreatheSymbolEffect {
  /// Swells by a fifth and returns, in 3 s.
  public static var breathe: Self { Self() }
}

/// Shakes.
public struct WiggleSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .wiggle)

  /// Rocks, clockwise first, which is the default.
  public var clockwise: Self { changed { ($0.axis, $0.direction) = (nil, 1) } }
  /// Rocks, anticlockwise first.
  public var counterClockwise: Self { changed { ($0.axis, $0.direction) = (nil, -1) } }
  /// Shakes sideways, to the left first.
  public var left: Self { changed { ($0.axis, $0.direction) = (.horizontal, -1) } }
  /// Shakes sideways, to the right first.
  public var right: Self { changed { ($0.axis, $0.direction) = (.horizontal, 1) } }
  /// Shakes vertically, upward first.
  public var up: Self { changed { ($0.axis, $0.direction) = (.vertical, 1) } }
  /// Shakes vertically, downward first.
  public var down: Self { changed { ($0.axis, $0.direction) = (.vertical, -1) } }
  /// The same as `right`, in any language.
  public var forward: Self { right }
  /// The same as `left`, in any language.
  public var backward: Self { left }
}

extension SymbolEffect where Self == WiggleSymbolEffect {
  /// Rocks to and fro three times, in 0.8 s.
  public static var wiggle: Self { Self() }
}

/// Makes whole turns.
public struct RotateSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .rotate)

  /// The default direction.
  public var clockwise: Self { changed { ($0.axis, $0.direction) = (nil, 1) } }
  /// Against the default direction.
  public var counterClockwise: Self { changed { ($0.axis, $0.direction) = (nil, -1) } }
}

extension SymbolEffect where Self == RotateSymbolEffect {
  /// Makes one eased turn, in 1.2 s.
  public static var rotate: Self { Self() }
}

/// Stays larger or smaller.
public struct ScaleSymbolEffect: SymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .scale)

  /// A quarter larger, which is the default.
  public var up: Self { changed { $0.direction = 1 } }
  /// A quarter smaller.
  public var down: Self { changed { $0.direction = -1 } }
}

extension SymbolEffect where Self == ScaleSymbolEffect {
  /// Stays a quarter larger while it is active.
  public static var scale: Self { Self() }
}

/// Lights bars or waves in turn.
public struct VariableColorSymbolEffect: SymbolEffect, DiscreteSymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .variableColor)

  /// A layer stays lit until the cycle ends, which is the default.
  public var cumulative: Self { changed { $0.isCumulative = true } }
  /// One layer is lit at a time.
  public var iterative: Self { changed { $0.isCumulative = false } }
  /// Sweeps there and back, in 2 s.
  public var reversing: Self { changed { $0.reverses = true } }
  /// Sweeps one way, which is the default.
  public var nonReversing: Self { changed { $0.reverses = false } }
  /// Unlit layers show at 30%, which is the default.
  public var dimInactiveLayers: Self { changed { $0.inactiveOpacity = 0.3 } }
  /// Unlit layers do not show.
  public var hideInactiveLayers: Self { changed { $0.inactiveOpacity = 0 } }
}

extension SymbolEffect where Self == VariableColorSymbolEffect {
  /// Lights the layers one after another, in 1.2 s.
  public static var variableColor: Self { Self() }
}

/// Shows the symbol only while active.
public struct AppearSymbolEffect: SymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .appear)

  /// Grows from half its size, which is the default.
  public var up: Self { changed { $0.direction = 1 } }
  /// Shrinks from one and a half times its size.
  public var down: Self { changed { $0.direction = -1 } }
}

extension SymbolEffect where Self == AppearSymbolEffect {
  /// Fades and grows in when it becomes active.
  public static var appear: Self { Self() }
}

/// Hides the symbol while active.
public struct DisappearSymbolEffect: SymbolEffect, IndefiniteSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .disappear)

  /// Grows to one and a half times its size.
  public var up: Self { changed { $0.direction = -1 } }
  /// Shrinks to half its size, which is the default.
  public var down: Self { changed { $0.direction = 1 } }
}

extension SymbolEffect where Self == DisappearSymbolEffect {
  /// Fades and shrinks away when it becomes active.
  public static var disappear: Self { Self() }
}

/// Scales one symbol away and the next one in.
public struct ReplaceSymbolEffect: SymbolEffect, ContentTransitionSymbolEffect {
  public var configuration: SymbolEffectConfiguration = .init(kind: .replace)

  /// The old symbol shrinks and the new one grows, which is the default.
  public var downUp: Self { changed { $0.exitScale = 0.4 } }
  /// The old symbol grows as it fades, and the new one grows too.
  public var upUp: Self { changed { $0.exitScale = 1.4 } }
  /// The old symbol goes at once, and the new one grows.
  public var offUp: Self { changed { $0.exitScale = nil } }
  /// Brio's symbols share no parts, so this is always the fallback.
  public func magic(fallback: Self) -> Self { fallback }
}

extension SymbolEffect where Self == ReplaceSymbolEffect {
  /// Shrinks the old symbol away and grows the new one, in 0.4 s.
  public static var replace: Self { Self() }
}

extension SymbolEffect where Self == ReplaceSymbolEffect {
  /// The same as `replace`.
  public static var automatic: Self { Self() }
}
