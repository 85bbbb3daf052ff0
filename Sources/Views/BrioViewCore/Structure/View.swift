/// A piece of a scene, described by the views in its body.
@MainActor @preconcurrency
public protocol View {
  /// The type of the body.
  associatedtype Body: View
  /// What the view shows.
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }
  /// Whether its animatable data moves with no need for a new body, as that of a shape does.
  @_documentation(visibility: internal) nonisolated static var animatesWhileDrawn: Bool { get }
}

extension View {
  @_documentation(visibility: internal) public nonisolated static var animatesWhileDrawn: Bool { false }
}

extension Never: View {
  public var body: Never { fatalError("There is no value of Never to ask.") }
}

/// Builds one view from the statements of a closure.
@resultBuilder
public struct ViewBuilder {
  /// Checks that a statement is a view.
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  /// A closure with no statements shows nothing.
  public static func buildBlock() -> EmptyView { EmptyView() }
  /// One statement keeps its own type.
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  /// Any number of statements, each of which is identified by its position.
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    var views: [any View] = []
    for view in repeat each content { views.append(view) }
    return TupleView(views: views)
  }

  /// An `if` with no `else`, whose view loses its state while the condition is false.
  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  /// The first branch of an `if` or a `switch`. A change of branch is a removal and an insertion.
  public static func buildEither<First: View, Second: View>(first: First) -> ConditionalContent<First, Second> {
    ConditionalContent(isFirst: true, content: first)
  }

  /// The second branch of an `if` or a `switch`.
  public static func buildEither<First: View, Second: View>(second: Second) -> ConditionalContent<First, Second> {
    ConditionalContent(isFirst: false, content: second)
  }

  /// Hides the type of the view in an `if #available`.
  public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}
