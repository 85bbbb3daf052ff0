import BrioGeometry
import BrioPicture
import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// Screens that are pushed over a root, each with a bar at its top.
public struct NavigationStack<Data, Root: View>: View {
  @State private var navigator = Navigator()
  private let path: Binding<[AnyHashable]>?
  private let root: Root

  /// A stack that keeps its own path.
  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath { (path, self.root) = (nil, root()) }

  /// A stack with a screen for each value of a path.
  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    (self.path, self.root) = (path.values, root())
  }

  /// A stack with a screen for each element of a collection.
  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
    self.root = root()
    self.path = Binding(
      get: { path.wrappedValue.map { AnyHashable($0) } },
      set: { path.wrappedValue = Data($0.compactMap { $0.base as? Data.Element }) })
  }

  public var body: some View {
    navigator.boundPath = path
    return ScreenStack(navigator: navigator, screens: navigator.screens, root: AnyView(root))
  }
}

/// The older form of a navigation stack. It shows the first of its views.
public struct NavigationView<Content: View>: View {
  private let content: Content

  /// Any further views, which are for a tablet's other columns, are left out.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View {
    NavigationStack {
      ElementReader(content) { elements in
        for other in elements.dropFirst() { other.itemNode?.setCovered(true) }
        return elements.first.map { ExistingElementView(element: $0) }
      }
    }
  }
}

/// How a `NavigationView` is laid out. Brio always shows a stack.
public protocol NavigationViewStyle {}

/// One column.
public struct StackNavigationViewStyle: NavigationViewStyle {
  /// The style.
  public init() {}
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
  /// One column.
  public static var stack: Self { Self() }
  /// One column.
  public static var automatic: Self { Self() }
}

extension View {
  /// No visible effect.
  public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View { self }
}

extension Animation {
  /// That of a push or a pop.
  static let navigation = Animation.spring(duration: 0.38, bounce: 0)
}

/// Shows a run of a navigator's screens, the last on top.
struct ScreenStack: View {
  /// The share of its width by which a screen moves away under the next.
  private static let parallax: CGFloat = 0.3

  @Environment(\.layoutDirection) private var direction: LayoutDirection
  let navigator: Navigator
  let screens: [Navigator.Screen]
  let root: AnyView
  /// The depth of the first.
  var base: Int = 0

  var body: some View {
    GeometryReader { proxy in
      let width = proxy.size.width + proxy.safeAreaInsets[.horizontal]
      ZStack {
        ForEach(Array(screens.enumerated()), id: \.element.id) { index, screen in
          let depth = base + index
          ScreenView(
            navigator: navigator, screen: screen, depth: depth, previous: index > 0 ? screens[index - 1].id : nil,
            content: screen.id == .root
              ? root
              : screen.push.map { AnyView(PushedView(push: $0)) }
                ?? AnyView(ValueView(navigator: navigator, id: screen.id)),
            motion: ScreenMotion(
              navigator: navigator, width: width, parallax: Self.parallax, above: screens.dropFirst(index + 1).map(\.id)
            )
          )
          .zIndex(Double(index))
        }
      }
      .highPriorityGesture(screens.count > 1 ? edgeSwipe : nil)
      .wrapped(in: EdgeClipElement.self, ())
    }
    .onChange(of: screens.map(\.id)) { navigator.forgetLostScreens() }
    .transformPreference(ScreenTraits.self) { $0 = ScreenTraits(tabBar: $0.tabBar) }
  }

  private var edgeSwipe: some Gesture {
    SidewaysDrag(sign: direction == .rightToLeft ? -1 : 1, edgeWidth: 24)
      .onChanged { drag in
        if navigator.summary(of: screens[screens.count - 1].id).current.allowsSwipe {
          navigator.pull.value = max(drag.distance, 0)
        }
      }
      .onEnded { drag in
        guard navigator.pull.current != nil, drag.distance + drag.speed / 4 > drag.width / 2 else { return }
        withAnimation(.navigation) {
          navigator.pop(from: base + screens.count - 1)
          navigator.pull.value = nil
        }
      }
      .onFinish { withAnimation(.navigation) { navigator.pull.value = nil } }
  }
}

private struct PushedView: View {
  let push: Navigator.Push

  var body: some View { push.view.value }
}

private struct ValueView: View {
  let navigator: Navigator
  let id: Navigator.Screen.ID

  var body: some View {
    if case .value(let value, _) = id {
      let kind = type(of: value.base)
      if let view = navigator.builder(for: kind).value?.make(value) {
        view
      } else {
        MissingDestination(message: "No navigationDestination takes a value of type \(kind).")
      }
    }
  }
}

/// It warns only if it outlasts its update, in which a destination may still be declared.
private struct MissingDestination: View {
  @Environment(\.graph) private var graph: ViewGraph?
  let message: String

  var body: some View {
    Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(.yellow).onAppear { graph?.warn(message) }
  }
}

/// Keeps moving screens within the stack and the unsafe area around it.
private final class EdgeClipElement: WrapperElement, ConfigurableElement {
  func configure(_: Void, in _: EnvironmentValues) {}

  override func draw(_ moment: inout Moment) -> Picture {
    let bounds = presentedFrame(&moment).inset(by: safeAreaInsets, times: -1)
    return Picture(Layer(content.picture(&moment), clip: Layer.Clip(Outline(rect: Rect(bounds)))))
  }

  override var drawsInItsFrame: Bool { true }
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { false }
}
