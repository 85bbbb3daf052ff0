@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A chart's marks, stacked and grouped, with the scales that they lead to. It does not depend on the chart's size.
@MainActor
struct ChartModel {
  /// Where a mark lies along an axis.
  enum Span {
    /// Two coordinates that are its edges.
    case edges(Double, Double)
    /// Two coordinates between which it is centred.
    case centred(Double, Double, MarkDimension)
    case across(CGFloat?, CGFloat?)
    case fixed(CGFloat?)

    var coordinates: [Double] {
      switch self {
      case .edges(let start, let end), .centred(let start, let end, _): [start, end]
      case .across, .fixed: []
      }
    }
  }

  struct Placed {
    let mark: Mark
    var spans: [Span]
  }

  private(set) var placed: [Placed] = []
  /// Horizontal, and then vertical.
  var scales: [Scale]
  /// What the sectors add up to.
  private(set) var wholeAngle: Double = 0

  init(_ marks: [Mark], options: ChartOptions, calendar: Calendar) {
    let plotted = marks.filter { $0.kind != .sector }
    scales = Axis.allCases.map { axis in
      Scale(axis, data: plotted.flatMap { $0[axis].data }, options: options[axis].scale, calendar: calendar)
    }
    for mark in marks {
      let spans = Axis.allCases.compactMap { span(of: mark[$0], on: self[$0]) }
      if spans.count == 2 { placed.append(Placed(mark: mark, spans: spans)) }
    }
    group()
    stack()
    for index in scales.indices {
      scales[index].fit(placed.filter { $0.mark.kind != .sector }.flatMap { $0.spans[index].coordinates })
    }
  }

  subscript(axis: Axis) -> Scale { scales[Int(axis.rawValue)] }

  private func span(of extent: Mark.Extent, on scale: Scale) -> Span? {
    switch extent {
    case .at(let value, let dimension): return scale.span(of: value).map { .centred($0.start, $0.end, dimension) }
    case .across(let start, let end): return .across(start, end)
    case .fixed(let place): return .fixed(place)
    case .between(let start, let end):
      guard let start = scale.span(of: start), let end = scale.span(of: end) else { return nil }
      return .edges((start.start + start.end) / 2, (end.start + end.end) / 2)
    }
  }

  /// Gives each group its own part of a band.
  private mutating func group() {
    let groups = placed.compactMap(\.mark.group).uniqued
    for index in placed.indices {
      guard let number = placed[index].mark.group.flatMap(groups.firstIndex) else { continue }
      for axis in 0..<2 {
        guard case .centred(let start, let end, let dimension) = placed[index].spans[axis], start < end else {
          continue
        }
        let share = placed[index].mark.groupShare
        let part = share * (end - start) / Double(groups.count)
        let low = start + (1 - share) / 2 * (end - start) + part * Double(number)
        placed[index].spans[axis] = .centred(low, low + part, dimension == .automatic ? .ratio(0.88) : dimension)
        break
      }
    }
  }

  /// Turns the value of each bar, area and sector into the stretch from the one before, or from zero.
  private mutating func stack() {
    struct Pile: Hashable {
      let kind: Mark.Kind
      let place: [Double]
      let isNegative: Bool
    }
    var (heights, members) = ([Pile: Double](), [(index: Int, axis: Int, pile: Pile)]())
    for (index, item) in placed.enumerated() where [.bar, .area, .sector].contains(item.mark.kind) {
      guard let (axis, value) = item.amount else { continue }
      let pile = Pile(kind: item.mark.kind, place: item.spans[1 - axis].coordinates, isNegative: value < 0)
      let base = item.mark.stacking == .unstacked ? 0 : heights[pile, default: 0]
      placed[index].spans[axis] = .edges(
        scales[axis].options.type == .log && base == 0 ? min(1, value) : base, base + value)
      if item.mark.stacking != .unstacked { heights[pile] = base + value }
      members.append((index, axis, pile))
    }
    for (index, axis, pile) in members {
      guard let total = heights[pile], total != 0, case .edges(let start, let end) = placed[index].spans[axis] else {
        continue
      }
      if pile.kind == .sector, total > 0 { wholeAngle = total }
      if placed[index].mark.stacking == .normalized {
        placed[index].spans[axis] = .edges(100 * start / abs(total), 100 * end / abs(total))
      }
      if placed[index].mark.stacking == .center {
        placed[index].spans[axis] = .edges(start - total / 2, end - total / 2)
      }
    }
  }
}

extension ChartModel.Placed {
  /// The plain number that gives it its length: y, or x if y is not one and x is not a position beside a range.
  fileprivate var amount: (axis: Int, value: Double)? {
    func number(_ extent: Mark.Extent) -> Double? {
      if case .at(let value, _) = extent, value.end == nil, case .number(let number) = value.start {
        number
      } else {
        nil
      }
    }
    if case .between = mark.x { return nil }
    if case .between = mark.y { return nil }
    return number(mark.y).map { (1, $0) } ?? number(mark.x).map { (0, $0) }
  }
}

extension Mark {
  subscript(axis: Axis) -> Extent { axis == .horizontal ? x : y }
}

extension Mark.Extent {
  fileprivate var data: [Datum] {
    switch self {
    case .at(let value, _): [value.start]
    case .between(let start, let end): [start.start, end.start]
    case .across, .fixed: []
    }
  }
}

extension Array where Element: Hashable {
  /// The first of each, in order.
  var uniqued: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
