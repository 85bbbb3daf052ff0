import BrioFiles
@_spi(Engine) import BrioViewCore
import Foundation

/// Writes a measurement as its number and its unit's symbol. Linux's Foundation has no such format.
public struct MeasurementFormat<Kind: Unit>: Sendable {
  public enum UnitWidth: Sendable {
    case narrow, abbreviated, wide
  }

  public enum Usage: Sendable {
    case general, asProvided
  }

  fileprivate let width: UnitWidth
  fileprivate let usage: Usage
  fileprivate let number: FloatingPointFormatStyle<Double>

  public static func measurement(
    width: UnitWidth, usage: Usage = .general, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self {
    Self(width: width, usage: usage, number: numberFormatStyle ?? .number)
  }
}

extension Measurement {
  /// It warns where iOS would spell the unit out, or choose another for the region.
  public func formatted(_ format: MeasurementFormat<UnitType> = .measurement(width: .abbreviated)) -> String {
    if format.width == .wide || format.usage == .general && !(unit is UnitAngle) {
      StageServices.current?.warnings.add(Diagnostic("A measurement is shown in its own unit, by its symbol."))
    }
    let space = format.width == .narrow || unit.symbol.hasPrefix("°") ? "" : " "
    return StageRegion.format(value, as: format.number) + space + unit.symbol
  }
}
