// swift-format-ignore-file: NoLeadingUnderscores
// Names that Apple's module has but does not document, and that well-known packages use.

/// The older way to take a view apart, which `Group(subviews:)` has replaced.
public enum _VariadicView {
  public typealias Children = SubviewsCollection
  public typealias ViewRoot = _VariadicView_ViewRoot
  public typealias MultiViewRoot = _VariadicView_ViewRoot
  public typealias UnaryViewRoot = _VariadicView_ViewRoot

  public struct Tree<Root: ViewRoot, Content: View>: View {
    private let root: Root
    private let content: Content

    public init(_ root: Root, @ViewBuilder content: () -> Content) { (self.root, self.content) = (root, content()) }

    public var body: some View { Group(subviews: content) { root.body(children: $0) } }
  }
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// What makes a view of the parts of another.
@MainActor @preconcurrency
public protocol _VariadicView_ViewRoot {
  associatedtype Body: View

  @ViewBuilder func body(children: _VariadicView.Children) -> Body
}

public typealias _VariadicView_MultiViewRoot = _VariadicView_ViewRoot
public typealias _VariadicView_UnaryViewRoot = _VariadicView_ViewRoot

/// `onAppear` and `onDisappear`, as a modifier.
public struct _AppearanceActionModifier: ViewModifier {
  private let actions: (appear: (() -> Void)?, disappear: (() -> Void)?)

  public init(appear: (() -> Void)? = nil, disappear: (() -> Void)? = nil) { actions = (appear, disappear) }

  public func body(content: Content) -> some View {
    content.onAppear(perform: actions.appear).onDisappear(perform: actions.disappear)
  }
}

/// `scaleEffect`, as a modifier.
public struct _ScaleEffect: ViewModifier {
  private let scale: CGSize
  private let anchor: UnitPoint

  public init(scale: CGSize, anchor: UnitPoint = .center) { (self.scale, self.anchor) = (scale, anchor) }

  public func body(content: Content) -> some View { content.scaleEffect(scale, anchor: anchor) }
}
