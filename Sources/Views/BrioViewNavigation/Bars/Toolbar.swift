import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// Items for a screen's bars.
@MainActor @preconcurrency
public protocol ToolbarContent {
  /// The type of the items that it stands for.
  associatedtype Body: ToolbarContent
  /// The items that it stands for.
  @ToolbarContentBuilder @MainActor @preconcurrency var body: Body { get }
}

/// Any number of a toolbar's items. They are views, of which each shows only in its own part of a bar.
public struct ToolbarItems: ToolbarContent {
  fileprivate let view: AnyView

  public var body: ToolbarItems { self }
}

extension ToolbarContent {
  fileprivate var view: AnyView { (self as? ToolbarItems)?.view ?? AnyView(StyledView(style: self) { $0.body.view }) }
}

/// Gathers the items of a toolbar.
@resultBuilder @MainActor @preconcurrency
public struct ToolbarContentBuilder {
  /// Several, in order.
  public static func buildBlock<each Content: ToolbarContent>(_ content: repeat each Content) -> ToolbarItems {
    var views: [any View] = []
    for item in repeat each content { views.append(item.view) }
    return ToolbarItems(view: AnyView(TupleView<Void>(views: views)))
  }

  /// An `if` with no `else`.
  public static func buildIf(_ content: ToolbarItems?) -> ToolbarItems { ToolbarItems(view: AnyView(content?.view)) }
  /// The first branch.
  public static func buildEither(first: ToolbarItems) -> ToolbarItems { ToolbarItems(view: AnyView(first.view.id(0))) }
  /// The second branch.
  public static func buildEither(second: ToolbarItems) -> ToolbarItems {
    ToolbarItems(view: AnyView(second.view.id(1)))
  }
}

/// Where in a screen's bars an item goes.
public struct ToolbarItemPlacement: Sendable {
  enum Region {
    case leading, middle, trailing, bottom, nowhere
  }

  fileprivate let region: Region
  fileprivate var isBold: Bool = false

  /// At the end of the top bar.
  public static let automatic: ToolbarItemPlacement = .init(region: .trailing)
  /// At the end of the top bar.
  public static let topBarTrailing: ToolbarItemPlacement = .init(region: .trailing)
  /// At the end of the top bar.
  public static let navigationBarTrailing: ToolbarItemPlacement = .init(region: .trailing)
  /// At the end of the top bar.
  public static let primaryAction: ToolbarItemPlacement = .init(region: .trailing)
  /// At the end of the top bar.
  public static let secondaryAction: ToolbarItemPlacement = .init(region: .trailing)
  /// At the end of the top bar.
  public static let destructiveAction: ToolbarItemPlacement = .init(region: .trailing)
  /// At the end of the top bar.
  public static let confirmationAction: ToolbarItemPlacement = .init(region: .trailing, isBold: true)
  /// At the start of the top bar.
  public static let topBarLeading: ToolbarItemPlacement = .init(region: .leading)
  /// At the start of the top bar.
  public static let navigationBarLeading: ToolbarItemPlacement = .init(region: .leading)
  /// At the start of the top bar.
  public static let navigation: ToolbarItemPlacement = .init(region: .leading)
  /// At the start of the top bar.
  public static let cancellationAction: ToolbarItemPlacement = .init(region: .leading)
  /// In place of the title.
  public static let principal: ToolbarItemPlacement = .init(region: .middle)
  /// In a bar at the bottom.
  public static let bottomBar: ToolbarItemPlacement = .init(region: .bottom)
  /// In a bar at the bottom.
  public static let status: ToolbarItemPlacement = .init(region: .bottom)
  /// Over an on-screen keyboard, which Brio does not draw.
  public static let keyboard: ToolbarItemPlacement = .init(region: .nowhere)
}

/// One item of a toolbar.
public struct ToolbarItem<ID, Content: View>: ToolbarContent {
  public let body: ToolbarItems

  /// Its views are set side by side.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
    body = ToolbarItems(view: AnyView(PlacedItem(placement: placement, content: content())))
  }

  /// Its views are set side by side.
  public init(id: String, placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content)
  where ID == String {
    body = ToolbarItems(view: AnyView(PlacedItem(placement: placement, content: content())))
  }
}

/// Several items with one placement.
public struct ToolbarItemGroup<Content: View>: ToolbarContent {
  public let body: ToolbarItems

  /// Each view is an item.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    body = ToolbarItem(placement: placement, content: content).body
  }
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
extension View {
  /// Adds items to the bars of the screen that this view is on.
  public func toolbar(@ToolbarContentBuilder content: () -> some ToolbarContent) -> some View {
    modifier(ToolbarModifier(items: content().view))
  }

  /// Adds views to the end of the top bar.
  public func toolbar(@ViewBuilder content: () -> some View) -> some View {
    modifier(ToolbarModifier(items: ToolbarItem(content: content).view))
  }

  /// The older way to add views to the top bar.
  public func navigationBarItems(leading: some View, trailing: some View) -> some View {
    navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
  }

  /// The older way to add views to the top bar.
  public func navigationBarItems(leading: some View) -> some View {
    modifier(ToolbarModifier(items: ToolbarItem(placement: .topBarLeading) { leading }.view))
  }

  /// The older way to add views to the top bar.
  public func navigationBarItems(trailing: some View) -> some View {
    modifier(ToolbarModifier(items: ToolbarItem { trailing }.view))
  }
}

/// The items have the environment of the place where they are declared.
private struct ToolbarModifier: ViewModifier {
  @Environment(\.self) private var environment: EnvironmentValues
  let items: AnyView

  func body(content: Content) -> some View {
    let own = environment
    let placed = items.changingEnvironment { inner in
      let (region, scheme) = (inner.toolbarRegion, inner.colorScheme)
      inner = own
      inner.leaveList()
      (inner.toolbarRegion, inner.colorScheme, inner.font) = (region, scheme, nil)
    }
    return content.changingScreen { $0.toolbars = [AnyView(placed)] }
  }
}

private struct PlacedItem<Content: View>: View {
  @Environment(\.toolbarRegion) private var region: ToolbarItemPlacement.Region
  let placement: ToolbarItemPlacement
  let content: Content

  var body: some View {
    if region == placement.region {
      content.transformEnvironment(\.labelStyles) { if $0.isEmpty { $0 = [BarLabelStyle()] } }
        .imageScale(.large).font(placement.isBold ? .headline : nil).preference(
          key: FilledRegions.self, value: [region])
    }
  }
}

struct BarLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    IconOnlyLabelStyle().makeBody(configuration: configuration).background { configuration.title.hidden() }
  }
}

/// The parts of a bar that have items.
enum FilledRegions: PreferenceKey {
  static var defaultValue: Set<ToolbarItemPlacement.Region> { [] }

  static func reduce(value: inout Set<ToolbarItemPlacement.Region>, nextValue: () -> Set<ToolbarItemPlacement.Region>) {
    value.formUnion(nextValue())
  }
}

/// The items of some toolbars that belong in one part of a bar.
struct ToolbarRegion: View {
  let toolbars: [AnyView]
  let region: ToolbarItemPlacement.Region

  var body: some View { ForEach(toolbars.indices, id: \.self) { toolbars[$0] }.environment(\.toolbarRegion, region) }
}

extension EnvironmentValues {
  private enum RegionKey: EnvironmentKey { static var defaultValue: ToolbarItemPlacement.Region { .nowhere } }

  fileprivate var toolbarRegion: ToolbarItemPlacement.Region {
    get { self[RegionKey.self] }
    set { self[RegionKey.self] = newValue }
  }
}
