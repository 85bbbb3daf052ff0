import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// A button that shows a list of buttons, toggles, pickers and further menus.
public struct Menu<Label: View, Content: View>: View {
  @Environment(\.self) private var environment: EnvironmentValues
  @State private var isOpen: Bool = false
  private let label: Label
  private let content: Content
  private var primaryAction: (() -> Void)?

  /// A tap opens it.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    (self.label, self.content) = (label(), content())
  }

  /// A tap runs an action, and a long press opens it.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label, primaryAction: @escaping () -> Void)
  {
    self.init(content: content, label: label)
    self.primaryAction = primaryAction
  }

  public var body: some View {
    if environment.isInMenu {
      Button {
        withAnimation(.snappy(duration: 0.3)) { isOpen.toggle() }
      } label: {
        label
      }
      .buttonStyle(MenuItemStyle(staysOpen: true, mark: AnyView(Chevron().rotationEffect(.degrees(isOpen ? 90 : 0)))))
      if isOpen { content.environment(\.menuHasMarks, true) }
    } else {
      Button {
        if let primaryAction { primaryAction() } else { isOpen = true }
      } label: {
        label
      }
      .highPriorityGesture(primaryAction == nil ? nil : LongPressGesture().onEnded { _ in isOpen = true })
      .modifier(MenuPresenter(isOpen: $isOpen, items: content))
    }
  }
}

extension Menu where Label == Text {
  /// A menu with a title.
  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }

  /// A menu with a title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension Menu where Label == BrioViewDrawing.Label<Text, Image> {
  /// A menu with a title and a symbol.
  public init(_ title: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }

  /// A menu with a title and a symbol.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }
}

/// The older description of a context menu.
public struct ContextMenu<Items: View> {
  fileprivate let items: Items

  /// With some buttons.
  public init(@ViewBuilder menuItems: () -> Items) { items = menuItems() }
}

extension View {
  /// Shows a menu when the view is pressed for half a second.
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View {
    modifier(LongPressMenu(items: menuItems()))
  }

  /// Shows a menu when the view is pressed for half a second. The preview is not shown.
  public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View {
    contextMenu(menuItems: menuItems).warning("A context menu's preview is not shown.")
  }

  /// The older way to show a menu when the view is pressed for half a second.
  public func contextMenu(_ menu: ContextMenu<some View>?) -> some View {
    modifier(LongPressMenu(items: menu?.items, isEnabled: menu != nil))
  }
}

private struct LongPressMenu<Items: View>: ViewModifier {
  @State private var isOpen: Bool = false
  let items: Items
  var isEnabled: Bool = true

  func body(content: Content) -> some View {
    content.highPriorityGesture(isEnabled ? HoldGesture().onEnded { isOpen = true } : nil).modifier(
      MenuPresenter(isOpen: $isOpen, items: items))
  }
}

/// A long press that holds no other gesture back meanwhile.
private struct HoldGesture: Gesture {
  var body: AnyGesture<Void> {
    AnyGesture { step, memory in
      guard let finger = step.finger, finger.isDown, !finger.hasSlipped else { return .failed }
      return step.hasReached(memory.recall(step.time + 0.5)) ? .ended(()) : .possible(nil)
    }
  }
}

private struct MenuPresenter<Items: View>: ViewModifier {
  @State private var dismisser = Dismisser()
  @Binding var isOpen: Bool
  let items: Items

  func body(content: Content) -> some View {
    let (isShown, dismisser) = (isOpen, dismisser.doing { isOpen = false })
    return content.windowLayer(isShown: isShown) { anchor, isShown in
      Popup(isShown: isShown, anchor: anchor, dismisser: dismisser) {
        PreferenceReader<HasMarks>(readsEarly: true) { hasMarks in
          ScrollView { VStack(spacing: 0) { items.wrapped(in: MenuEntryElement.self, ()) }.padding(.top, -1) }
            .scrollBounceBehavior(.basedOnSize).frame(width: 250).environment(\.menuHasMarks, hasMarks == true)
        }
        .buttonStyle(MenuItemStyle()).toggleStyle(MenuToggleStyle())
        .changingEnvironment {
          ($0.menuDismisser, $0.sectionEdgeStyle, $0.labelStyles) = (dismisser, MenuEdgeStyle(), [MenuLabelStyle()])
        }
        .imageScale(.medium)
      }
      .resettingScrolling()
      .changingEnvironment {
        $0.leaveList()
        ($0.font, $0.foregroundStyles) = (nil, nil)
      }
    }
  }
}
