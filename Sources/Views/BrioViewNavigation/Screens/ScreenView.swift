import BrioGeometry
import BrioPicture
import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// One screen of a stack: its content, under the bars that the content asks for.
struct ScreenView: View {
  @Environment(\.self) private var environment: EnvironmentValues
  @State private var dismisser = Dismisser()
  @State private var editing = EditState()
  @State private var scrolled = Signal<CGFloat>(0)
  let navigator: Navigator
  let screen: Navigator.Screen
  let depth: Int
  let previous: Navigator.Screen.ID?
  let content: AnyView
  let motion: ScreenMotion

  var body: some View {
    let outer = environment
    let (navigator, depth, scrolled) = (navigator, depth, scrolled)
    let dismisser = previous == nil ? outer.dismisser : dismisser.doing { navigator.pop(from: depth) }
    let content = Unchanging(content)
    let isCovered = !motion.above.isEmpty
    return PreferenceReader<ScreenTraits>(readsEarly: true) { found in
      var traits = found ?? ScreenTraits()
      if depth == 0, traits.search == nil { traits.search = outer.outerSearch }
      let isLarge =
        traits.title != nil && outer.verticalSizeClass != .compact
        && (traits.titleMode ?? previous.map { navigator.summary(of: $0).value.titleMode } ?? .large) != .inline
      let summary = ScreenSummary(
        title: traits.title, zooms: traits.zoom != nil, allowsSwipe: traits.hidesBackButton != true,
        titleMode: traits.titleMode ?? (isLarge || traits.title == nil ? .large : .inline))
      if !isCovered || navigator.summary(of: screen.id).current == ScreenSummary() {
        navigator.summary(of: screen.id).value = summary
      }
      let bar = NavigationBar(
        traits: traits, isLarge: isLarge, scrolled: scrolled,
        back: previous.map {
          NavigationBar.Back(title: navigator.summary(of: $0).value.title, action: { navigator.pop(from: depth) })
        })
      return VStack { content }.frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
        .overlay { if let search = traits.search { SearchSuggestions(search: search) } }
        .changingEnvironment {
          ($0.scrolledUnderTopBar, $0.isUnderLargeTitle) = (scrolled, bar.height > NavigationBar.rowHeight)
        }
        .safeAreaPadding(.top, bar.height)
        .overlay(alignment: .top) { if bar.height > 0 { bar } }
        .safeAreaInset(edge: .bottom, spacing: 0) {
          if !traits.toolbars.isEmpty, traits.bottomBar.visibility != .hidden {
            BottomBar(toolbars: traits.toolbars, look: traits.bottomBar)
          }
        }
        .background(outer.screenBackground)
        .modifier(motion).transition(.screen(width: motion.width, zoomingFrom: traits.zoom))
    }
    .changingEnvironment {
      $0.leaveList()
      ($0.navigation, $0.dismisser) = (NavigationContext(navigator: navigator, depth: depth), dismisser)
      ($0.outerSearch, $0.editMode) = (nil, outer.hasOwnEditMode ? outer.editMode : editing.binding)
      if depth > 0 { $0.selectionListener = nil }
    }
    .modifier(ScreenCover(navigator: navigator, screensAbove: motion.above.count))
  }
}

private struct ScreenCover: ViewModifier {
  let navigator: Navigator
  let screensAbove: Int
  @State private var scheme: ColorScheme?

  /// The colour scheme that a screen prefers holds for those above it too.
  func body(content: Content) -> some View {
    PreferenceReader<PreferredColorSchemeKey> { _ in
      content
    } didChange: {
      scheme = $0
    }
    .covered(screensAbove > (navigator.pull.value == nil ? 0 : 1), linger: 0.7)
    .preferredColorScheme(screensAbove > 0 ? scheme : nil)
  }
}

/// Moves a screen aside and dims it under the next, and has it follow a finger that pulls it back.
struct ScreenMotion: ViewModifier {
  let navigator: Navigator
  let width: CGFloat
  let parallax: CGFloat
  let above: [Navigator.Screen.ID]

  func body(content: Content) -> some View {
    let pull = above.count > 1 ? 0 : navigator.pull.value ?? 0
    let cover = above.isEmpty ? 0 : 1 - pull / max(width, 1)
    let slides = above.first.map { !navigator.summary(of: $0).value.zooms } ?? true
    let dimming = Color.black.opacity(0.1 * cover).ignoresSafeArea().allowsHitTesting(false)
    content.overlay { dimming.animation(.navigation, value: above.isEmpty) }
      .wrapped(
        in: SlideElement.self,
        (above.isEmpty ? pull : slides ? -parallax * width * cover : 0, navigator.pull.value == nil))
  }
}

/// An offset that animates on its own, so that nothing inside the screen takes up its animation.
private final class SlideElement: WrapperElement, ConfigurableElement {
  private var shift = Animated<Double>()

  func configure(_ settings: (shift: CGFloat, isAnimated: Bool), in _: EnvironmentValues) {
    let target = Double(isRightToLeft ? -settings.shift : settings.shift)
    guard target != shift.target else { return }
    shift.set(
      target, transaction: Transaction(animation: settings.isAnimated && hasBeenPlaced ? .navigation : nil),
      time: graph.time)
    setNeedsDisplay()
  }

  override func draw(_ moment: inout Moment) -> Picture {
    content.picture(&moment).transformed(by: Homography(.translation(moment.sample(shift), 0)))
  }

  override func presentedTransform(_ moment: inout Moment) -> Homography? {
    Homography(.translation(moment.sample(shift), 0))
  }
}
