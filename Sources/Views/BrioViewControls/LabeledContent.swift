@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A label at the start of a row, and a value or a control at its end.
public struct LabeledContent<Label: View, Content: View>: View {
  @Environment(\.labeledContentStyles) private var styles: [any LabeledContentStyle]
  private let label: Label
  private let content: Content

  /// Any views in the label after the first are subtitles.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    (self.label, self.content) = (label(), content())
  }

  /// The row that a style was given.
  public init(_ configuration: LabeledContentStyleConfiguration) where Label == AnyView, Content == AnyView {
    (label, content) = (configuration.label, configuration.content)
  }

  public var body: some View {
    (styles.last ?? AutomaticLabeledContentStyle()).styled(.init(label: AnyView(label), content: AnyView(content)))
      .environment(\.labeledContentStyles, Array(styles.dropLast()))
  }
}

extension LabeledContent where Label == Text {
  /// A row whose label is a line of text.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension LabeledContent where Label == Text, Content == Text {
  /// A title and a string.
  public init(_ titleKey: LocalizedStringKey, value: some StringProtocol) { self.init(titleKey) { Text(value) } }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, value: some StringProtocol) { self.init(title) { Text(value) } }

  /// A title and a value in a format.
  public init<Format: FormatStyle>(_ titleKey: LocalizedStringKey, value: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == String {
    self.init(titleKey) { Text(value, format: format) }
  }

  /// Takes a title that is not a literal, and so is not read as Markdown.
  @_disfavoredOverload
  public init<Format: FormatStyle>(_ title: some StringProtocol, value: Format.FormatInput, format: Format)
  where Format.FormatInput: Equatable, Format.FormatOutput == String {
    self.init(title) { Text(value, format: format) }
  }
}

/// The parts of a labelled row.
public struct LabeledContentStyleConfiguration {
  /// The title, and any subtitles.
  public let label: AnyView
  /// The value or the control.
  public let content: AnyView
}

/// The label, a gap, and the content, whose plain text is dim.
public struct AutomaticLabeledContentStyle: LabeledContentStyle {
  @Environment(\.hidesLabels) private var hidesLabel: Bool
  @Environment(\.multilineTextAlignment) private var alignment: TextAlignment

  /// `labelsHidden` leaves only the content.
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let titles = ViewPart.all(in: configuration.label).map(\.erased)
    let isValue = ViewPart.all(in: configuration.content).allSatisfy { Self.isTextOrImage($0.view) }
    HStack {
      if !hidesLabel {
        VStack(alignment: .leading, spacing: 2) {
          titles.first
          ForEach(titles.indices.dropFirst(), id: \.self) { titles[$0].font(.subheadline).foregroundStyle(.secondary) }
        }
        Spacer(minLength: 0)
      }
      configuration.content.changingEnvironment { if isValue { $0.setForeground([AnyShapeStyle(Color.secondary)]) } }
        .multilineTextAlignment(isValue ? .trailing : alignment)
    }
  }

  private static func isTextOrImage(_ view: any View) -> Bool {
    view is Text || view is Image || (view as? any WrappingView).map { isTextOrImage($0.content) } ?? false
  }
}

/// How labelled rows look.
@MainActor @preconcurrency
public protocol LabeledContentStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What the style is told about one labelled row.
  typealias Configuration = LabeledContentStyleConfiguration
  /// Makes one labelled row's view. Any that it holds in turn takes the next style out.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension LabeledContentStyle {
  fileprivate func styled(_ configuration: Configuration) -> AnyView {
    AnyView(StyledView(style: self) { $0.makeBody(configuration: configuration) })
  }
}

extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
  /// The label at the start of the row, and the content at its end.
  public static var automatic: Self { Self() }
}

extension EnvironmentValues {
  private enum LabeledContentStylesKey: EnvironmentKey { static var defaultValue: [any LabeledContentStyle] { [] } }

  /// Innermost last.
  fileprivate var labeledContentStyles: [any LabeledContentStyle] {
    get { self[LabeledContentStylesKey.self] }
    set { self[LabeledContentStylesKey.self] = newValue }
  }
}

extension View {
  /// Sets how the labelled rows in this view look.
  public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
    changingEnvironment { $0.labeledContentStyles.append(style) }
  }
}
