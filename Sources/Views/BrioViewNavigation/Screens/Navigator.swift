import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// The screens of one navigation stack. Some stand for values of its path. Others were pushed as views, by a link or a
/// binding, and each of those remembers how long the path was.
@MainActor
final class Navigator {
  @MainActor
  final class Push {
    let view = Signal(AnyView(EmptyView()))
    var didPop: () -> Void = {}
    fileprivate var pathLength: Int = 0
  }

  struct Screen: Identifiable {
    enum ID: Hashable {
      case root
      case value(AnyHashable, index: Int)
      case push(ObjectIdentifier)
    }

    let id: ID
    var push: Push?
  }

  struct Builder {
    let depth: Int
    let make: (AnyHashable) -> AnyView?
  }

  /// How far a finger has pulled the top screen back, in points.
  let pull = Signal<CGFloat?>(nil)
  /// The stack's own path, if it has no binding.
  private let ownPath = Signal<[AnyHashable]>([])
  var boundPath: Binding<[AnyHashable]>?
  private let pushes = Signal<[Push]>([])
  private var builders: [ObjectIdentifier: Signal<Builder?>] = [:]
  private var traits: [Screen.ID: Signal<ScreenSummary>] = [:]

  private var path: [AnyHashable] {
    get { boundPath?.wrappedValue ?? ownPath.value }
    set { if let boundPath { boundPath.wrappedValue = newValue } else { ownPath.value = newValue } }
  }

  var screens: [Screen] {
    let (path, pushes) = (path, pushes.value)
    var screens: [Screen] = []
    for length in 0...path.count {
      screens.append(Screen(id: length == 0 ? .root : .value(path[length - 1], index: length - 1)))
      for push in pushes where push.pathLength == length {
        screens.append(Screen(id: .push(ObjectIdentifier(push)), push: push))
      }
    }
    return screens
  }

  func push(_ value: AnyHashable, over depth: Int) {
    let kept = keep(depth + 1)
    path = kept + [value]
  }

  func push(_ push: Push, over depth: Int) {
    guard !holds(push) else { return }
    let kept = keep(depth + 1)
    if kept != path { path = kept }
    push.pathLength = kept.count
    pushes.value.append(push)
  }

  func holds(_ push: Push) -> Bool { pushes.current.contains { $0 === push } }

  /// Pops the screen at a depth, and all above it.
  func pop(from depth: Int) {
    let kept = keep(max(depth, 1))
    if kept != path { path = kept }
  }

  func pop(_ push: Push) {
    if let depth = screens.firstIndex(where: { $0.push === push }) { pop(from: depth) }
  }

  /// For when the scene has shortened the path itself.
  func forgetLostScreens() {
    let shown = screens
    _ = keep(shown.count)
    traits = traits.filter { id, _ in shown.contains { $0.id == id } }
  }

  func builder(for type: Any.Type) -> Signal<Builder?> {
    let known = builders[ObjectIdentifier(type)] ?? Signal(nil)
    builders[ObjectIdentifier(type)] = known
    return known
  }

  func summary(of screen: Screen.ID) -> Signal<ScreenSummary> {
    let known = traits[screen] ?? Signal(ScreenSummary())
    traits[screen] = known
    return known
  }

  /// Ends the pushes above some screens, and returns the path of those.
  private func keep(_ count: Int) -> [AnyHashable] {
    let kept = screens.prefix(count)
    let gone = pushes.current.filter { push in !kept.contains { $0.push === push } }
    if !gone.isEmpty { pushes.value = kept.compactMap(\.push) }
    for push in gone { push.didPop() }
    return kept.compactMap { if case .value(let value, _) = $0.id { value } else { nil } }
  }
}

/// What the screens next to one need to know of it.
struct ScreenSummary: Equatable {
  var title: Text?
  var zooms: Bool = false
  var allowsSwipe: Bool = true
  var titleMode: TitleMode = .large
}

/// The screen that a view is on.
struct NavigationContext: EnvironmentKey {
  static var defaultValue: NavigationContext? { nil }

  let navigator: Navigator
  let depth: Int
}

extension EnvironmentValues {
  var navigation: NavigationContext? {
    get { self[NavigationContext.self] }
    set { self[NavigationContext.self] = newValue }
  }
}
