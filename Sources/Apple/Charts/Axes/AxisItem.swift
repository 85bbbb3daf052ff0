@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A grid line, a tick or a label, with its place on its scale.
struct AxisItem: Identifiable {
  let id: [AnyHashable]
  let axis: Axis
  let edge: Edge
  let part: AnyAxisMark.Part
  let coordinate: Double
  /// The share of a label that lies before its coordinate.
  let alignment: CGFloat
  let isInset: Bool
  let label: AnyView?

  @MainActor
  static func all(along axis: Axis, of scale: Scale, options: ChartOptions.AxisOptions) -> [AxisItem] {
    guard options.visibility != .hidden else { return [] }
    return (options.groups ?? [AxisMarks()]).enumerated().flatMap { number, group in
      let ticks = Ticks(group.values, on: scale)
      let coordinates = ticks.values.map(scale.coordinate)
      let edge: Edge =
        axis == .horizontal
        ? (group.position == .top ? .top : .bottom)
        : group.position == .leading || (group.position == .automatic && scale.isBanded) ? .leading : .trailing
      return ticks.values.enumerated().flatMap { index, datum -> [AxisItem] in
        guard let own = coordinates[index] else { return [] }
        let value = AxisValue(datum: datum, index: index, count: ticks.values.count)
        let next = (index + 1 < coordinates.count ? coordinates[index + 1] : nil) ?? scale.domain.upperBound
        // A band's lines are at its edge, and its label is in its middle.
        let (start, middle) = scale.isBanded ? (own - 0.5, own) : (own, (own + next) / 2)
        return (group.content?(value).parts ?? group.usualParts(along: axis, on: scale)).enumerated().compactMap {
          place, part in
          var label: AnyView?
          if case .label(let make) = part.kind { label = make?(value) ?? AnyView(ticks.text(for: datum)) }
          let isCentred = part.isCentred ?? (scale.isBanded && label != nil)
          let coordinate = isCentred ? middle : start
          let slack = (scale.shown.upperBound - scale.shown.lowerBound) * 1e-6
          guard (scale.shown.lowerBound - slack...scale.shown.upperBound + slack).contains(coordinate),
            !isCentred || middle > start
          else { return nil }
          let usual: CGFloat = isCentred || axis == .vertical || group.preset == .aligned ? 0.5 : 0
          return AxisItem(
            id: [axis, number, datum, place], axis: axis, edge: edge, part: part, coordinate: coordinate,
            alignment: part.anchor.map { axis == .horizontal ? $0.x : $0.y } ?? usual, isInset: group.preset == .inset,
            label: label)
        }
      }
    }
  }

  /// The view of a label.
  @MainActor var text: some View {
    VStack { label }.font(part.font ?? .caption2).foregroundStyle(part.style ?? AnyShapeStyle(Color.secondary)).offset(
      part.offset)
  }

  /// The view of a grid line or a tick, in a plot of some size.
  @MainActor
  func line(on scale: Scale, in size: CGSize) -> some View {
    let (place, depth) = (scale.position(of: coordinate, in: size[axis]), size[axis.other])
    var ends = (from: CGFloat(0), to: depth)
    if case .tick(let length) = part.kind {
      ends = edge == .top || edge == .leading ? (-length, 0) : (depth, depth + length)
    }
    let usual = StrokeStyle(lineWidth: 0.5, dash: axis == .horizontal ? [2, 3] : [])
    return SeriesShape(upper: [axis.point(along: place, across: ends.from), axis.point(along: place, across: ends.to)])
      .stroke(part.style ?? AnyShapeStyle(Color.primary.opacity(0.25)), style: part.stroke ?? usual).offset(part.offset)
  }
}

extension AxisMarks {
  fileprivate func usualParts(along axis: Axis, on scale: Scale) -> [AnyAxisMark.Part] {
    let hasTick = axis == .horizontal && preset != .aligned
    return AxisGridLine(stroke: stroke).erased.parts + (hasTick ? AxisTick(stroke: stroke).erased.parts : [])
      + label.erased.parts
  }
}
