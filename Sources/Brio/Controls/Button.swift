import Foundation

/// What a button is for.
public enum ButtonRole: Hashable, Sendable {
  case destructive, cancel
}

/// A control that runs an action when it is tapped, or on Space or Return while it has the focus.
public struct Button<Label: View>: View {
  @Environment(\.buttonStyle) private var style: any ButtonStyle
  @State private var isPressed: Bool = false
  private let role: ButtonRole?
  private let action: @MainActor () -> Void
  private let label: Label

  public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.init(role: nil, action: action, label: label)
  }

  public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    (self.role, self.action) = (role, action)
    self.label = label()
  }

  public var body: some View {
    let configuration: ButtonStyleConfiguration = ButtonStyleConfiguration(
      role: role, label: AnyView(HStack { label }), isPressed: isPressed)
    return ZStack { style.styled(configuration) }
      .gesture(PressGesture().onChanged { isPressed = $0 }.onFinish { isPressed = false }.onEnded { _ in action() })
      .workedByKeyboard { action() }
  }
}

/// A button's label and state.
public struct ButtonStyleConfiguration {
  public typealias Label = AnyView

  public let role: ButtonRole?
  public let label: Label
  public let isPressed: Bool
}

/// How buttons look.
@MainActor @preconcurrency
public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension ButtonStyle {
  fileprivate func styled(_ configuration: Configuration) -> AnyView {
    AnyView(StyledView(style: self) { $0.makeBody(configuration: configuration) })
  }
}

/// A view made by a style, which may have state and read the environment as a view does.
struct StyledView<Style>: PrimitiveView {
  let style: Style
  let make: (Style) -> any View

  func makeNode(at site: NodeSite) -> Node { StyledNode(self, at: site) }
}

private final class StyledNode<Style>: ViewNode<StyledView<Style>> {
  private var evaluator: BodyEvaluator<Style> = BodyEvaluator()

  override func update() { evaluator.update(self, with: view.style, isStale: true, body: view.make) }
}

/// How large controls are.
public enum ControlSize: CaseIterable, Hashable, Sendable {
  case mini, small, regular, large, extraLarge
}

/// The outline of a bordered button.
public struct ButtonBorderShape: Sendable {
  let shape: AnyShape?

  public static let automatic: ButtonBorderShape = ButtonBorderShape(shape: nil)
  public static let capsule: ButtonBorderShape = ButtonBorderShape(shape: AnyShape(Capsule()))
  public static let circle: ButtonBorderShape = ButtonBorderShape(shape: AnyShape(Circle()))
  public static let roundedRectangle: ButtonBorderShape = roundedRectangle(radius: 8)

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
  private enum EnabledKey: EnvironmentKey { static var defaultValue: Bool { true } }

  fileprivate var buttonStyle: any ButtonStyle {
    get { self[ButtonStyleKey.self] }
    set { self[ButtonStyleKey.self] = newValue }
  }

  var buttonBorderShape: ButtonBorderShape {
    get { self[BorderShapeKey.self] }
    set { self[BorderShapeKey.self] = newValue }
  }

  public var controlSize: ControlSize {
    get { self[ControlSizeKey.self] }
    set { self[ControlSizeKey.self] = newValue }
  }

  /// False inside a view that is `disabled`.
  public var isEnabled: Bool {
    get { self[EnabledKey.self] }
    set { self[EnabledKey.self] = newValue }
  }
}

extension View {
  public func buttonStyle(_ style: some ButtonStyle) -> some View { environment(\.buttonStyle, style) }
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View { environment(\.buttonBorderShape, shape) }
  public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }
  /// Greys the controls in this view, and turns them and its gestures off.
  public func disabled(_ disabled: Bool) -> some View { transformEnvironment(\.isEnabled) { $0 = $0 && !disabled } }
}
