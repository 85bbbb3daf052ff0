/// The units in which figures are shown. A number that cannot be shown, such as the pace of standing still, is a dash.
public enum UnitSystem: String, Sendable, CaseIterable {
  /// Kilometres and metres.
  case metric
  /// Miles, with feet for heights and yards for a swim.
  case imperial

  typealias Unit = (metres: Double, symbol: String)

  var longUnit: Unit { self == .metric ? (1000, "km") : (1609.344, "mi") }
  private var poolUnit: Unit { self == .metric ? (1, "m") : (0.9144, "yd") }
  private var heightUnit: Unit { self == .metric ? (1, "m") : (0.3048, "ft") }

  /// Kilometres or miles, to two places below 100 and one above. A swim is in whole metres or yards.
  public func format(distance metres: Double, for sport: Sport) -> FormattedValue {
    let unit = sport == .swimming ? poolUnit : longUnit
    let amount = metres / unit.metres
    let places = sport == .swimming ? 0 : amount < 99.995 ? 2 : 1
    return FormattedValue(label: "Distance", value: Numerals.decimal(amount, places: places), unit: unit.symbol)
  }

  /// Whole metres or feet.
  public func format(elevation metres: Double) -> FormattedValue {
    FormattedValue(
      label: "Elevation", value: Numerals.decimal(metres / heightUnit.metres, places: 0), unit: heightUnit.symbol)
  }

  /// A pace on foot, for swimming and for rowing, and a speed for every other sport.
  public func format(speed metresPerSecond: Double, for sport: Sport) -> FormattedValue {
    func pace(per unit: Unit) -> FormattedValue {
      FormattedValue(label: "Pace", value: Numerals.clock(unit.metres / metresPerSecond), unit: "/" + unit.symbol)
    }
    return switch sport {
    case .running, .walking, .hiking: pace(per: longUnit)
    case .swimming: pace(per: (100 * poolUnit.metres, "100 " + poolUnit.symbol))
    case .rowing: pace(per: (500, "500 m"))
    default:
      FormattedValue(
        label: "Speed", value: Numerals.decimal(metresPerSecond * 3600 / longUnit.metres, places: 1),
        unit: self == .metric ? "km/h" : "mph")
    }
  }
}
