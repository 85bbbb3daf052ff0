import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// Rows that scroll, in sections. Only those near the window are made.
public struct List<SelectionValue: Hashable, Content: View>: View {
  @Environment(\.self) private var environment: EnvironmentValues
  @State private var openRow = Signal<ObjectIdentifier?>(nil)
  private let selection: ListSelection?
  private let content: Content

  private init(_ selection: ListSelection?, content: Content) { (self.selection, self.content) = (selection, content) }

  /// A list with no selection.
  public init(@ViewBuilder content: () -> Content) where SelectionValue == Never { self.init(nil, content: content()) }

  /// A list in which a tap selects a row, by its tag or its identifier.
  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    self.init(selection.map { ListSelection($0) }, content: content())
  }

  /// A list in which several rows can be selected while it is edited.
  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    self.init(selection.map { ListSelection($0) }, content: content())
  }

  public var body: some View {
    let look = environment.listLook
    let ground = look.kind == .plain ? environment.screenBackground : environment.groupedBackground
    let top = look.kind == .plain || environment.isUnderLargeTitle ? 0 : look.sectionGap / 2
    ScrollView {
      LazyVStack(spacing: 0, pinnedViews: look.kind == .plain ? .sectionHeaders : []) {
        content.changingEnvironment { $0.enterListRow() }
          .wrapped(in: RowElement.self, RowContext(selection: selection, openRow: openRow))
      }
      .padding(.top, top)
    }
    .background(ground.opacity(look.hidesBackground ? 0 : 1))
  }
}

extension List {
  /// A row for each element.
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable, SelectionValue == Never {
    self.init { ForEach(data, content: rowContent) }
  }

  /// A row for each element.
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row>, SelectionValue == Never {
    self.init { ForEach(data, id: id, content: rowContent) }
  }

  /// A row for each element.
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Binding<Data>, @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
  )
  where
    Content == ForEach<[Binding<Data.Element>], Data.Element.ID, Row>, Data.Element: Identifiable,
    Data: MutableCollection, SelectionValue == Never
  {
    self.init { ForEach(data, content: rowContent) }
  }

  /// A row for each element.
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Binding<Data>, id: KeyPath<Data.Element, ID>,
    @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> Row
  ) where Content == ForEach<[Binding<Data.Element>], ID, Row>, Data: MutableCollection, SelectionValue == Never {
    self.init { ForEach(data, id: id, content: rowContent) }
  }

  /// A row for each element.
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
    self.init(selection: selection) { ForEach(data, content: rowContent) }
  }

  /// A row for each element.
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> {
    self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
  }

  /// A row for each element.
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
    self.init(selection: selection) { ForEach(data, content: rowContent) }
  }

  /// A row for each element.
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, Row> {
    self.init(selection: selection) { ForEach(data, id: id, content: rowContent) }
  }

  /// A row for each number.
  public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
  where Content == ForEach<Range<Int>, Int, Row>, SelectionValue == Never {
    self.init { ForEach(data, content: rowContent) }
  }
}

/// Controls in an inset grouped list.
public struct Form<Content: View>: View {
  private let content: Content

  /// Each view is a row.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { List { content }.listStyle(.insetGrouped) }
}

/// A list's binding, for tags of any type.
struct ListSelection {
  let allowsSeveral: Bool
  let accepts: (AnyHashable) -> Bool
  let contains: (AnyHashable) -> Bool
  let choose: (AnyHashable, _ isEditing: Bool) -> Void

  init<Value: Hashable>(_ binding: Binding<Value?>) {
    (allowsSeveral, accepts) = (false, { $0.base is Value })
    contains = { tag in binding.wrappedValue.map { $0 == tag.base as? Value } == true }
    choose = { tag, _ in binding.wrappedValue = tag.base as? Value }
  }

  init<Value: Hashable>(_ binding: Binding<Set<Value>>) {
    (allowsSeveral, accepts) = (true, { $0.base is Value })
    contains = { ($0.base as? Value).map(binding.wrappedValue.contains) == true }
    choose = { tag, isEditing in
      guard let value = tag.base as? Value else { return }
      binding.wrappedValue = isEditing ? binding.wrappedValue.symmetricDifference([value]) : [value]
    }
  }
}

/// Is told when a row of a list has been selected, so that a split view can show its next column.
@MainActor
package final class SelectionListener {
  package var didSelect: () -> Void = {}
  package init() {}
}

extension EnvironmentValues {
  private enum ListenerKey: EnvironmentKey { static var defaultValue: SelectionListener? { nil } }

  package var selectionListener: SelectionListener? {
    get { self[ListenerKey.self] }
    set { self[ListenerKey.self] = newValue }
  }

  @MainActor fileprivate mutating func enterListRow() {
    (isInListRow, sectionEdgeStyle) = (true, ListEdgeStyle())
    hidesEditorBackground = true
    if buttonStyle is DefaultButtonStyle { buttonStyle = RowButtonStyle() }
    if labelStyles.isEmpty { labelStyles = [RowLabelStyle()] }
  }
}

private struct ListEdgeStyle: SectionEdgeStyle {
  func apply(to environment: inout EnvironmentValues, isHeader: Bool) {
    let look = environment.listLook
    environment.leaveList()
    guard !isHeader || look.headerProminence == .standard else {
      environment.font = .title3.bold()
      return
    }
    environment.font = isHeader && look.kind == .plain ? .subheadline.weight(.semibold) : .footnote
    environment.setForeground([AnyShapeStyle(Color.secondary)])
    if isHeader, look.kind != .plain, !environment.hasTextCase { environment.textCase = .uppercase }
  }
}
