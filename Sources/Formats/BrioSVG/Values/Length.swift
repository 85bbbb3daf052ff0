import BrioGeometry

/// A number with a unit, which may depend on the font or the viewport.
struct Length: Sendable {
  enum Unit {
    case user, percent, em, rootEm, viewportWidth, viewportHeight, viewportMinimum, viewportMaximum
  }

  /// At 96 pixels an inch. The height and the width of a letter are taken as half an em, as CSS allows.
  private static let units: [String: (Unit, Double)] = [
    "": (.user, 1), "px": (.user, 1), "in": (.user, 96), "cm": (.user, 96 / 2.54), "mm": (.user, 96 / 25.4),
    "q": (.user, 96 / 101.6), "pt": (.user, 96.0 / 72), "pc": (.user, 16), "%": (.percent, 0.01), "em": (.em, 1),
    "ex": (.em, 0.5), "ch": (.em, 0.5), "rem": (.rootEm, 1), "vw": (.viewportWidth, 0.01),
    "vh": (.viewportHeight, 0.01), "vmin": (.viewportMinimum, 0.01), "vmax": (.viewportMaximum, 0.01),
  ]

  /// A percentage is kept as a fraction.
  var value: Double
  var unit: Unit = .user

  static func fraction(_ value: Double) -> Length { Length(value: value, unit: .percent) }

  /// Nil if any of them is invalid.
  static func list(_ text: String) -> [Length]? {
    var scanner = NumberScanner(text)
    var lengths: [Length] = []
    while let value = scanner.number() {
      guard let (unit, scale) = units[scanner.word()] else { return nil }
      lengths.append(Length(value: value * scale, unit: unit))
    }
    scanner.skipSeparators()
    return scanner.isAtEnd ? lengths : nil
  }
}

extension Length {
  init?(_ text: String?) {
    guard let lengths = text.flatMap(Self.list), lengths.count == 1 else { return nil }
    self = lengths[0]
  }
}

/// What relative lengths are relative to.
struct Ruler {
  enum Axis {
    case x, y, diagonal
  }

  var viewport: Point
  var fontSize: Double = 16
  var rootFontSize: Double = 16
  var rootViewport: Point

  func measure(_ length: Length, along axis: Axis = .diagonal) -> Double {
    let unit: Double =
      switch length.unit {
      case .user: 1
      case .percent: axis == .x ? viewport.x : axis == .y ? viewport.y : viewport.length / 2.0.squareRoot()
      case .em: fontSize
      case .rootEm: rootFontSize
      case .viewportWidth: rootViewport.x
      case .viewportHeight: rootViewport.y
      case .viewportMinimum: min(rootViewport.x, rootViewport.y)
      case .viewportMaximum: max(rootViewport.x, rootViewport.y)
      }
    return length.value * unit
  }

  func measure(_ text: String?, along axis: Axis = .diagonal) -> Double? {
    Length(text).map { measure($0, along: axis) }
  }

  /// For lengths that are fractions of a bounding box.
  var unitSquare: Ruler {
    Ruler(viewport: Point(1, 1), fontSize: fontSize, rootFontSize: rootFontSize, rootViewport: rootViewport)
  }
}
