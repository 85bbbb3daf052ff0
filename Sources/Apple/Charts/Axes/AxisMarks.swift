@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// What an axis shows.
@MainActor @preconcurrency
public protocol AxisContent {
  var groups: [AxisMarks] { get }
}

/// Which side of the plot an axis is on.
public enum AxisMarkPosition: Sendable {
  case automatic, leading, trailing, top, bottom
}

/// Where labels lie.
public enum AxisMarkPreset: Sendable {
  case automatic, extended, aligned, inset
}

/// One of the values that an axis marks.
public struct AxisValue {
  let datum: Datum
  public let index: Int
  public let count: Int

  public func `as`<Value: Plottable>(_ type: Value.Type) -> Value? { datum.value(as: type) }
}

/// Grid lines, ticks and labels at some values.
public struct AxisMarks: AxisContent {
  let preset: AxisMarkPreset
  let position: AxisMarkPosition
  let values: AxisMarkValues
  /// Nil for what an axis has by default.
  var content: ((AxisValue) -> AnyAxisMark)?
  var stroke: StrokeStyle?
  var label = AxisValueLabel()

  public var groups: [AxisMarks] { [self] }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    stroke: StrokeStyle? = nil
  ) {
    (self.preset, self.position, self.values, self.stroke) = (preset, position, values, stroke)
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    stroke: StrokeStyle? = nil
  ) {
    self.init(preset: preset, position: position, values: .listed(values), stroke: stroke)
  }

  public init<Format: FormatStyle>(
    format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
    values: AxisMarkValues = .automatic
  ) where Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
    self.init(preset: preset, position: position, values: values)
    label = AxisValueLabel(format: format)
  }

  public init<Format: FormatStyle>(
    format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
    values: [some Plottable]
  ) where Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
    self.init(format: format, preset: preset, position: position, values: .listed(values))
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    @AxisMarkBuilder content: @escaping (AxisValue) -> AnyAxisMark
  ) {
    (self.preset, self.position, self.values, self.content) = (preset, position, values, content)
  }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    @AxisMarkBuilder content: @escaping (AxisValue) -> AnyAxisMark
  ) { self.init(preset: preset, position: position, values: .listed(values), content: content) }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: AxisMarkValues = .automatic,
    @AxisMarkBuilder content: @escaping () -> AnyAxisMark
  ) { self.init(preset: preset, position: position, values: values) { (_: AxisValue) in content() } }

  public init(
    preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
    @AxisMarkBuilder content: @escaping () -> AnyAxisMark
  ) { self.init(preset: preset, position: position, values: .listed(values), content: content) }
}

/// Several groups of marks.
public struct AnyAxisContent: AxisContent {
  public let groups: [AxisMarks]
}

/// Builds an axis from the statements of a closure.
@MainActor @preconcurrency @resultBuilder
public struct AxisContentBuilder {
  public static func buildBlock(_ parts: any AxisContent...) -> AnyAxisContent {
    AnyAxisContent(groups: parts.flatMap(\.groups))
  }
  public static func buildIf(_ content: AnyAxisContent?) -> AnyAxisContent { content ?? buildBlock() }
  public static func buildEither(first content: AnyAxisContent) -> AnyAxisContent { content }
  public static func buildEither(second content: AnyAxisContent) -> AnyAxisContent { content }
}
