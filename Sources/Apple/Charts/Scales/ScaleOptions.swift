@_spi(Engine) import BrioViewCore
import Foundation

/// What a scale's modifier asks for.
struct ScaleOptions {
  var domain = AutomaticScaleDomain()
  var type: ScaleType = .linear
  var startPadding: CGFloat = 0
  var endPadding: CGFloat = 0
}

/// The values that a scale covers: a range, a list, or whatever the marks have.
public protocol ScaleDomain {
  var automatic: AutomaticScaleDomain { get }
}

/// A domain that follows the marks, unless it has been given values.
public struct AutomaticScaleDomain: ScaleDomain {
  var values: [Datum]?
  var includesZero: Bool = true
  var isReversed: Bool = false

  public var automatic: Self { self }
}

extension ScaleDomain where Self == AutomaticScaleDomain {
  public static var automatic: Self { Self() }

  public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> Self {
    Self(includesZero: includesZero ?? true, isReversed: reversed ?? false)
  }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
  public var automatic: AutomaticScaleDomain { [lowerBound, upperBound].automatic }
}

extension Array: ScaleDomain where Element: Plottable {
  public var automatic: AutomaticScaleDomain {
    let values = map { Datum($0) }
    return AutomaticScaleDomain(values: values, isReversed: values.first?.number ?? 0 > values.last?.number ?? 0)
  }
}

/// The part of the plot that a scale uses.
public struct PlotDimensionScaleRange: Sendable {
  let start: CGFloat
  let end: CGFloat

  public static var plotDimension: Self { plotDimension(padding: 0) }
  public static func plotDimension(padding: CGFloat) -> Self { Self(start: padding, end: padding) }
  public static func plotDimension(startPadding: CGFloat = 0, endPadding: CGFloat = 0) -> Self {
    Self(start: startPadding, end: endPadding)
  }
}

/// How values are spaced along an axis.
public enum ScaleType: Sendable {
  case linear, log, symmetricLog, squareRoot, date, category

  func apply(_ value: Double) -> Double {
    switch self {
    case .log: Foundation.log(max(value, .leastNormalMagnitude))
    case .symmetricLog: copysign(log1p(abs(value)), value)
    case .squareRoot: copysign(abs(value).squareRoot(), value)
    case .linear, .date, .category: value
    }
  }

  func undo(_ value: Double) -> Double {
    switch self {
    case .log: exp(value)
    case .symmetricLog: copysign(expm1(abs(value)), value)
    case .squareRoot: value * abs(value)
    case .linear, .date, .category: value
    }
  }
}
