@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Gives marks the colours, symbols and dashes that their values stand for.
@MainActor
struct MarkStyles {
  private static let palette: [Color] = [.blue, .green, .orange, .purple, .red, .cyan, .yellow]
  private static let dashes: [[CGFloat]] = [[], [6, 4], [2, 3], [8, 3, 2, 3]]

  let styleKeys: [Datum]
  let symbolKeys: [Datum]
  private let lineKeys: [Datum]
  private let largestSize: Double
  private let options: ChartOptions

  init(_ marks: [Mark], options: ChartOptions) {
    self.options = options
    styleKeys = options.styleDomain ?? marks.compactMap(\.styleKey).uniqued
    symbolKeys = options.symbolDomain ?? marks.compactMap(\.symbolKey).uniqued
    lineKeys = marks.compactMap(\.lineStyleKey).uniqued
    largestSize = marks.compactMap { $0.symbolSizeKey?.number }.max() ?? 0
  }

  func style(of mark: Mark) -> AnyShapeStyle { mark.style ?? mark.styleKey.map(style) ?? AnyShapeStyle(.tint) }

  func style(for key: Datum) -> AnyShapeStyle {
    if let style = options.styleMapping?(key) { return style }
    guard let number = key.number else {
      let (index, styles) = (styleKeys.firstIndex(of: key) ?? 0, options.styleRange ?? [])
      if styles.isEmpty, options.styleGradient != nil {
        return blend(at: Double(index) / Double(max(styleKeys.count - 1, 1)))
      }
      return styles.isEmpty ? AnyShapeStyle(Self.palette[index % Self.palette.count]) : styles[index % styles.count]
    }
    let numbers = styleKeys.compactMap(\.number)
    let (low, high) = (numbers.min() ?? 0, numbers.max() ?? 1)
    return blend(at: high > low ? ((number - low) / (high - low)).clampedToUnit : 1)
  }

  private func blend(at share: Double) -> AnyShapeStyle {
    let stops = gradient.stops
    guard let before = stops.last(where: { $0.location <= share }) ?? stops.first else { return AnyShapeStyle(.tint) }
    let after = stops.first { $0.location > share } ?? before
    return AnyShapeStyle(
      before.color.mix(
        with: after.color, by: after == before ? 0 : (share - before.location) / (after.location - before.location)))
  }

  /// For values that are numbers.
  var gradient: Gradient { options.styleGradient ?? Gradient(colors: [.blue.opacity(0.15), .blue]) }

  func stroke(of mark: Mark) -> StrokeStyle {
    let dash = mark.lineStyleKey.flatMap(lineKeys.firstIndex).map { Self.dashes[$0 % Self.dashes.count] } ?? []
    return mark.lineStyle
      ?? StrokeStyle(
        lineWidth: 2, lineCap: mark.kind == .line && dash.isEmpty ? .round : .butt, lineJoin: .round, dash: dash)
  }

  /// Nil for a line that has no symbols.
  func symbol(of mark: Mark) -> AnyView? {
    mark.symbol ?? mark.symbolKey.map(symbol) ?? (mark.kind == .point ? AnyView(Circle()) : nil)
  }

  func symbol(for key: Datum) -> AnyView {
    let shapes = options.symbolRange.flatMap { $0.isEmpty ? nil : $0 } ?? BasicChartSymbolShape.all.map { AnyView($0) }
    return shapes[(symbolKeys.firstIndex(of: key) ?? 0) % shapes.count]
  }

  func symbolSize(of mark: Mark) -> CGSize {
    mark.symbolSize
      ?? CGSize(circleOfArea: mark.symbolSizeKey?.number.map { largestSize > 0 ? 400 * $0 / largestSize : 0 } ?? 50)
  }
}
