@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// What a button is for.
public enum ButtonRole: Hashable, Sendable {
  /// The built-in styles, except the plain one, show it in red.
  case destructive
  /// The built-in styles show it like any other button.
  case cancel
}

/// A control that runs an action when it is tapped, or on Space or Return while it has the focus.
public struct Button<Label: View>: View {
  @Environment(\.buttonStyle) private var style: any ButtonStyle
  @State private var isPressed: Bool = false
  private let role: ButtonRole?
  private let action: @MainActor () -> Void
  private let label: Label

  /// The action runs when the finger lifts on or near the button. Several views in the label stand side by side.
  public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.init(role: nil, action: action, label: label)
  }

  /// A button with a role, which its style is told.
  public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    (self.role, self.action) = (role, action)
    self.label = label()
  }

  public var body: some View {
    let configuration = ButtonStyleConfiguration(
      role: role, label: AnyView(HStack { label }), isPressed: isPressed)
    if let primitive = style as? PrimitiveStyleHolder {
      ZStack { primitive.button(.init(role: role, label: configuration.label, action: action)) }
    } else {
      ZStack { style.styled(configuration) }
        .gesture(PressGesture().onChanged { isPressed = $0 }.onFinish { isPressed = false }.onEnded { _ in action() })
        .workedByKeyboard { action() }
    }
  }
}

/// A button's label and state.
public struct ButtonStyleConfiguration {
  /// The label, with its type hidden.
  public typealias Label = AnyView

  /// Nil for an ordinary button.
  public let role: ButtonRole?
  /// The views that the button was given, side by side.
  public let label: Label
  /// True while a finger is down on the button, or within 40 points of it.
  public let isPressed: Bool
}

/// How buttons look.
@MainActor @preconcurrency
public protocol ButtonStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What the style is told about one button.
  typealias Configuration = ButtonStyleConfiguration
  /// Makes one button's view, again when it is pressed or let go. The style may have state and read the environment.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension ButtonStyle {
  fileprivate func styled(_ configuration: Configuration) -> AnyView {
    AnyView(StyledView(style: self) { $0.makeBody(configuration: configuration) })
  }
}

/// How large controls are.
public enum ControlSize: CaseIterable, Hashable, Sendable {
  /// Drawn the same as `small`.
  case mini
  /// Capsule buttons, and a spinner of 14 points.
  case small
  /// The default, with a spinner of 20 points.
  case regular
  /// Roomier buttons, and a spinner of 37 points.
  case large
  /// Drawn the same as `large`.
  case extraLarge
}

/// The outline of a bordered button.
public struct ButtonBorderShape: Sendable {
  let shape: AnyShape?

  /// A capsule for small controls, and otherwise a rounded rectangle.
  public static let automatic: ButtonBorderShape = .init(shape: nil)
  /// Wholly round at its shorter sides.
  public static let capsule: ButtonBorderShape = .init(shape: AnyShape(Capsule()))
  /// As wide as the button's shorter side.
  public static let circle: ButtonBorderShape = .init(shape: AnyShape(Circle()))
  /// With corners of 8 points.
  public static let roundedRectangle: ButtonBorderShape = roundedRectangle(radius: 8)

  /// With corners of a radius in points.
  public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape {
    ButtonBorderShape(shape: AnyShape(RoundedRectangle(cornerRadius: radius)))
  }
}

extension EnvironmentValues {
  private enum ButtonStyleKey: EnvironmentKey {
    static var defaultValue: any ButtonStyle { DefaultButtonStyle() }
  }
  private enum BorderShapeKey: EnvironmentKey { static var defaultValue: ButtonBorderShape { .automatic } }
  private enum ControlSizeKey: EnvironmentKey { static var defaultValue: ControlSize { .regular } }
  package var buttonStyle: any ButtonStyle {
    get { self[ButtonStyleKey.self] }
    set { self[ButtonStyleKey.self] = newValue }
  }

  var buttonBorderShape: ButtonBorderShape {
    get { self[BorderShapeKey.self] }
    set { self[BorderShapeKey.self] = newValue }
  }

  /// The size of bordered buttons and spinners; by default, `regular`.
  public var controlSize: ControlSize {
    get { self[ControlSizeKey.self] }
    set { self[ControlSizeKey.self] = newValue }
  }

}

extension View {
  /// Sets how the buttons in this view look. The innermost style wins.
  public func buttonStyle(_ style: some ButtonStyle) -> some View { environment(\.buttonStyle, style) }
  /// Sets the outline of the bordered buttons in this view. Other styles have none.
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { environment(\.buttonBorderShape, shape) }
  /// Sizes the bordered buttons and spinners in this view. Other controls have one size.
  public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }
}
