import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// How a list looks. Styles of your own are not possible, as on iOS.
public protocol ListStyle {}

/// As `InsetGroupedListStyle`.
public struct DefaultListStyle: ListStyle {
  /// The style.
  public init() {}
}

/// Rounded groups on a grey ground.
public struct InsetGroupedListStyle: ListStyle {
  /// The style.
  public init() {}
}

/// As `InsetGroupedListStyle`.
public struct SidebarListStyle: ListStyle {
  /// The style.
  public init() {}
}

/// Groups from edge to edge on a grey ground.
public struct GroupedListStyle: ListStyle {
  /// The style.
  public init() {}
}

/// Rows from edge to edge, under headers that stay in sight.
public struct PlainListStyle: ListStyle {
  /// The style.
  public init() {}
}

/// As `PlainListStyle`.
public struct InsetListStyle: ListStyle {
  /// The style.
  public init() {}
}

extension ListStyle where Self == DefaultListStyle {
  /// As `insetGrouped`.
  public static var automatic: Self { Self() }
}

extension ListStyle where Self == InsetGroupedListStyle {
  /// Rounded groups on a grey ground.
  public static var insetGrouped: Self { Self() }
}

extension ListStyle where Self == SidebarListStyle {
  /// As `insetGrouped`.
  public static var sidebar: Self { Self() }
}

extension ListStyle where Self == GroupedListStyle {
  /// Groups from edge to edge on a grey ground.
  public static var grouped: Self { Self() }
}

extension ListStyle where Self == PlainListStyle {
  /// Rows from edge to edge.
  public static var plain: Self { Self() }
}

extension ListStyle where Self == InsetListStyle {
  /// As `plain`.
  public static var inset: Self { Self() }
}

/// How a form looks. On iOS there is one look.
public enum FormStyle: Hashable, Sendable {
  /// An inset grouped list.
  case automatic, grouped
}

/// The room between a list's sections.
public struct ListSectionSpacing: Hashable, Sendable {
  fileprivate let length: CGFloat

  /// 35 points.
  public static let `default`: ListSectionSpacing = .custom(35)
  /// 12 points.
  public static let compact: ListSectionSpacing = .custom(12)
  /// In points.
  public static func custom(_ spacing: CGFloat) -> ListSectionSpacing { ListSectionSpacing(length: spacing) }
}

/// How much a section's header stands out.
public enum Prominence: Hashable, Sendable {
  /// Small capitals.
  case standard
  /// A bold title.
  case increased
}

struct ListLook: EnvironmentKey, Equatable {
  enum Kind {
    case insetGrouped, grouped, plain
  }

  static var defaultValue: ListLook { ListLook() }

  var kind: Kind = .insetGrouped
  var hidesBackground: Bool = false
  var hidesSectionLines: Bool = false
  var sectionGap: CGFloat = 35
  var rowGap: CGFloat = 0
  var leastRowHeight: CGFloat = 44
  var headerProminence: Prominence = .standard
}

extension EnvironmentValues {
  private enum RowKey: EnvironmentKey { static var defaultValue: Bool { false } }
  private enum ElevatedKey: EnvironmentKey { static var defaultValue: Bool { false } }
  private enum LargeTitleKey: EnvironmentKey { static var defaultValue: Bool { false } }

  var listLook: ListLook {
    get { self[ListLook.self] }
    set { self[ListLook.self] = newValue }
  }

  /// The least height of a list's row.
  public var defaultMinListRowHeight: CGFloat {
    get { listLook.leastRowHeight }
    set { listLook.leastRowHeight = newValue }
  }

  /// Whether a control is in a row of a list or a form, where it fills the width.
  package var isInListRow: Bool {
    get { self[RowKey.self] }
    set { self[RowKey.self] = newValue }
  }

  /// Whether the view is on a sheet, whose dark backgrounds are lighter.
  package var isElevated: Bool {
    get { self[ElevatedKey.self] }
    set { self[ElevatedKey.self] = newValue }
  }

  /// Whether a large title or a search field already gives room above the first section.
  package var isUnderLargeTitle: Bool {
    get { self[LargeTitleKey.self] }
    set { self[LargeTitleKey.self] = newValue }
  }

  package var screenBackground: Color { Color(light: 0xFFFFFF, dark: isElevated ? 0x1C1C1E : 0x000000) }
  var groupedBackground: Color { Color(light: 0xF2F2F7, dark: isElevated ? 0x1C1C1E : 0x000000) }

  var rowBackground: Color {
    listLook.kind == .plain ? screenBackground : Color(light: 0xFFFFFF, dark: isElevated ? 0x2C2C2E : 0x1C1C1E)
  }

  /// Leaves out what a list has said to its rows, for a screen that one of them presents.
  package mutating func leaveList() {
    if isInListRow {
      if buttonStyle is RowButtonStyle { buttonStyle = DefaultButtonStyle() }
      labelStyles.removeAll { $0 is RowLabelStyle }
    }
    (isInListRow, isUnderLargeTitle, listLook, sectionEdgeStyle) = (false, false, ListLook(), nil)
  }
}

extension View {
  /// Sets how the lists in this view look.
  public func listStyle(_ style: some ListStyle) -> some View {
    let isPlain = style is PlainListStyle || style is InsetListStyle
    return environment(\.listLook.kind, isPlain ? .plain : style is GroupedListStyle ? .grouped : .insetGrouped)
  }

  /// No visible effect.
  public func formStyle(_ style: FormStyle) -> some View { self }

  /// Sets whether a list draws the ground behind its rows.
  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    environment(\.listLook.hidesBackground, visibility == .hidden)
      .environment(\.hidesEditorBackground, visibility == .hidden)
  }

  /// Sets the room between a list's sections.
  public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    environment(\.listLook.sectionGap, spacing.length)
  }

  /// Sets the room between a list's sections, in points.
  public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }

  /// Parts a list's rows, each of which is then a group of its own.
  public func listRowSpacing(_ spacing: CGFloat?) -> some View { environment(\.listLook.rowGap, spacing ?? 0) }

  /// Sets how much the headers of the sections in this view stand out.
  public func headerProminence(_ prominence: Prominence) -> some View {
    environment(\.listLook.headerProminence, prominence)
  }
}
