@_spi(Engine) import BrioViewCore

/// How a symbol's layers are coloured.
public struct SymbolRenderingMode: Hashable, Sendable {
  private let name: String

  /// All in the foreground style.
  public static let monochrome: SymbolRenderingMode = .init(name: "monochrome")
  /// In the foreground style, fainter for each further layer.
  public static let hierarchical: SymbolRenderingMode = .init(name: "hierarchical")
  /// Each in its level of the foreground style.
  public static let palette: SymbolRenderingMode = .init(name: "palette")
  /// In the symbol's own colour, if it has one.
  public static let multicolor: SymbolRenderingMode = .init(name: "multicolor")
}

/// A filled, enclosed or struck-out form of a symbol.
public struct SymbolVariants: Hashable, Sendable {
  private var isFilled: Bool = false
  private var isSlashed: Bool = false
  private var enclosure: String?

  /// The symbol as it is named.
  public static let none: SymbolVariants = .init()
  /// Adds `.fill` to the symbol's name, for its solid form.
  public static let fill: SymbolVariants = none.fill
  /// Adds `.slash` to the symbol's name, which strikes it out.
  public static let slash: SymbolVariants = none.slash
  /// Encloses the symbol in a circle, in place of any other variant's enclosure.
  public static let circle: SymbolVariants = none.circle
  /// Encloses the symbol in a square, in place of any other variant's enclosure.
  public static let square: SymbolVariants = none.square
  /// Encloses the symbol in a rectangle, in place of any other variant's enclosure.
  public static let rectangle: SymbolVariants = none.rectangle

  /// Adds `.fill` to the symbol's name, for its solid form.
  public var fill: SymbolVariants { adding(SymbolVariants(isFilled: true)) }
  /// Adds `.slash` to the symbol's name, which strikes it out.
  public var slash: SymbolVariants { adding(SymbolVariants(isSlashed: true)) }
  /// Encloses the symbol in a circle, in place of any other variant's enclosure.
  public var circle: SymbolVariants { adding(SymbolVariants(enclosure: "circle")) }
  /// Encloses the symbol in a square, in place of any other variant's enclosure.
  public var square: SymbolVariants { adding(SymbolVariants(enclosure: "square")) }
  /// Encloses the symbol in a rectangle, in place of any other variant's enclosure.
  public var rectangle: SymbolVariants { adding(SymbolVariants(enclosure: "rectangle")) }

  fileprivate func adding(_ other: SymbolVariants) -> SymbolVariants {
    SymbolVariants(
      isFilled: isFilled || other.isFilled, isSlashed: isSlashed || other.isSlashed,
      enclosure: other.enclosure ?? enclosure)
  }

  func applied(to name: String) -> String {
    guard self != .none else { return name }
    let words = name.split(separator: ".").map(String.init)
    let extra = [isSlashed ? "slash" : nil, enclosure, isFilled ? "fill" : nil]
    return (words + extra.compactMap { $0 }.filter { !words.contains($0) }).joined(separator: ".")
  }
}

struct SymbolStyling: Equatable {
  var scale: Image.Scale = .medium
  var mode: SymbolRenderingMode?
  var variants: SymbolVariants = .none
}

extension EnvironmentValues {
  private enum SymbolStylingKey: EnvironmentKey { static var defaultValue: SymbolStyling { SymbolStyling() } }

  var symbolStyling: SymbolStyling {
    get { self[SymbolStylingKey.self] }
    set { self[SymbolStylingKey.self] = newValue }
  }

  /// The form that symbols take.
  public var symbolVariants: SymbolVariants {
    get { symbolStyling.variants }
    set { symbolStyling.variants = newValue }
  }
}

extension View {
  /// Makes symbols smaller or larger than their font suggests.
  public func imageScale(_ scale: Image.Scale) -> some View { environment(\.symbolStyling.scale, scale) }
  /// Sets how the layers of symbols are coloured.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View { environment(\.symbolStyling.mode, mode) }

  /// Shows symbols in another form, as well as any that is already set.
  public func symbolVariant(_ variant: SymbolVariants) -> some View {
    changingEnvironment { $0.symbolVariants = $0.symbolVariants.adding(variant) }
  }
}
