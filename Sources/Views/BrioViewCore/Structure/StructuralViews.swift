/// A view that shows nothing and takes no space.
public struct EmptyView: PrimitiveView, Sendable {
  /// A stack leaves no spacing for it, and a frame or a background on it shows nothing.
  public nonisolated init() {}
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { Node(at: site) }
}

/// The views of a builder's statements.
public struct TupleView<T>: PrimitiveView, ViewSequence {
  package nonisolated(unsafe) let views: [any View]

  package nonisolated init(views: [any View]) { self.views = views }
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { TupleNode(self, at: site) }
}

/// A view that is several others, in a fixed order.
@MainActor
protocol ViewSequence {
  var views: [any View] { get }
}

private final class TupleNode<T>: ViewNode<TupleView<T>> {
  override func update() {
    for (index, child) in view.views.enumerated() { setChild(child, at: index) }
  }
}

/// One branch of an `if` or a `switch`. Each branch has an identity of its own.
public struct ConditionalContent<First, Second>: IdentifiedView {
  private let isFirst: Bool
  package nonisolated(unsafe) let content: any View

  nonisolated init(isFirst: Bool, content: any View) {
    self.isFirst = isFirst
    self.content = content
  }

  package var identity: Bool { isFirst }
  public var body: Never { noBody }
}

extension Optional: View where Wrapped: View {
  public var body: Never { noBody }
}

extension Optional: PrimitiveView, WrappingView, IdentifiedView where Wrapped: View {
  package var identity: Bool { true }
  package var content: any View { self ?? EmptyView() }
}

/// A view whose type is hidden. If the type changes, so does the identity.
public struct AnyView: IdentifiedView {
  package nonisolated(unsafe) let content: any View

  /// Hides the type of a view. Its state lasts as long as that type stays the same.
  public nonisolated init(_ view: some View) { content = view }
  /// The same as `init(_:)`.
  public nonisolated init(erasing view: some View) { content = view }
  package var identity: Bool { true }
  public var body: Never { noBody }
}

/// Views that are treated alike but laid out one by one. A modifier on a group applies to each of them.
public struct Group<Content> {
  fileprivate let views: Content
}

extension Group: View, PrimitiveView, WrappingView, IdentifiedView where Content: View {
  /// It adds no container: the views are laid out by whatever is around the group.
  public init(@ViewBuilder content: () -> Content) { views = content() }
  package var content: any View { views }
  package var identity: Bool { true }
  public var body: Never { noBody }
}

/// A view that shows its content, and starts afresh when its identity changes.
protocol IdentifiedView: PrimitiveView, WrappingView {
  associatedtype Identity: Hashable
  var identity: Identity { get }
}

extension IdentifiedView {
  package func makeNode(at site: NodeSite) -> Node { IdentifiedNode(self, at: site) }
}

final class IdentifiedNode<Value: IdentifiedView>: ViewNode<Value> {
  private var identity: Value.Identity?

  override func update() {
    if let identity, identity != view.identity { removeOnlyChild(id: identity) }
    identity = view.identity
    setChild(view.content, id: view.identity)
  }
}

/// The view that `id(_:)` makes.
struct ExplicitlyIdentifiedView: IdentifiedView {
  let identity: AnyHashable
  let content: any View
}

extension View {
  /// Ties the view's identity to a value: when that changes, the view is removed and a new one inserted.
  public func id(_ id: some Hashable) -> some View { ExplicitlyIdentifiedView(identity: id, content: self) }

  /// Marks the view with a value, by which a canvas finds it among its symbols.
  ///
  /// - Parameter includeOptional: Whether the same value in an optional finds it too.
  public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool = true) -> some View {
    let admitsOptional = includeOptional || Value.self is any OptionalValue.Type
    return layoutValue(key: TagKey.self, value: ViewTag(value: AnyHashable(tag), admitsOptional: admitsOptional))
  }
}

package struct ViewTag {
  package let value: AnyHashable
  /// Kept beside the value, since `AnyHashable` makes a value and its optional equal.
  package let admitsOptional: Bool

  package init(value: AnyHashable, admitsOptional: Bool = true) {
    (self.value, self.admitsOptional) = (value, admitsOptional)
  }
}

package enum TagKey: LayoutValueKey {
  package static var defaultValue: ViewTag? { nil }
}

/// Tells an optional's type from others.
package protocol OptionalValue {}
extension Optional: OptionalValue {}
