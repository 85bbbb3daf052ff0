import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// How a tab view looks.
public protocol TabViewStyle {}

/// A bar of tabs at the bottom.
public struct DefaultTabViewStyle: TabViewStyle {
  /// The style.
  public init() {}
}

/// Pages that are swiped sideways, over a row of dots.
public struct PageTabViewStyle: TabViewStyle, Equatable {
  /// When the dots show.
  public enum IndexDisplayMode: Hashable, Sendable {
    /// If there are several pages.
    case automatic
    /// Also for one page.
    case always
    /// They do not.
    case never
  }

  fileprivate let mode: IndexDisplayMode

  /// The style.
  public init(indexDisplayMode: IndexDisplayMode = .automatic) { mode = indexDisplayMode }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
  /// A bar of tabs at the bottom.
  public static var automatic: Self { Self() }
  /// A bar of tabs at the bottom.
  public static var tabBarOnly: Self { Self() }
  /// A bar of tabs at the bottom, as on a phone.
  public static var sidebarAdaptable: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
  /// Pages that are swiped sideways.
  public static var page: Self { Self() }
  /// Pages that are swiped sideways.
  public static func page(indexDisplayMode: Self.IndexDisplayMode) -> Self { Self(indexDisplayMode: indexDisplayMode) }
}

/// How the dots of a tab view's pages look.
public struct PageIndexViewStyle: Sendable {
  /// Whether they have a capsule behind them.
  public enum BackgroundDisplayMode: Hashable, Sendable {
    /// They have none.
    case automatic, interactive, never
    /// They have one.
    case always
  }

  fileprivate let hasBackground: Bool

  /// The style.
  public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
    hasBackground = backgroundDisplayMode == .always
  }

  /// Dots with no background.
  public static let page: PageIndexViewStyle = .init()
  /// Dots with or without a background.
  public static func page(backgroundDisplayMode: BackgroundDisplayMode) -> PageIndexViewStyle {
    .init(backgroundDisplayMode: backgroundDisplayMode)
  }
}

extension View {
  /// Sets how the tab views in this view look.
  public func tabViewStyle(_ style: some TabViewStyle) -> some View {
    environment(\.pageStyle, style as? PageTabViewStyle)
  }
  /// Sets how the dots of a tab view's pages look.
  public func indexViewStyle(_ style: PageIndexViewStyle) -> some View {
    environment(\.dotsHaveBackground, style.hasBackground)
  }
}

extension EnvironmentValues {
  private enum PageKey: EnvironmentKey { static var defaultValue: PageTabViewStyle? { nil } }
  private enum DotsKey: EnvironmentKey { static var defaultValue: Bool { false } }

  var pageStyle: PageTabViewStyle? {
    get { self[PageKey.self] }
    set { self[PageKey.self] = newValue }
  }

  fileprivate var dotsHaveBackground: Bool {
    get { self[DotsKey.self] }
    set { self[DotsKey.self] = newValue }
  }
}

struct Pages: View {
  /// The share of a drag that shows past the first or the last page.
  private static let give: CGFloat = 0.4

  @Environment(\.layoutDirection) private var direction: LayoutDirection
  @Environment(\.dotsHaveBackground) private var hasBackground: Bool
  @State private var drag: CGFloat = 0
  let pages: [Element]
  let selection: Binding<Int>
  let style: PageTabViewStyle

  var body: some View {
    let (index, drag) = (selection.wrappedValue, drag)
    GeometryReader { proxy in
      let isPastEnd = (index == 0 && drag > 0) || (index == pages.count - 1 && drag < 0)
      HStack(spacing: 0) {
        ForEach(pages.indices, id: \.self) { number in
          let _ = pages[number].itemNode?.setCovered(
            number != index && number != index - Int(drag > 0 ? 1 : drag < 0 ? -1 : 0))
          ExistingElementView(element: pages[number]).inScreen(withInsets: EdgeInsets()).frame(
            width: proxy.size.width, height: proxy.size.height)
        }
      }
      .offset(x: drag * (isPastEnd ? Self.give : 1) - CGFloat(index) * proxy.size.width)
    }
    .touchableThroughout().clipped().gesture(swipe)
    .overlay(alignment: .bottom) { if style.mode == .always || (style.mode == .automatic && pages.count > 1) { dots } }
  }

  private var swipe: some Gesture {
    SidewaysDrag(sign: direction == .rightToLeft ? -1 : 1).onChanged { drag = $0.distance }
      .onEnded { value in
        let reach = value.distance + value.speed / 4
        let next = selection.wrappedValue + (reach < -value.width / 2 ? 1 : reach > value.width / 2 ? -1 : 0)
        withAnimation(.navigation) {
          drag = 0
          if pages.indices.contains(next), next != selection.wrappedValue { selection.wrappedValue = next }
        }
      }
      .onFinish { withAnimation(.navigation) { drag = 0 } }
  }

  private var dots: some View {
    PageDots(count: pages.count, current: selection.wrappedValue, hasBackground: hasBackground)
      .padding(.bottom, 12)
      .allowsHitTesting(false)
  }
}
