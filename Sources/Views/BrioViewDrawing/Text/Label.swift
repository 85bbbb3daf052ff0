@_spi(Engine) import BrioViewCore

/// An icon and a title.
public struct Label<Title: View, Icon: View>: View {
  private let title: Title
  private let icon: Icon
  @Environment(\.labelStyles) private var styles: [any LabelStyle]

  /// The label style decides which of the two show, and where.
  public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
    self.title = title()
    self.icon = icon()
  }

  public var body: some View {
    let configuration = LabelStyleConfiguration(
      title: .init(content: AnyView(title), text: title as? Text), icon: .init(content: AnyView(icon)))
    // A style may itself make a label, which then takes the next style out.
    return (styles.last ?? DefaultLabelStyle()).view(for: configuration)
      .environment(\.labelStyles, Array(styles.dropLast()))
  }
}

extension Label where Title == Text, Icon == Image {
  /// A line of text, and a symbol by its SF Symbols name.
  public init(_ titleKey: LocalizedStringKey, systemImage name: String) {
    self.init(title: { Text(titleKey) }, icon: { Image(systemName: name) })
  }

  /// A line of text, and an image from the assets folder.
  public init(_ titleKey: LocalizedStringKey, image name: String) {
    self.init(title: { Text(titleKey) }, icon: { Image(name) })
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage name: String) {
    self.init(title: { Text(title) }, icon: { Image(systemName: name) })
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image name: String) {
    self.init(title: { Text(title) }, icon: { Image(name) })
  }
}

extension Label where Title == LabelStyleConfiguration.Title, Icon == LabelStyleConfiguration.Icon {
  /// The label that a style was given.
  public init(_ configuration: LabelStyleConfiguration) {
    self.init(title: { configuration.title }, icon: { configuration.icon })
  }
}

/// The parts of a label.
public struct LabelStyleConfiguration {
  /// A label's title, with its type hidden.
  public struct Title: View {
    fileprivate let content: AnyView
    fileprivate let text: Text?
    public var body: some View { content }
  }

  /// A label's icon, with its type hidden.
  public struct Icon: View {
    fileprivate let content: AnyView
    public var body: some View { content }
  }

  /// The view that names the label, which a style may leave out.
  public let title: Title
  /// The view that pictures the label, which a style may leave out.
  public let icon: Icon
}

/// Arranges the parts of labels.
@MainActor @preconcurrency
public protocol LabelStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What the style is told about one label.
  typealias Configuration = LabelStyleConfiguration
  /// Makes one label's view. Any label that it holds in turn takes the next style out.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension LabelStyle {
  fileprivate func view(for configuration: Configuration) -> AnyView {
    AnyView(StyledView(style: self) { $0.makeBody(configuration: configuration) })
  }
}

/// The icon, then the title, on one baseline.
public struct TitleAndIconLabelStyle: LabelStyle {
  /// The icon and then the title, 8 points apart on their first baseline.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    HStack(alignment: .firstTextBaseline) {
      configuration.icon
      configuration.title
    }
  }
}

/// The style of a label that has been given none.
public typealias DefaultLabelStyle = TitleAndIconLabelStyle

/// The icon alone.
public struct IconOnlyLabelStyle: LabelStyle {
  /// Leaves the title out of the layout.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    // The title still names it, for scripts and tests.
    if let text = configuration.title.text { configuration.icon.accessibilityLabel(text) } else { configuration.icon }
  }
}

/// The title alone.
public struct TitleOnlyLabelStyle: LabelStyle {
  /// Leaves the icon out of the layout.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View { configuration.title }
}

extension LabelStyle where Self == TitleAndIconLabelStyle {
  /// The same as `titleAndIcon`.
  public static var automatic: Self { Self() }
  /// The icon and then the title, 8 points apart on their first baseline.
  public static var titleAndIcon: Self { Self() }
}

extension LabelStyle where Self == IconOnlyLabelStyle {
  /// Leaves the title out of the layout.
  public static var iconOnly: Self { Self() }
}

extension LabelStyle where Self == TitleOnlyLabelStyle {
  /// Leaves the icon out of the layout.
  public static var titleOnly: Self { Self() }
}

extension EnvironmentValues {
  private enum LabelStylesKey: EnvironmentKey { static var defaultValue: [any LabelStyle] { [] } }

  /// Innermost last.
  package var labelStyles: [any LabelStyle] {
    get { self[LabelStylesKey.self] }
    set { self[LabelStylesKey.self] = newValue }
  }
}

extension View {
  /// Sets how the labels in this view are arranged.
  public func labelStyle(_ style: some LabelStyle) -> some View { changingEnvironment { $0.labelStyles.append(style) } }
}
