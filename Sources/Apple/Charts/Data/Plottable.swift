@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A value that a chart can place: a number, a date or a category.
public protocol Plottable {
  associatedtype PrimitivePlottable: PrimitivePlottableProtocol

  var primitivePlottable: PrimitivePlottable { get }
  init?(primitivePlottable: PrimitivePlottable)
}

/// The types that all others are plotted as.
public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {}

extension Plottable where PrimitivePlottable == Self {
  public var primitivePlottable: Self { self }
  public init?(primitivePlottable: Self) { self = primitivePlottable }
}

extension Plottable where Self: RawRepresentable, RawValue: PrimitivePlottableProtocol {
  public var primitivePlottable: RawValue { rawValue }
  public init?(primitivePlottable: RawValue) { self.init(rawValue: primitivePlottable) }
}

extension Int: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int32: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int64: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Double: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Float: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension CGFloat: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Decimal: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension String: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Date: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }

/// A plottable value of any type.
enum Datum: Hashable {
  case number(Double)
  case date(Date)
  case category(String)

  init(_ value: some Plottable) {
    self =
      switch value.primitivePlottable {
      case let text as String: .category(text)
      case let date as Date: .date(date)
      case let number as any BinaryInteger: .number(Double(number))
      case let number as any BinaryFloatingPoint: .number(Double(number))
      case let number as Decimal: .number(NSDecimalNumber(decimal: number).doubleValue)
      case let other: .category("\(other)")
      }
  }

  /// Nil for a category. A date counts seconds.
  var number: Double? {
    switch self {
    case .number(let number): number
    case .date(let date): date.timeIntervalSinceReferenceDate
    case .category: nil
    }
  }

  func value<Value: Plottable>(as type: Value.Type) -> Value? {
    let primitive: Any? =
      switch (self, Value.PrimitivePlottable.self as Any.Type) {
      case (.category(let text), _): text
      case (.date(let date), _): date
      case (.number(let number), let type as any BinaryInteger.Type): type.init(exactly: number.rounded())
      case (.number(let number), let type as any BinaryFloatingPoint.Type): type.init(number)
      case (.number(let number), _): Decimal(number)
      }
    return (primitive as? Value.PrimitivePlottable).flatMap(Value.init(primitivePlottable:))
  }
}

/// What a value is called. A chart does not show it.
public protocol PlotLabel {}

extension String: PlotLabel {}
extension Substring: PlotLabel {}
extension Text: PlotLabel {}
extension LocalizedStringKey: PlotLabel {}

/// A datum, or the stretch from it to another or to the end of its unit of time.
struct Plotted {
  let start: Datum
  var end: Datum?
  var unit: Calendar.Component?
  var calendar: Calendar?
}

/// A value with its label.
public struct PlottableValue<Value: Plottable> {
  let plotted: Plotted

  public static func value(_ label: some PlotLabel, _ value: Value) -> Self {
    Self(plotted: Plotted(start: Datum(value)))
  }

  public static func value(_ label: some PlotLabel, _ range: Range<Value>) -> Self where Value: Comparable {
    Self(plotted: Plotted(start: Datum(range.lowerBound), end: Datum(range.upperBound)))
  }

  /// The whole hour, day or other unit that a date lies in.
  public static func value(_ label: some PlotLabel, _ date: Date, unit: Calendar.Component, calendar: Calendar? = nil)
    -> Self where Value == Date
  {
    Self(plotted: Plotted(start: .date(date), unit: unit, calendar: calendar))
  }
}
