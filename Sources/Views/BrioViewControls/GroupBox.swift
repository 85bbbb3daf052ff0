@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Views on a rounded plate, under a heading.
public struct GroupBox<Label: View, Content: View>: View {
  @Environment(\.groupBoxStyles) private var styles: [any GroupBoxStyle]
  private let label: Label
  private let content: Content

  /// The views stand one above another.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    (self.label, self.content) = (label(), content())
  }

  /// The older spelling of a box with a label.
  public init(label: Label, @ViewBuilder content: () -> Content) { self.init(content: content) { label } }
  /// A box with no heading.
  public init(@ViewBuilder content: () -> Content) where Label == EmptyView { self.init(content: content) {} }
  /// A box whose heading is a line of text.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(titleKey) }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(title) }
  }

  /// The box that a style was given.
  public init(_ configuration: GroupBoxStyleConfiguration) where Label == AnyView, Content == AnyView {
    (label, content) = (configuration.label, configuration.content)
  }

  public var body: some View {
    (styles.last ?? DefaultGroupBoxStyle()).styled(.init(label: AnyView(label), content: AnyView(content)))
      .environment(\.groupBoxStyles, Array(styles.dropLast()))
  }
}

/// The parts of a group box.
public struct GroupBoxStyleConfiguration {
  /// The heading, which may be empty.
  public let label: AnyView
  /// The views in the box.
  public let content: AnyView
}

/// A plate that is grey, or the colour of the page for a box inside another.
public struct DefaultGroupBoxStyle: GroupBoxStyle {
  @Environment(\.groupBoxDepth) private var depth: Int
  @Environment(\.backgroundStyle) private var background: AnyShapeStyle?

  /// A `backgroundStyle` takes the place of the grey.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let plate = depth % 2 == 0 ? Color(light: 0xF2F2F7, dark: 0x1C1C1E) : Color(light: 0xFFFFFF, dark: 0x2C2C2E)
    VStack {
      configuration.label.font(.headline).frame(maxWidth: .infinity, alignment: .leading)
      configuration.content
    }
    .environment(\.groupBoxDepth, depth + 1).padding(16)
    .background(background ?? AnyShapeStyle(plate), in: .rect(cornerRadius: 8))
  }
}

extension EnvironmentValues {
  private enum GroupBoxDepthKey: EnvironmentKey { static var defaultValue: Int { 0 } }

  fileprivate var groupBoxDepth: Int {
    get { self[GroupBoxDepthKey.self] }
    set { self[GroupBoxDepthKey.self] = newValue }
  }
}

/// How group boxes look.
@MainActor @preconcurrency
public protocol GroupBoxStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What the style is told about one group box.
  typealias Configuration = GroupBoxStyleConfiguration
  /// Makes one group box's view. Any that it holds in turn takes the next style out.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension GroupBoxStyle {
  fileprivate func styled(_ configuration: Configuration) -> AnyView {
    AnyView(StyledView(style: self) { $0.makeBody(configuration: configuration) })
  }
}

extension GroupBoxStyle where Self == DefaultGroupBoxStyle {
  /// A grey plate with 16 points of padding.
  public static var automatic: Self { Self() }
}

extension EnvironmentValues {
  private enum GroupBoxStylesKey: EnvironmentKey { static var defaultValue: [any GroupBoxStyle] { [] } }

  /// Innermost last.
  fileprivate var groupBoxStyles: [any GroupBoxStyle] {
    get { self[GroupBoxStylesKey.self] }
    set { self[GroupBoxStylesKey.self] = newValue }
  }
}

extension View {
  /// Sets how the group boxes in this view look.
  public func groupBoxStyle(_ style: some GroupBoxStyle) -> some View {
    changingEnvironment { $0.groupBoxStyles.append(style) }
  }
}
