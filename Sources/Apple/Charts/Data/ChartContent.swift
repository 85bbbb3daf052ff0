@_spi(Engine) import BrioViewCore
import Foundation

/// Marks, or something that is made of them.
@MainActor @preconcurrency
public protocol ChartContent {
  associatedtype Body: ChartContent

  @ChartContentBuilder var body: Body { get }
}

extension Never: ChartContent {}

/// The marks of any content.
public struct AnyChartContent: ChartContent {
  let marks: [Mark]

  init(marks: [Mark]) { self.marks = marks }

  public init(_ content: some ChartContent) {
    marks = (content as? Self)?.marks ?? (content as? any ChartRows)?.marks ?? Self(content.body).marks
  }

  public var body: AnyChartContent { self }

  /// The same marks, told apart from those in other places.
  func identified(as step: AnyHashable) -> AnyChartContent { changing { $0.id.append(step) } }
}

extension ChartContent {
  func changing(_ change: (inout Mark) -> Void) -> AnyChartContent {
    var marks = AnyChartContent(self).marks
    for index in marks.indices { change(&marks[index]) }
    return AnyChartContent(marks: marks)
  }
}

/// Builds a chart's marks from the statements of a closure.
@MainActor @preconcurrency @resultBuilder
public struct ChartContentBuilder {
  public static func buildExpression<Content: ChartContent>(_ content: Content) -> AnyChartContent {
    AnyChartContent(content)
  }

  public static func buildBlock(_ parts: AnyChartContent...) -> AnyChartContent {
    AnyChartContent(marks: parts.enumerated().flatMap { $1.identified(as: $0).marks })
  }

  public static func buildIf(_ content: AnyChartContent?) -> AnyChartContent { content ?? buildBlock() }
  public static func buildEither(first content: AnyChartContent) -> AnyChartContent { content.identified(as: true) }
  public static func buildEither(second content: AnyChartContent) -> AnyChartContent { content.identified(as: false) }
  public static func buildLimitedAvailability(_ content: AnyChartContent) -> AnyChartContent { content }
}

/// Marks that modifiers apply to together.
public struct Plot<Content: ChartContent>: ChartContent {
  private let content: Content

  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

  public var body: AnyChartContent { content }
}

@MainActor
private protocol ChartRows {
  var marks: [Mark] { get }
}

extension ForEach: ChartRows where Content: ChartContent {
  fileprivate var marks: [Mark] { data.flatMap { AnyChartContent(content($0)).identified(as: identify($0)).marks } }
}

extension ForEach: ChartContent where Content: ChartContent {
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(rows: data, content: content) { $0[keyPath: id] }
  }

  public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(rows: data, content: content) { $0.id }
  }

  public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(rows: data, content: content) { $0 }
  }
}
