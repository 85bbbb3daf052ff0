import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// Whether a screen's title is large.
public enum TitleMode: Hashable, Sendable {
  /// As on the screen before.
  case automatic
  /// Small, in the middle of the bar.
  case inline
  /// Under the bar, until the content scrolls.
  case large, inlineLarge
}

/// Whether a screen's title is large.
public typealias ToolbarTitleDisplayMode = TitleMode

/// Apple's home for the title modes.
public enum NavigationBarItem {
  /// Whether a screen's title is large.
  public typealias TitleDisplayMode = TitleMode
}

/// One of a screen's bars.
public enum ToolbarPlacement: Hashable, Sendable {
  /// The bar at the top.
  case automatic, navigationBar
  /// The toolbar at the bottom.
  case bottomBar
  /// That of a tab view.
  case tabBar
}

/// What the views on a screen ask of its bars and of its presentation. Of two, the inner or the first counts.
struct ScreenTraits: PreferenceKey {
  struct Bar {
    var visibility: Visibility?
    var background: AnyShapeStyle?
    var backgroundVisibility: Visibility?
    var colorScheme: ColorScheme?

    fileprivate mutating func fill(from other: Bar) {
      (visibility, background) = (visibility ?? other.visibility, background ?? other.background)
      (backgroundVisibility, colorScheme) = (
        backgroundVisibility ?? other.backgroundVisibility, colorScheme ?? other.colorScheme
      )
    }
  }

  static var defaultValue: ScreenTraits { ScreenTraits() }

  var title: Text?
  var titleMode: TitleMode?
  var hidesBackButton: Bool?
  var zoom: ZoomSource?
  var search: Search?
  var toolbars: [AnyView] = []
  var navigationBar = Bar()
  var bottomBar = Bar()
  var tabBar = Bar()

  static func reduce(value: inout ScreenTraits, nextValue: () -> ScreenTraits) {
    let next = nextValue()
    (value.title, value.titleMode) = (value.title ?? next.title, value.titleMode ?? next.titleMode)
    (value.hidesBackButton, value.zoom) = (value.hidesBackButton ?? next.hidesBackButton, value.zoom ?? next.zoom)
    value.search = value.search ?? next.search
    value.toolbars += next.toolbars
    value.navigationBar.fill(from: next.navigationBar)
    value.bottomBar.fill(from: next.bottomBar)
    value.tabBar.fill(from: next.tabBar)
  }
}

extension View {
  /// Names the screen, in its bar and on the next one's back button.
  public func navigationTitle(_ title: LocalizedStringKey) -> some View { changingScreen { $0.title = Text(title) } }

  /// The older spelling of `navigationTitle` and `navigationBarTitleDisplayMode`.
  public func navigationBarTitle(_ title: LocalizedStringKey, displayMode: TitleMode = .automatic) -> some View {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  /// Names the screen, in its bar and on the next one's back button.
  @_disfavoredOverload
  public func navigationTitle(_ title: some StringProtocol) -> some View { changingScreen { $0.title = Text(title) } }

  /// The older spelling of `navigationTitle` and `navigationBarTitleDisplayMode`.
  @_disfavoredOverload
  public func navigationBarTitle(_ title: some StringProtocol, displayMode: TitleMode = .automatic) -> some View {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  /// Names the screen, in its bar and on the next one's back button.
  public func navigationTitle(_ title: Text) -> some View { changingScreen { $0.title = title } }

  /// The older spelling of `navigationTitle` and `navigationBarTitleDisplayMode`.
  public func navigationBarTitle(_ title: Text, displayMode: TitleMode = .automatic) -> some View {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  /// Names the screen. The name cannot be edited in the bar.
  public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(title.wrappedValue) }

  /// Sets whether the title is large.
  public func navigationBarTitleDisplayMode(_ mode: TitleMode) -> some View {
    changingScreen { $0.titleMode = mode == .automatic ? nil : mode }
  }

  /// Sets whether the title is large.
  public func toolbarTitleDisplayMode(_ mode: TitleMode) -> some View { navigationBarTitleDisplayMode(mode) }

  /// Takes away the back button and the swipe from the edge.
  public func navigationBarBackButtonHidden(_ hides: Bool = true) -> some View {
    changingScreen { $0.hidesBackButton = hides }
  }

  /// Takes away the bar at the top.
  public func navigationBarHidden(_ hidden: Bool) -> some View { toolbar(hidden ? .hidden : .automatic) }

  /// Shows or hides bars, by default the one at the top.
  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    changing(bars) { $0.visibility = visibility }
  }

  /// Shows or hides bars, by default the one at the top.
  public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    changing(bars) { $0.visibility = visibility }
  }

  /// Sets what bars are filled with, while they have a background.
  public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
    changing(bars) { $0.background = AnyShapeStyle(style) }
  }

  /// By default a bar has a background only while content is under it.
  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    changing(bars) { $0.backgroundVisibility = visibility }
  }

  /// By default a bar has a background only while content is under it.
  public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    changing(bars) { $0.backgroundVisibility = visibility }
  }

  /// Sets the colour scheme of bars.
  public func toolbarColorScheme(_ scheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    changing(bars) { $0.colorScheme = scheme }
  }

  func changingScreen(_ change: (inout ScreenTraits) -> Void) -> some View {
    var own = ScreenTraits()
    change(&own)
    return transformPreference(ScreenTraits.self) { ScreenTraits.reduce(value: &$0) { own } }
  }

  private func changing(_ bars: [ToolbarPlacement], _ change: (inout ScreenTraits.Bar) -> Void) -> some View {
    changingScreen { traits in
      if bars.isEmpty || bars.contains(.automatic) || bars.contains(.navigationBar) { change(&traits.navigationBar) }
      if bars.contains(.bottomBar) { change(&traits.bottomBar) }
      if bars.contains(.tabBar) { change(&traits.tabBar) }
    }
  }
}
