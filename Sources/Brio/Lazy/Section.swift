/// Views with a header and a footer. In a grid, those two take a whole line, and a lazy layout can pin them.
public struct Section<Parent: View, Content: View, Footer: View>: View {
  private let header: Parent
  private let content: Content
  private let footer: Footer

  /// The header and the footer are drawn over the content where they meet it.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer)
  {
    (self.header, self.content, self.footer) = (header(), content(), footer())
  }

  /// A section with no footer.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) where Footer == EmptyView {
    self.init(content: content, header: header) {}
  }

  /// A section with neither a header nor a footer.
  public init(@ViewBuilder content: () -> Content) where Parent == EmptyView, Footer == EmptyView {
    self.init(content: content) {}
  }

  /// A section with no footer.
  public init(header: Parent, @ViewBuilder content: () -> Content) where Footer == EmptyView {
    self.init(content: content) { header }
  }

  /// A section whose header is a line of text, with no styling of its own.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
  where Parent == Text, Footer == EmptyView {
    self.init(content: content) { Text(titleKey) }
  }

  public var body: some View { TupleView<Self>(views: parts) }
}

/// Which parts of sections stay in sight while the rest scrolls.
public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// A header stays at the start of the scroll view until its section has passed.
  public static let sectionHeaders: PinnedScrollableViews = PinnedScrollableViews(rawValue: 1)
  /// A footer stays at the end of the scroll view until its section's end has come into sight.
  public static let sectionFooters: PinnedScrollableViews = PinnedScrollableViews(rawValue: 2)
}

@MainActor
protocol SectionParts {
  /// The header, the content and the footer.
  var parts: [any View] { get }
}

extension Section: SectionParts {
  var parts: [any View] { [Self.framing(header), content, Self.framing(footer)] }

  private static func framing(_ view: some View) -> any View {
    view is EmptyView ? view : view.layoutValue(key: SpansLineKey.self, value: true).zIndex(1)
  }
}

private enum SpansLineKey: LayoutValueKey {
  static var defaultValue: Bool { false }
}

extension Element {
  final var spansLine: Bool { traits[SpansLineKey.self] }
}
