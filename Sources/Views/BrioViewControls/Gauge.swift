@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A value within a range, as a bar or a dial.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View>: View {
  @Environment(\.gaugeStyles) private var styles: [any GaugeStyle]
  private let configuration: GaugeStyleConfiguration

  /// A gauge with labels for its value and for the ends of its range.
  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
    @ViewBuilder maximumValueLabel: () -> BoundsLabel
  ) {
    func given(_ view: some View) -> AnyView? { view is EmptyView ? nil : AnyView(view) }
    configuration = GaugeStyleConfiguration(
      value: Double((value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)).clampedToUnit,
      label: AnyView(label()), currentValueLabel: given(currentValueLabel()),
      minimumValueLabel: given(minimumValueLabel()), maximumValueLabel: given(maximumValueLabel()))
  }

  /// A gauge with a label for its value.
  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) where BoundsLabel == EmptyView {
    self.init(
      value: value, in: bounds, label: label, currentValueLabel: currentValueLabel, minimumValueLabel: {},
      maximumValueLabel: {})
  }

  /// A gauge with only a label that says what it measures.
  public init<Value: BinaryFloatingPoint>(
    value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label
  ) where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView {
    self.init(value: value, in: bounds, label: label, currentValueLabel: {})
  }

  public var body: some View {
    (styles.last ?? DefaultGaugeStyle()).styled(configuration).environment(\.gaugeStyles, Array(styles.dropLast()))
  }
}

/// A gauge's value and labels.
public struct GaugeStyleConfiguration {
  /// From 0 to 1.
  public var value: Double
  /// Says what the gauge measures.
  public var label: AnyView
  /// Shows the value, if the gauge has such a label.
  public var currentValueLabel: AnyView?
  /// Shows the start of the range, if the gauge has such a label.
  public var minimumValueLabel: AnyView?
  /// Shows the end of the range, if the gauge has such a label.
  public var maximumValueLabel: AnyView?
}

/// How gauges look.
@MainActor @preconcurrency
public protocol GaugeStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What the style is told about one gauge.
  typealias Configuration = GaugeStyleConfiguration
  /// Makes one gauge's view. Any that it holds in turn takes the next style out.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension GaugeStyle {
  fileprivate func styled(_ configuration: Configuration) -> AnyView {
    AnyView(StyledView(style: self) { $0.makeBody(configuration: configuration) })
  }
}

extension GaugeStyle where Self == DefaultGaugeStyle {
  /// The same as `linearCapacity`.
  public static var automatic: Self { Self() }
}

extension EnvironmentValues {
  private enum GaugeStylesKey: EnvironmentKey { static var defaultValue: [any GaugeStyle] { [] } }

  /// Innermost last.
  fileprivate var gaugeStyles: [any GaugeStyle] {
    get { self[GaugeStylesKey.self] }
    set { self[GaugeStylesKey.self] = newValue }
  }
}

extension View {
  /// Sets how the gauges in this view look.
  public func gaugeStyle(_ style: some GaugeStyle) -> some View { changingEnvironment { $0.gaugeStyles.append(style) } }
}
