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
  fileprivate let shape: AnyShape?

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

  fileprivate var buttonBorderShape: ButtonBorderShape {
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

/// The label, in the tint colour unless a foreground style has been set.
public struct DefaultButtonStyle: ButtonStyle {
  public nonisolated init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.tintedLabel.dimmed(to: 0.25, while: configuration.isPressed).touchableThroughout()
  }
}

/// The same as the default style.
public typealias BorderlessButtonStyle = DefaultButtonStyle

/// The label as it is.
public struct PlainButtonStyle: ButtonStyle {
  @Environment(\.isEnabled) private var isEnabled: Bool

  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.opacity(isEnabled ? 1 : 0.5).dimmed(to: 0.75, while: configuration.isPressed)
  }
}

/// The label on a faint plate, or on one in the tint colour.
public struct BorderedButtonStyle: ButtonStyle {
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.controlSize) private var size: ControlSize
  @Environment(\.buttonBorderShape) private var border: ButtonBorderShape
  @Environment(\.tint) private var tint: AnyShapeStyle?
  fileprivate var isProminent: Bool = false

  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let isLarge: Bool = size == .large || size == .extraLarge
    let usual: AnyShape =
      isLarge || size == .regular ? AnyShape(RoundedRectangle(cornerRadius: isLarge ? 12 : 7)) : AnyShape(Capsule())
    let isFilled: Bool = isProminent && isEnabled
    let faint: AnyShapeStyle =
      tint == nil || !isEnabled ? AnyShapeStyle(Color.controlFill) : AnyShapeStyle(configuration.tint.opacity(0.18))
    return configuration.tintedLabel
      .changingEnvironment {
        if isFilled, $0.foregroundStyles == nil { $0.setForeground([AnyShapeStyle(Color.white)]) }
      }
      .padding(.horizontal, isLarge ? 20 : size == .regular ? 12 : 10)
      .padding(.vertical, isLarge ? 14 : size == .regular ? 6 : 3)
      .background(isFilled ? configuration.tint : faint, in: border.shape ?? usual)
      .dimmed(to: 0.75, while: configuration.isPressed)
  }
}

extension View {
  /// At once under the finger, and back by a short fade that touches nothing else in the view.
  fileprivate func dimmed(to opacity: Double, while isPressed: Bool) -> some View {
    animation(isPressed ? nil : .easeOut(duration: 0.2)) { $0.opacity(isPressed ? opacity : 1) }
  }
}

extension ButtonStyleConfiguration {
  @MainActor fileprivate var tintedLabel: some View {
    label.changingEnvironment { environment in
      guard environment.foregroundStyles == nil else { return }
      environment.setForeground([environment.isEnabled ? tint : AnyShapeStyle(Color.labels[2])])
    }
  }

  fileprivate var tint: AnyShapeStyle {
    role == .destructive ? AnyShapeStyle(Color.red) : AnyShapeStyle(TintShapeStyle())
  }
}

extension Color {
  /// The grey of a control's plate or track.
  static let controlFill: Color = Color(light: 0x787880, dark: 0x787880, alphas: (0.16, 0.32))
}

extension ButtonStyle where Self == DefaultButtonStyle {
  public static var automatic: Self { Self() }
  public static var borderless: Self { Self() }
}

extension ButtonStyle where Self == PlainButtonStyle {
  public static var plain: Self { Self() }
}

extension ButtonStyle where Self == BorderedButtonStyle {
  public static var bordered: Self { Self() }

  public static var borderedProminent: Self {
    var style: Self = Self()
    style.isProminent = true
    return style
  }
}
