@_spi(Engine) import BrioViewCore

/// How buttons look, and also what works them.
@MainActor @preconcurrency
public protocol PrimitiveButtonStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What the style is told about one button.
  typealias Configuration = PrimitiveButtonStyleConfiguration
  /// Makes one button's view, with a gesture that calls `trigger`. Any button in it takes the next style out.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// A button's label and action.
public struct PrimitiveButtonStyleConfiguration {
  /// The label, with its type hidden.
  public typealias Label = AnyView

  /// Nil for an ordinary button.
  public let role: ButtonRole?
  /// The views that the button was given, side by side.
  public let label: Label
  let action: @MainActor () -> Void

  /// Runs the button's action.
  @MainActor @preconcurrency public func trigger() { action() }
}

/// Stands where a button style would, so that the innermost style of either kind wins.
struct PrimitiveStyleHolder: ButtonStyle {
  let style: any PrimitiveButtonStyle
  let outer: any ButtonStyle

  func makeBody(configuration: Configuration) -> some View { configuration.label }

  func button(_ configuration: PrimitiveButtonStyleConfiguration) -> some View {
    func styled(by style: some PrimitiveButtonStyle) -> AnyView {
      AnyView(StyledView(style: style) { $0.makeBody(configuration: configuration) })
    }
    return styled(by: style).environment(\.buttonStyle, outer)
  }
}

extension Button where Label == PrimitiveButtonStyleConfiguration.Label {
  /// The button that a style was given.
  public init(_ configuration: PrimitiveButtonStyleConfiguration) {
    self.init(role: configuration.role, action: configuration.action) { configuration.label }
  }
}

extension View {
  /// Sets how the buttons in this view look and what works them. The innermost style wins.
  public func buttonStyle(_ style: some PrimitiveButtonStyle) -> some View {
    transformEnvironment(\.buttonStyle) { $0 = PrimitiveStyleHolder(style: style, outer: $0) }
  }
}
