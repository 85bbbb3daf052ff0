@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Marks in a plot, with axes and a legend.
public struct Chart<Content: ChartContent>: View {
  @Environment(\.chartOptions) private var options: ChartOptions
  @Environment(\.calendar) private var calendar: Calendar
  /// How far it has scrolled along each axis, as a share of the whole domain.
  @State private var scrolled: [Double?] = [nil, nil]
  private let content: Content

  public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: ChartContent>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> {
    self.content = ForEach(rows: data, content: content) { $0[keyPath: id] }
  }

  public init<Data: RandomAccessCollection, Row: ChartContent>(
    _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Row
  )
  where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {
    self.init(data, id: \.id, content: content)
  }

  public var body: some View {
    let marks = AnyChartContent(content).marks
    let styles = MarkStyles(marks, options: options)
    let (legend, side) = (
      options.legend, options.legend.position == .automatic ? CGPoint(x: 0, y: 1) : options.legend.position.side
    )
    let usual = Legend(styles: styles, isUpright: side.y == 0)
    let key = legend.visibility == .hidden ? nil : legend.content ?? (usual.isEmpty ? nil : AnyView(usual))
    let titled = VStack(spacing: 4) {
      title(of: .vertical)?.frame(maxWidth: .infinity, alignment: options[.vertical].titleAlignment ?? .trailing)
      PlotArea(model: model(of: marks), styles: styles, options: options, scrolled: $scrolled)
      title(of: .horizontal)?.frame(maxWidth: .infinity, alignment: options[.horizontal].titleAlignment ?? .leading)
    }
    let layout =
      side.y == 0
      ? AnyLayout(HStackLayout(alignment: legend.alignment?.vertical ?? .top, spacing: legend.spacing))
      : AnyLayout(
        VStackLayout(
          alignment: legend.alignment?.horizontal ?? (side.x > 0 ? .trailing : .leading), spacing: legend.spacing))
    let comesFirst = side.y < 0 || side.y == 0 && side.x < 0
    layout {
      if comesFirst { key }
      titled
      if !comesFirst { key }
    }
    .environment(\.chartOptions, ChartOptions())
  }

  private func title(of axis: Axis) -> (some View)? {
    options[axis].title?.font(.caption2).foregroundStyle(Color.secondary)
  }

  private func model(of marks: [Mark]) -> ChartModel {
    var model = ChartModel(marks, options: options, calendar: calendar)
    for axis in Axis.allCases where options[axis].scrolls {
      let (index, domain) = (Int(axis.rawValue), model[axis].domain)
      let whole = domain.upperBound - domain.lowerBound
      let length = options[axis].visibleLength.flatMap { $0 > 0 ? min($0, whole) : nil } ?? whole
      let start = domain.lowerBound + whole * (scrolled[index] ?? 0)
      model.scales[index].window = start...start + length
    }
    return model
  }
}
