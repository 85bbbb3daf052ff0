@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

extension ChartContent {
  public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent {
    changing { $0.style = $0.style ?? AnyShapeStyle(style) }
  }
  public func foregroundStyle<Value>(by value: PlottableValue<Value>) -> some ChartContent {
    setting(\.styleKey, value.plotted.start)
  }
  public func lineStyle(_ style: StrokeStyle) -> some ChartContent { setting(\.lineStyle, style) }
  public func lineStyle<Value>(by value: PlottableValue<Value>) -> some ChartContent {
    setting(\.lineStyleKey, value.plotted.start)
  }
  public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
    setting(\.interpolation, method)
  }
  public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
    setting(\.cornerRadius, radius)
  }
  public func zIndex(_ value: Double) -> some ChartContent { setting(\.zIndex, value) }

  /// Puts marks with different values side by side in their band.
  public func position<Value>(by value: PlottableValue<Value>, axis: Axis? = nil, span: MarkDimension = .automatic)
    -> some ChartContent
  {
    setting(\.group, value.plotted.start).changing { if case .ratio(let share) = span { $0.groupShare = share } }
  }

  public func symbol(_ shape: some ChartSymbolShape) -> some ChartContent { setting(\.symbol, AnyView(shape)) }
  public func symbol(@ViewBuilder symbol: () -> some View) -> some ChartContent {
    setting(\.symbol, AnyView(symbol().fixedSize()))
  }
  public func symbol<Value>(by value: PlottableValue<Value>) -> some ChartContent {
    setting(\.symbolKey, value.plotted.start)
  }
  public func symbolSize(_ size: CGSize) -> some ChartContent { setting(\.symbolSize, size) }
  /// Takes the area of a circle of that size, in square points.
  public func symbolSize(_ area: CGFloat) -> some ChartContent { symbolSize(CGSize(circleOfArea: area)) }
  public func symbolSize<Value>(by value: PlottableValue<Value>) -> some ChartContent {
    setting(\.symbolSizeKey, value.plotted.start)
  }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
    changing { $0.offset = CGSize(width: $0.offset.width + x, height: $0.offset.height + y) }
  }

  public func opacity(_ value: Double) -> some ChartContent { effect { $0.opacity(value) } }
  public func blur(radius: CGFloat) -> some ChartContent { effect { $0.blur(radius: radius) } }
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
    effect { $0.clipShape(shape, style: style) }
  }

  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some ChartContent
  {
    effect { $0.shadow(color: color, radius: radius, x: x, y: y) }
  }

  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: () -> some View
  ) -> some ChartContent {
    let note = Mark.Annotation(
      position: position, alignment: alignment, spacing: spacing ?? 4, overflow: overflowResolution,
      content: AnyView(content()))
    return changing { $0.annotations.append(note) }
  }

  /// The closure is given nothing, since the mark's size is not yet known.
  @_disfavoredOverload
  public func annotation(
    position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
    overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: (()) -> some View
  ) -> some ChartContent {
    annotation(position: position, alignment: alignment, spacing: spacing, overflowResolution: overflowResolution) {
      content(())
    }
  }

  /// A line's and an area's styles always span the plot, and a bar's spans the bar.
  public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent { self }

  // These have no effect.
  public func accessibilityLabel(_ label: some PlotLabel) -> some ChartContent { self }
  public func accessibilityValue(_ value: some PlotLabel) -> some ChartContent { self }
  public func accessibilityHidden(_ hidden: Bool) -> some ChartContent { self }

  private func setting<Value>(_ field: WritableKeyPath<Mark, Value?>, _ value: Value) -> AnyChartContent {
    changing { $0[keyPath: field] = $0[keyPath: field] ?? value }
  }

  private func effect(_ apply: @escaping (AnyView) -> some View) -> AnyChartContent {
    changing { $0.effects.append { AnyView(apply($0)) } }
  }
}

extension CGSize {
  init(circleOfArea area: CGFloat) {
    let side = 2 * (max(area, 0) / .pi).squareRoot()
    self.init(width: side, height: side)
  }
}

/// Where a note or a legend lies beside what it is about.
public enum AnnotationPosition: Hashable, Sendable {
  case automatic, overlay, top, bottom, leading, trailing, topLeading, topTrailing, bottomLeading, bottomTrailing

  /// -1, 0 or 1 along each axis.
  var side: CGPoint {
    let name = "\(self)".lowercased()
    return CGPoint(
      x: name.hasSuffix("leading") ? -1 : name.hasSuffix("trailing") ? 1 : 0,
      y: name.hasPrefix("top") || self == .automatic ? -1 : name.hasPrefix("bottom") ? 1 : 0)
  }
}

/// Whether a note is kept inside the plot.
public struct AnnotationOverflowResolution: Sendable {
  public enum Boundary: Sendable {
    case automatic, chart, plot
  }

  public struct Strategy: Sendable {
    let fits: Bool

    public static let automatic: Self = .init(fits: false)
    public static let disabled: Self = .init(fits: false)
    public static let fit: Self = .init(fits: true)
    public static let padScale: Self = .init(fits: true)
    public static func fit(to boundary: Boundary) -> Self { .fit }
  }

  public static let automatic: Self = .init()

  let x: Strategy
  let y: Strategy

  public init(x: Strategy = .automatic, y: Strategy = .automatic) { (self.x, self.y) = (x, y) }
}
