@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Something that an axis shows at one value.
@MainActor @preconcurrency
public protocol AxisMark {
  var erased: AnyAxisMark { get }
}

/// Any number of grid lines, ticks and labels.
public struct AnyAxisMark: AxisMark {
  struct Part {
    enum Kind {
      case gridLine
      case tick(length: CGFloat)
      /// Nil shows the value as the axis would.
      case label(((AxisValue) -> AnyView)?)
    }

    let kind: Kind
    var isCentred: Bool?
    var stroke: StrokeStyle?
    var anchor: UnitPoint?
    var mayOverlap: Bool = false
    var style: AnyShapeStyle?
    var font: Font?
    var offset: CGSize = .zero
  }

  var parts: [Part]

  public var erased: Self { self }
}

extension AxisMark {
  public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
    changing { $0.style = $0.style ?? AnyShapeStyle(style) }
  }
  public func font(_ font: Font?) -> some AxisMark { changing { $0.font = $0.font ?? font } }
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some AxisMark {
    changing { $0.offset = CGSize(width: x, height: y) }
  }

  private func changing(_ change: (inout AnyAxisMark.Part) -> Void) -> AnyAxisMark {
    var mark = erased
    for index in mark.parts.indices { change(&mark.parts[index]) }
    return mark
  }
}

/// A line across the plot.
public struct AxisGridLine: AxisMark {
  public let erased: AnyAxisMark

  public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
    erased = AnyAxisMark(parts: [.init(kind: .gridLine, isCentred: centered, stroke: stroke)])
  }
}

/// A short line beside the plot.
public struct AxisTick: AxisMark {
  public let erased: AnyAxisMark

  public init(centered: Bool? = nil, length: CGFloat = 16, stroke: StrokeStyle? = nil) {
    erased = AnyAxisMark(parts: [.init(kind: .tick(length: length), isCentred: centered, stroke: stroke)])
  }
}

/// A value, written beside the plot. One that would overlap the one before is left out.
public struct AxisValueLabel: AxisMark {
  public let erased: AnyAxisMark

  private init(
    _ centered: Bool?, _ anchor: UnitPoint?, _ collisions: AxisValueLabelCollisionResolution,
    _ make: ((AxisValue) -> AnyView)?
  ) {
    erased = AnyAxisMark(parts: [
      .init(kind: .label(make), isCentred: centered, anchor: anchor, mayOverlap: collisions == .disabled)
    ])
  }

  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil, collisionResolution: AxisValueLabelCollisionResolution = .automatic
  ) { self.init(centered, anchor, collisionResolution, nil) }

  public init(
    centered: Bool? = nil, anchor: UnitPoint? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic, @ViewBuilder content: () -> some View
  ) {
    self.init(centered, anchor, collisionResolution) { [view = AnyView(content())] _ in view }
  }

  public init(
    _ title: LocalizedStringKey, centered: Bool? = nil, anchor: UnitPoint? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic
  ) { self.init(centered: centered, anchor: anchor, collisionResolution: collisionResolution) { Text(title) } }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, centered: Bool? = nil, anchor: UnitPoint? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic
  ) { self.init(centered: centered, anchor: anchor, collisionResolution: collisionResolution) { Text(title) } }

  public init<Format: FormatStyle>(
    format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil,
    collisionResolution: AxisValueLabelCollisionResolution = .automatic
  )
  where Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
    self.init(centered, anchor, collisionResolution) {
      AnyView($0.as(Format.FormatInput.self).map { Text($0, format: format) })
    }
  }
}

/// Builds what an axis shows at one value from the statements of a closure.
@MainActor @preconcurrency @resultBuilder
public struct AxisMarkBuilder {
  public static func buildBlock(_ parts: any AxisMark...) -> AnyAxisMark {
    AnyAxisMark(parts: parts.flatMap(\.erased.parts))
  }
  public static func buildIf(_ content: AnyAxisMark?) -> AnyAxisMark { content ?? buildBlock() }
  public static func buildEither(first content: AnyAxisMark) -> AnyAxisMark { content }
  public static func buildEither(second content: AnyAxisMark) -> AnyAxisMark { content }
}

/// What becomes of labels that overlap.
public enum AxisValueLabelCollisionResolution: Sendable {
  case automatic, greedy, disabled
}
