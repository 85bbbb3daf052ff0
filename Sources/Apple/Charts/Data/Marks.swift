@_spi(Engine) import BrioViewCore
import Foundation

/// One of the seven kinds of mark.
@MainActor
protocol SingleMark: ChartContent {
  var mark: Mark { get }
}

/// A bar, which stands on zero and is stacked on those before it.
public struct BarMark: SingleMark {
  let mark: Mark
  public var body: AnyChartContent { AnyChartContent(marks: [mark]) }

  public init<X, Y>(
    x: PlottableValue<X>, y: PlottableValue<Y>, width: MarkDimension = .automatic, height: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .standard
  ) { mark = Mark(kind: .bar, x: .at(x.plotted, width), y: .at(y.plotted, height), stacking: stacking) }

  public init<X>(
    x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .standard
  ) { mark = Mark(kind: .bar, x: .at(x.plotted, width), y: .across(yStart, yEnd), stacking: stacking) }

  public init<Y>(
    xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>, height: MarkDimension = .automatic,
    stacking: MarkStackingMethod = .standard
  ) { mark = Mark(kind: .bar, x: .across(xStart, xEnd), y: .at(y.plotted, height), stacking: stacking) }

  public init<X, Y>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, height: MarkDimension = .automatic
  ) {
    mark = Mark(kind: .bar, x: .between(xStart.plotted, xEnd.plotted), y: .at(y.plotted, height))
  }

  public init<X, Y>(
    x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, width: MarkDimension = .automatic
  ) {
    mark = Mark(kind: .bar, x: .at(x.plotted, width), y: .between(yStart.plotted, yEnd.plotted))
  }

  public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    mark = Mark(kind: .bar, x: .between(xStart.plotted, xEnd.plotted), y: .across(yStart, yEnd))
  }
}

/// A point of a line.
public struct LineMark: SingleMark {
  let mark: Mark
  public var body: AnyChartContent { AnyChartContent(marks: [mark]) }

  public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>) {
    mark = Mark(kind: .line, x: .at(x.plotted), y: .at(y.plotted))
  }

  public init<X, Y, Series>(x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<Series>) {
    mark = Mark(kind: .line, x: .at(x.plotted), y: .at(y.plotted), series: series.plotted.start)
  }
}

/// A point of the edge of an area.
public struct AreaMark: SingleMark {
  let mark: Mark
  public var body: AnyChartContent { AnyChartContent(marks: [mark]) }

  public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>, stacking: MarkStackingMethod = .standard) {
    mark = Mark(kind: .area, x: .at(x.plotted), y: .at(y.plotted), stacking: stacking)
  }

  public init<X, Y, Series>(
    x: PlottableValue<X>, y: PlottableValue<Y>, series: PlottableValue<Series>, stacking: MarkStackingMethod = .standard
  ) {
    mark = Mark(kind: .area, x: .at(x.plotted), y: .at(y.plotted), stacking: stacking, series: series.plotted.start)
  }

  public init<X, Y>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    mark = Mark(kind: .area, x: .at(x.plotted), y: .between(yStart.plotted, yEnd.plotted))
  }

  public init<X, Y, Series>(
    x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, series: PlottableValue<Series>
  ) {
    mark = Mark(kind: .area, x: .at(x.plotted), y: .between(yStart.plotted, yEnd.plotted), series: series.plotted.start)
  }
}

/// A symbol.
public struct PointMark: SingleMark {
  let mark: Mark
  public var body: AnyChartContent { AnyChartContent(marks: [mark]) }

  public init<X, Y>(x: PlottableValue<X>, y: PlottableValue<Y>) {
    mark = Mark(kind: .point, x: .at(x.plotted), y: .at(y.plotted))
  }
  public init<X>(x: PlottableValue<X>, y: CGFloat? = nil) { mark = Mark(kind: .point, x: .at(x.plotted), y: .fixed(y)) }
  public init<Y>(x: CGFloat? = nil, y: PlottableValue<Y>) { mark = Mark(kind: .point, x: .fixed(x), y: .at(y.plotted)) }
}

/// An upright or a level line.
public struct RuleMark: SingleMark {
  let mark: Mark
  public var body: AnyChartContent { AnyChartContent(marks: [mark]) }

  public init<X>(x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    mark = Mark(kind: .rule, x: .at(x.plotted), y: .across(yStart, yEnd))
  }

  public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, y: PlottableValue<Y>) {
    mark = Mark(kind: .rule, x: .across(xStart, xEnd), y: .at(y.plotted))
  }

  public init<X, Y>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>) {
    mark = Mark(kind: .rule, x: .between(xStart.plotted, xEnd.plotted), y: .at(y.plotted))
  }

  public init<X, Y>(x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    mark = Mark(kind: .rule, x: .at(x.plotted), y: .between(yStart.plotted, yEnd.plotted))
  }
}

/// A rectangle, as in a heat map.
public struct RectangleMark: SingleMark {
  let mark: Mark
  public var body: AnyChartContent { AnyChartContent(marks: [mark]) }

  public init<X, Y>(
    x: PlottableValue<X>, y: PlottableValue<Y>, width: MarkDimension = .automatic, height: MarkDimension = .automatic
  ) {
    mark = Mark(kind: .rectangle, x: .at(x.plotted, width), y: .at(y.plotted, height))
  }

  public init<X>(x: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil, width: MarkDimension = .automatic)
  {
    mark = Mark(kind: .rectangle, x: .at(x.plotted, width), y: .across(yStart, yEnd))
  }

  public init<X, Y>(
    x: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>, width: MarkDimension = .automatic
  ) {
    mark = Mark(kind: .rectangle, x: .at(x.plotted, width), y: .between(yStart.plotted, yEnd.plotted))
  }

  public init<X, Y>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, y: PlottableValue<Y>, height: MarkDimension = .automatic
  ) {
    mark = Mark(kind: .rectangle, x: .between(xStart.plotted, xEnd.plotted), y: .at(y.plotted, height))
  }

  public init<X, Y>(
    xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>
  ) {
    mark = Mark(kind: .rectangle, x: .between(xStart.plotted, xEnd.plotted), y: .between(yStart.plotted, yEnd.plotted))
  }

  public init<X>(xStart: PlottableValue<X>, xEnd: PlottableValue<X>, yStart: CGFloat? = nil, yEnd: CGFloat? = nil) {
    mark = Mark(kind: .rectangle, x: .between(xStart.plotted, xEnd.plotted), y: .across(yStart, yEnd))
  }

  public init<Y>(xStart: CGFloat? = nil, xEnd: CGFloat? = nil, yStart: PlottableValue<Y>, yEnd: PlottableValue<Y>) {
    mark = Mark(kind: .rectangle, x: .across(xStart, xEnd), y: .between(yStart.plotted, yEnd.plotted))
  }
}

/// A slice of a pie or a ring. They go clockwise from the top.
public struct SectorMark: SingleMark {
  let mark: Mark
  public var body: AnyChartContent { AnyChartContent(marks: [mark]) }

  public init<Value>(
    angle: PlottableValue<Value>, innerRadius: MarkDimension = .automatic, outerRadius: MarkDimension = .automatic,
    angularInset: CGFloat? = nil
  ) {
    mark = Mark(
      kind: .sector, x: .fixed(nil), y: .at(angle.plotted), stacking: .standard,
      radii: (innerRadius, outerRadius, angularInset ?? 0))
  }
}
