@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Which values an axis marks.
public struct AxisMarkValues {
  fileprivate enum Rule {
    case about(count: Int?)
    case every(Double)
    case everyUnit(Calendar.Component, count: Int)
    case listed([Datum])
  }

  fileprivate let rule: Rule

  public static var automatic: Self { automatic() }

  public static func automatic(desiredCount: Int? = nil, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil)
    -> Self
  {
    Self(rule: .about(count: desiredCount))
  }

  public static func stride(
    by step: some BinaryFloatingPoint, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil
  ) -> Self {
    Self(rule: .every(Double(step)))
  }

  public static func stride(
    by unit: Calendar.Component, count: Int = 1, roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil
  ) -> Self {
    Self(rule: .everyUnit(unit, count: max(count, 1)))
  }

  static func listed(_ values: [some Plottable]) -> Self { Self(rule: .listed(values.map { Datum($0) })) }
}

/// The values that an axis marks, and how each is written by default.
struct Ticks {
  /// A tiny stride would otherwise never end.
  private static let most: Int = 2000
  private static let steps: [(unit: Calendar.Component, count: Int, seconds: Double)] = [
    (.second, 1, 1), (.second, 5, 5), (.second, 15, 15), (.minute, 1, 60), (.minute, 5, 300), (.minute, 15, 900),
    (.hour, 1, 3600),
    (.hour, 3, 10_800), (.hour, 6, 21_600), (.day, 1, 86_400), (.day, 2, 172_800), (.weekOfYear, 1, 604_800),
    (.month, 1, 2.63e6),
    (.month, 3, 7.89e6), (.month, 6, 1.578e7), (.year, 1, 3.156e7), (.year, 5, 1.578e8), (.year, 20, 6.31e8),
    (.year, 100, 3.156e9),
  ]

  private(set) var values: [Datum] = []
  private var unit: Calendar.Component = .day

  /// 1, 2 or 5 times a power of ten, whichever divides a length into the nearest number of parts.
  static func step(for length: Double, count: Int) -> Double {
    let rough = length / Double(max(count, 1))
    let power = pow(10, log10(rough).rounded(.down))
    return power * ([1, 2, 5, 10].min { abs(log($0 * power / rough)) < abs(log($1 * power / rough)) } ?? 1)
  }

  init(_ asked: AxisMarkValues, on scale: Scale) {
    let length = scale.shown.upperBound - scale.shown.lowerBound
    switch asked.rule {
    case .listed(let listed): values = listed
    case _ where scale.isEmpty: break
    case _ where scale.isBanded: values = scale.categories.map(Datum.category)
    case .everyUnit(let unit, let count): addDates(every: count, unit, on: scale)
    case .every(let step): addMultiples(of: step, on: scale)
    case .about(let count) where scale.isDate:
      let step =
        Self.steps.first { length / $0.seconds <= Double(count ?? 4) + 1.01 } ?? Self.steps[Self.steps.count - 1]
      addDates(every: step.count, step.unit, on: scale)
    case .about where scale.options.type == .log && scale.domain.lowerBound > 0:
      values = stride(
        from: log10(scale.domain.lowerBound).rounded(.up), through: log10(scale.domain.upperBound) + 1e-9, by: 1
      ).map { .number(pow(10, $0)) }
    case .about(let count):
      // A step that ends on the domain's own ends is better than a nearer one.
      let steps = (count.map { [$0] } ?? [4, 5, 3, 6]).map { Self.step(for: length, count: $0) }
      addMultiples(of: steps.first { abs((length / $0).rounded() - length / $0) < 1e-6 } ?? steps[0], on: scale)
    }
  }

  func text(for value: Datum) -> Text {
    switch value {
    case .category(let name): return Text(verbatim: name)
    case .number(let number): return Text(number, format: .number)
    case .date(let date):
      let format: Date.FormatStyle =
        switch unit {
        case .year: .dateTime.year()
        case .month, .quarter: .dateTime.month(.abbreviated)
        case .hour: .dateTime.hour()
        case .minute: .dateTime.hour().minute()
        case .second: .dateTime.minute().second()
        default: .dateTime.month(.abbreviated).day()
        }
      return Text(date, format: format)
    }
  }

  private mutating func addMultiples(of step: Double, on scale: Scale) {
    guard step > 0 else { return }
    let numbers = stride(
      from: (scale.shown.lowerBound / step - 1e-9).rounded(.up), through: scale.shown.upperBound / step + 1e-9, by: 1)
    // Adding zero makes the two zeros one.
    values = numbers.prefix(Self.most).compactMap { scale.datum(at: $0 * step + 0) }
  }

  private mutating func addDates(every count: Int, _ unit: Calendar.Component, on scale: Scale) {
    self.unit = unit
    let (start, end) = (
      Date(timeIntervalSinceReferenceDate: scale.domain.lowerBound),
      Date(timeIntervalSinceReferenceDate: scale.domain.upperBound)
    )
    guard var first = scale.calendar.dateInterval(of: unit, for: start)?.start else { return }
    if [.second, .minute, .hour, .month, .year].contains(unit) {
      let past = (scale.calendar.component(unit, from: first) - (unit == .month ? 1 : 0)) % count
      first = scale.calendar.date(byAdding: unit, value: -past, to: first) ?? first
    }
    let dates = (0..<Self.most).lazy.compactMap { scale.calendar.date(byAdding: unit, value: $0 * count, to: first) }
    values = dates.prefix { $0 <= end }.filter { $0 >= start }.map(Datum.date)
  }
}
