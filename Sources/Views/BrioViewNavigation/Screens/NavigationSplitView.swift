import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// Which columns of a split view show, where there is room for them.
public enum NavigationSplitViewVisibility: Hashable, Sendable {
  /// All of them.
  case automatic, all
  /// The last two.
  case doubleColumn
  /// The last.
  case detailOnly
}

/// How a split view shares its width. Brio always sets the columns side by side.
public enum NavigationSplitViewStyle: Hashable, Sendable {
  /// Side by side.
  case automatic, balanced
}

/// Two or three columns, side by side at a regular width. At a compact one they are a stack, and a selection in one
/// pushes the next.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
  private static var columnWidth: CGFloat { 320 }

  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?
  @State private var navigator = Navigator()
  private let visibility: Binding<NavigationSplitViewVisibility>?
  private let columns: [AnyView]

  /// Three columns.
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
  ) {
    (visibility, columns) = (columnVisibility, [AnyView(sidebar()), AnyView(content()), AnyView(detail())])
  }

  /// Two columns.
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  ) where Content == EmptyView {
    (visibility, columns) = (columnVisibility, [AnyView(sidebar()), AnyView(detail())])
  }

  public var body: some View {
    let screens = navigator.screens
    if sizeClass == .regular {
      let shown = visibility?.wrappedValue == .detailOnly ? 1 : visibility?.wrappedValue == .doubleColumn ? 2 : 3
      HStack(spacing: 0) {
        ForEach(columns.indices.suffix(shown), id: \.self) { index in
          let isLast = index == columns.count - 1
          // What a link in the sidebar pushes takes the place of the next column.
          Group {
            if index == 0 {
              ScreenStack(navigator: navigator, screens: [screens[0]], root: columns[0])
            } else if index == 1, screens.count > 1 {
              ScreenStack(navigator: navigator, screens: Array(screens.dropFirst()), root: columns[0], base: 1).id(
                screens[1].id)
            } else {
              NavigationStack { columns[index] }
            }
          }
          .frame(width: isLast ? nil : Self.columnWidth)
          if !isLast { Divider().ignoresSafeArea() }
        }
      }
    } else {
      ScreenStack(navigator: navigator, screens: screens, root: AnyView(FoldedColumns(columns: columns)))
    }
  }
}

private struct FoldedColumns: View {
  @State private var showsNext: Bool = false
  @State private var listener = SelectionListener()
  let columns: [AnyView]

  var body: some View {
    listener.didSelect = { showsNext = true }
    return columns[0].environment(\.selectionListener, columns.count > 1 ? listener : nil)
      .navigationDestination(isPresented: $showsNext) {
        if columns.count > 1 { AnyView(FoldedColumns(columns: Array(columns.dropFirst()))) }
      }
  }
}

extension View {
  /// No visible effect.
  public func navigationSplitViewStyle(_ style: NavigationSplitViewStyle) -> some View { self }
}
