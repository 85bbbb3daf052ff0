import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
@_spi(Engine) import BrioViewLists
import Foundation

/// Screens of which one shows, with a bar of tabs or as pages. Each keeps its state while another shows.
public struct TabView<SelectionValue: Hashable, Content: View>: View {
  @Environment(\.pageStyle) private var pageStyle: PageTabViewStyle?
  @State private var ownIndex: Int = 0
  private let selection: Binding<SelectionValue>?
  private let content: Content

  /// A tab's value is its `tag`, its identifier in a `ForEach`, or else its index.
  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    (self.selection, self.content) = (selection, content())
  }

  /// It starts at the first.
  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  public var body: some View {
    let (chosen, ownIndex) = (selection?.wrappedValue, ownIndex)
    TabHost(content: Unchanging(content.environment(\.pageStyle, nil)), pageStyle: pageStyle) { tabs in
      let values = tabs.enumerated().map { ($1.tag?.base as? SelectionValue) ?? $0 as? SelectionValue }
      let index = chosen.map { values.firstIndex(of: $0) ?? ownIndex } ?? ownIndex
      return Binding(
        get: { min(index, max(tabs.count - 1, 0)) },
        set: { new in
          self.ownIndex = new
          if let value = values[new] { selection?.wrappedValue = value }
        })
    }
  }
}

/// A screen of a tab view, with its tab.
public struct Tab<Value, Content: View, Label: View>: View {
  private let value: AnyHashable?
  private let content: Content
  private let label: Label

  /// For a tab view with a selection.
  public init(value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  where Value: Hashable {
    (self.value, self.content, self.label) = (value, content(), label())
  }

  /// For a tab view with no selection.
  public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  where Value == Never {
    (value, self.content, self.label) = (nil, content(), label())
  }

  public var body: some View {
    VStack { content }.tabItem { label }.changingTraits { $0[TagKey.self] = value.map { ViewTag(value: $0) } }
  }
}

/// What a tab is for. On a phone it has no visible effect.
public enum TabRole: Hashable, Sendable {
  /// Searching.
  case search
}

extension Tab where Label == BrioViewDrawing.Label<Text, Image> {
  /// A tab with a title and a symbol, for a tab view with a selection.
  public init(
    _ title: LocalizedStringKey, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) where Value: Hashable {
    self.init(value: value, content: content) { Label(title, systemImage: systemImage) }
  }

  /// A tab with a title and a symbol.
  public init(
    _ title: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value == Never {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }

  /// A tab with a title and a symbol, for a tab view with a selection.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) where Value: Hashable {
    self.init(value: value, content: content) { Label(title, systemImage: systemImage) }
  }

  /// A tab with a title and a symbol.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value == Never {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }

  /// A tab with a title and an image, for a tab view with a selection.
  public init(
    _ title: LocalizedStringKey, image: String, value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value: Hashable {
    self.init(value: value, content: content) { Label(title, image: image) }
  }

  /// A tab with a title and an image.
  public init(_ title: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(content: content) { Label(title, image: image) }
  }

  /// A tab with a title and an image, for a tab view with a selection.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, image: String, value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value: Hashable {
    self.init(value: value, content: content) { Label(title, image: image) }
  }

  /// A tab with a title and an image.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(content: content) { Label(title, image: image) }
  }
}

extension View {
  /// Gives a screen of a tab view its tab: a label, or an image and a text.
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    layoutValue(key: TabItemKey.self, value: AnyView(label()))
  }
}

private enum TabItemKey: LayoutValueKey {
  static var defaultValue: AnyView? { nil }
}

private struct TabHost: View {
  @Environment(\.screenBackground) private var ground: Color
  @State private var isUnderBar = Signal(false)
  let content: Unchanging
  let pageStyle: PageTabViewStyle?
  let selection: ([Element]) -> Binding<Int>

  var body: some View {
    if let pageStyle {
      ElementReader(content.resettingScrolling()) { Pages(pages: $0, selection: selection($0), style: pageStyle) }
    } else {
      PreferenceReader<ScreenTraits> { traits in
        ElementReader(content.environment(\.isScrolledUnderBottomBar, isUnderBar)) { tabs in
          let selection = selection(tabs)
          ZStack {
            ForEach(tabs.indices, id: \.self) { index in
              let _ = tabs[index].itemNode?.setCovered(index != selection.wrappedValue)
              ExistingElementView(element: tabs[index]).frame(
                minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity
              )
              .covered(index != selection.wrappedValue, linger: 0)
            }
          }
          .frame(maxWidth: .infinity, maxHeight: .infinity).background(ground)
          .safeAreaInset(edge: .bottom, spacing: 0) {
            if traits?.tabBar.visibility != .hidden, !ControlAppearance.current.tabBar.isHidden {
              TabBar(
                items: tabs.map { ($0.traits[TabItemKey.self], $0.badge) }, selection: selection,
                look: traits?.tabBar ?? ScreenTraits.Bar(),
                isUnder: isUnderBar)
            }
          }
        }
      }
    }
  }
}

private struct TabBar: View {
  let items: [(label: AnyView?, badge: Text?)]
  let selection: Binding<Int>
  let look: ScreenTraits.Bar
  let isUnder: Signal<Bool>
  private var appearance: ControlAppearance.Bar { ControlAppearance.current.tabBar }

  var body: some View {
    HStack(spacing: 0) {
      ForEach(items.indices, id: \.self) { index in
        Button {
          if index != selection.wrappedValue { isUnder.value = false }
          selection.wrappedValue = index
        } label: {
          TabLabel(label: items[index].label).overlay(alignment: .top) { items[index].badge.map(badge) }
            .foregroundStyle(
              index == selection.wrappedValue
                ? AnyShapeStyle(.tint) : AnyShapeStyle(appearance.itemColor ?? Color(light: 0x999999, dark: 0x757575))
            )
            .frame(maxWidth: .infinity).frame(height: 49).touchableThroughout()
        }
      }
    }
    .buttonStyle(TabButtonStyle()).background {
      BarBackground(look: look, appearance: appearance, isUnder: isUnder.value, edge: .bottom)
    }
    .transformEnvironment(\.colorScheme) { $0 = look.colorScheme ?? $0 }
  }

  private func badge(_ text: Text) -> some View {
    text.font(.footnote).foregroundStyle(.white).padding(.horizontal, 5).frame(minWidth: 18).frame(height: 18)
      .background(.red, in: .capsule).fixedSize().offset(x: 16, y: -2)
  }
}

private struct TabButtonStyle: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View { configuration.label }
}

/// The icon over the title, whichever of them the scene gives first. The label is made twice, in the font of each.
private struct TabLabel: View {
  let label: AnyView?

  var body: some View {
    VStack(spacing: 2) {
      part(isTitle: false).font(.system(size: 22)).frame(height: 28)
      part(isTitle: true).font(.system(size: 10, weight: .medium)).lineLimit(1)
    }
    .symbolVariant(.fill).labelStyle(LooseLabelStyle()).padding(.top, 4)
  }

  private func part(isTitle: Bool) -> some View {
    ElementReader(label) { elements in
      // Measuring collects the lists inside, which the search goes through.
      elements.first { $0.size(for: .unspecified) != .zero && $0.outermost(TextElement.self).isEmpty != isTitle }.map {
        ExistingElementView(element: $0)
      }
    }
  }
}

private struct LooseLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    configuration.icon
    configuration.title
  }
}
