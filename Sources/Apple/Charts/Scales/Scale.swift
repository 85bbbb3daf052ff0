@_spi(Engine) import BrioViewCore
import Foundation

/// Turns data into coordinates, which are numbers, and those into places along an axis.
struct Scale {
  /// A category's coordinate is the middle of the band from its number to the next.
  private(set) var categories: [String] = []
  private(set) var isDate: Bool = false
  private(set) var isEmpty: Bool = true
  /// The coordinates at the ends of the whole axis.
  var domain: ClosedRange<Double> = 0...1
  /// Those at the ends of the plot, if it scrolls.
  var window: ClosedRange<Double>?
  let options: ScaleOptions
  let calendar: Calendar
  private let axis: Axis
  private var positions: [String: Int] = [:]

  init(_ axis: Axis, data: [Datum], options: ScaleOptions, calendar: Calendar) {
    (self.axis, self.options, self.calendar) = (axis, options, calendar)
    let listed = options.domain.values ?? []
    for datum in listed.isEmpty ? data : listed {
      isEmpty = false
      if case .date = datum { isDate = true }
      guard case .category(let name) = datum, positions[name] == nil else { continue }
      positions[name] = categories.count
      categories.append(name)
    }
  }

  var isBanded: Bool { !categories.isEmpty }
  var shown: ClosedRange<Double> { window ?? domain }

  /// Nil for a category that the domain leaves out, and for what is not a finite number.
  func coordinate(of datum: Datum) -> Double? {
    if case .category(let name) = datum { return positions[name].map { Double($0) + 0.5 } }
    return datum.number.flatMap { $0.isFinite && !isBanded && ($0 > 0 || options.type != .log) ? $0 : nil }
  }

  func datum(at coordinate: Double) -> Datum? {
    guard isBanded else {
      return isDate ? .date(Date(timeIntervalSinceReferenceDate: coordinate)) : .number(coordinate)
    }
    return (0..<Double(categories.count)).contains(coordinate) ? .category(categories[Int(coordinate)]) : nil
  }

  /// Its band, its unit of time or its range. A plain value starts and ends in one place.
  func span(of value: Plotted) -> (start: Double, end: Double)? {
    guard let start = coordinate(of: value.start) else { return nil }
    if isBanded { return (start - 0.5, start + 0.5) }
    if let unit = value.unit, case .date(let date) = value.start,
      let whole = (value.calendar ?? calendar).dateInterval(of: unit, for: date)
    {
      return (whole.start.timeIntervalSinceReferenceDate, whole.end.timeIntervalSinceReferenceDate)
    }
    return (start, value.end.flatMap(coordinate) ?? start)
  }

  /// Sets the domain to what was asked for, or else to round numbers around some coordinates and zero.
  mutating func fit(_ coordinates: [Double]) {
    let given = options.domain.values?.compactMap(\.number).filter(\.isFinite) ?? []
    var all = given.isEmpty ? coordinates : given
    if isBanded { all = [0, Double(categories.count)] }
    let isFree = given.isEmpty && !isBanded && !isDate
    if isFree, options.domain.includesZero, options.type != .log { all.append(0) }
    var (low, high) = (all.min() ?? 0, all.max() ?? 1)
    if low == high {
      (low, high) =
        low == 0 ? (0, 1) : (low - (isDate ? 43_200 : abs(low) / 2), high + (isDate ? 43_200 : abs(low) / 2))
    }
    if isFree, options.type == .log {
      (low, high) = (pow(10, log10(low).rounded(.down)), pow(10, log10(high).rounded(.up)))
    } else if isFree {
      let step = Ticks.step(for: high - low, count: 4)
      (low, high) = ((low / step + 1e-9).rounded(.down) * step, (high / step - 1e-9).rounded(.up) * step)
    }
    domain = low < high && (high - low).isFinite ? low...high : 0...1
  }

  /// Points from the left or the top of a plot of some length.
  func position(of coordinate: Double, in length: CGFloat) -> CGFloat {
    let (low, high) = (options.type.apply(shown.lowerBound), options.type.apply(shown.upperBound))
    let share = (options.type.apply(coordinate) - low) / (high - low)
    let along = options.startPadding + share * (length - options.startPadding - options.endPadding)
    return CGFloat(runsBackward ? length - along : along).finite
  }

  func coordinate(at position: CGFloat, in length: CGFloat) -> Double {
    let (low, high) = (options.type.apply(shown.lowerBound), options.type.apply(shown.upperBound))
    let along = (runsBackward ? length - position : position) - options.startPadding
    return options.type.undo(low + (high - low) * along / (length - options.startPadding - options.endPadding))
  }

  /// Numbers go up the screen, and categories down.
  private var runsBackward: Bool { (axis == .vertical && !isBanded) != options.domain.isReversed }
}
