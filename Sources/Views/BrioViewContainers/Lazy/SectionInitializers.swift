@_spi(Engine) import BrioViewCore
import BrioViewDrawing

extension Section {
  /// A section whose header is a line of text, with no styling of its own.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
  where Parent == Text, Footer == EmptyView {
    self.init(content: content) { Text(titleKey) }
  }

  /// A section whose header is a line of text.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Parent == Text, Footer == EmptyView {
    self.init(content: content) { Text(title) }
  }

  /// A section with no header.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) where Parent == EmptyView {
    self.init(content: content, header: {}, footer: footer)
  }

  /// A section with no header.
  public init(footer: Footer, @ViewBuilder content: () -> Content) where Parent == EmptyView {
    self.init(content: content, header: {}, footer: { footer })
  }

  /// A section with both a header and a footer.
  public init(header: Parent, footer: Footer, @ViewBuilder content: () -> Content) {
    self.init(content: content, header: { header }, footer: { footer })
  }

  /// A section whose content shows only while it is expanded.
  public init<Rows: View>(
    isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows, @ViewBuilder header: () -> Parent
  )
  where Content == Rows?, Footer == EmptyView {
    self.init(content: { isExpanded.wrappedValue ? content() : nil }, header: header)
  }

  /// A section whose content shows only while it is expanded.
  public init<Rows: View>(_ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Rows)
  where Parent == Text, Content == Rows?, Footer == EmptyView {
    self.init(isExpanded: isExpanded, content: content) { Text(titleKey) }
  }
}
