import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// What the modifiers on a row say to its list.
struct RowTraits {
  struct Swipe {
    let edge: HorizontalEdge
    let allowsFullSwipe: Bool
    let actions: AnyView
  }

  var insets: EdgeInsets?
  var background: AnyView?
  var hidesTopSeparator: Bool = false
  var hidesBottomSeparator: Bool = false
  var separatorColor: Color?
  var badge: Text?
  var swipes: [Swipe] = []
  var delete: (() -> Void)?
  /// Moves the row by a number of places.
  var move: ((Int) -> Void)?
  var forbidsDeleting: Bool = false
  var forbidsMoving: Bool = false
  var forbidsSelecting: Bool = false
}

enum RowTraitsKey: LayoutValueKey {
  static var defaultValue: RowTraits { RowTraits() }
}

extension Element {
  /// What a `badge` modifier gives it.
  package final var badge: Text? { traits[RowTraitsKey.self].badge }
}

extension VerticalEdge {
  /// The top, the bottom or both.
  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// The top.
    public static let top: Set = .init(rawValue: 1)
    /// The bottom.
    public static let bottom: Set = .init(rawValue: 2)
    /// Both.
    public static let all: Set = [.top, .bottom]
  }
}

extension View {
  /// Sets the room between a row's edges and its content.
  public func listRowInsets(_ insets: EdgeInsets?) -> some View { changingRow { $0.insets = $0.insets ?? insets } }

  /// Puts a view behind a row, in place of the list's own colour.
  public func listRowBackground(_ view: (some View)?) -> some View {
    changingRow { $0.background = $0.background ?? view.map { AnyView($0) } }
  }

  /// Sets whether a row has lines above and below it.
  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    changingRow {
      if edges.contains(.top), visibility == .hidden { $0.hidesTopSeparator = true }
      if edges.contains(.bottom), visibility == .hidden { $0.hidesBottomSeparator = true }
    }
  }

  /// Sets the colour of the line below a row.
  public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    changingRow { $0.separatorColor = $0.separatorColor ?? color }
  }

  /// Sets whether the first and last rows of a section have lines at its ends.
  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    environment(\.listLook.hidesSectionLines, visibility == .hidden)
  }

  /// Gives a row buttons that a swipe uncovers. The first is outermost, and a full swipe presses it.
  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  ) -> some View {
    let swipe = RowTraits.Swipe(edge: edge, allowsFullSwipe: allowsFullSwipe, actions: AnyView(content()))
    return changingRow { $0.swipes.append(swipe) }
  }

  /// Keeps a row from being deleted.
  public func deleteDisabled(_ isDisabled: Bool) -> some View { changingRow { $0.forbidsDeleting = isDisabled } }
  /// Keeps a row from being moved.
  public func moveDisabled(_ isDisabled: Bool) -> some View { changingRow { $0.forbidsMoving = isDisabled } }
  /// Keeps a row from being selected.
  public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
    changingRow { $0.forbidsSelecting = isDisabled }
  }

  /// Shows a text at the end of a row, or on a tab.
  public func badge(_ label: Text?) -> some View { changingRow { $0.badge = label } }
  /// Shows a number, unless it is zero, at the end of a row or on a tab.
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(verbatim: String(count))) }
  /// Shows a text at the end of a row, or on a tab.
  public func badge(_ key: LocalizedStringKey) -> some View { badge(Text(key)) }
  /// Shows a text at the end of a row, or on a tab.
  @_disfavoredOverload
  public func badge(_ label: (some StringProtocol)?) -> some View { badge(label.map { Text($0) }) }

  func changingRow(_ change: @escaping @MainActor (inout RowTraits) -> Void) -> some View {
    changingTraits { change(&$0[RowTraitsKey.self]) }
  }
}
