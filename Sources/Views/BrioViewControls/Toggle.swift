@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// A switch.
public struct Toggle<Label: View>: View {
  @Environment(\.toggleStyle) private var style: any ToggleStyle
  private let configuration: ToggleStyleConfiguration

  /// A tap, a slide, Space or Return flips the value.
  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    configuration = ToggleStyleConfiguration(label: AnyView(label()), isOn: isOn)
  }

  /// The toggle that a style was given.
  public init(_ configuration: ToggleStyleConfiguration) where Label == ToggleStyleConfiguration.Label {
    self.configuration = configuration
  }

  public var body: some View {
    // A style's own body may hold a toggle, which is then a switch unless that is given a style.
    ZStack { style.styled(configuration) }.toggleStyle(.switch).workedByKeyboard { configuration.isOn.toggle() }
  }
}

/// A toggle's label and state.
public struct ToggleStyleConfiguration {
  /// The label, with its type hidden.
  public typealias Label = AnyView

  /// The view that the toggle was given, which a style may leave out.
  public let label: Label
  /// Setting it changes the toggle's binding.
  @Binding public var isOn: Bool
}

/// How toggles look.
@MainActor @preconcurrency
public protocol ToggleStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What the style is told about one toggle.
  typealias Configuration = ToggleStyleConfiguration
  /// Makes one toggle's view. It needs a gesture of its own to flip `isOn`; the keyboard already does.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension ToggleStyle {
  fileprivate func styled(_ configuration: Configuration) -> AnyView {
    AnyView(StyledView(style: self) { $0.makeBody(configuration: configuration) })
  }
}

/// A label, and a knob on a track.
public struct SwitchToggleStyle: ToggleStyle {
  private let tint: Color?

  /// The tint fills the track while it is on. Nil takes it from the environment, or else green.
  public nonisolated init(tint: Color? = nil) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    let isOn = configuration.isOn
    let track = AnyShapeStyle { [tint] in
      (isOn ? tint.map(AnyShapeStyle.init) ?? $0.tint ?? AnyShapeStyle(Color.green) : AnyShapeStyle(Color.controlFill))
        .primitive(in: $0)
    }
    return LabelledControl(label: configuration.label) {
      Capsule().fill(track).frame(width: 51, height: 31).overlay { Knob().offset(x: isOn ? 10 : -10) }
        .animation(.snappy(duration: 0.3), value: isOn).touchableThroughout()
        .gesture(
          SlideGesture().onEnded {
            let isTap = abs($0.translation.width) < Contact.slop
            if isTap || ($0.translation.width > 0) != isOn { configuration.isOn.toggle() }
          })
    }
  }
}

extension ToggleStyle where Self == SwitchToggleStyle {
  /// The same as `switch`.
  public static var automatic: Self { Self() }
  /// A label, and a track of 51 x 31 points at the far end of the row.
  public static var `switch`: Self { Self() }
}

struct Knob: View {
  var body: some View {
    Circle().fill(.white).frame(width: 27, height: 27).shadow(color: .black.opacity(0.15), radius: 3, y: 2)
  }
}

/// A control at the trailing end of a row that starts with its label.
struct LabelledControl<Control: View>: View {
  @Environment(\.hidesLabels) private var hidesLabel: Bool
  let label: AnyView
  @ViewBuilder let control: Control

  var body: some View {
    HStack {
      if !hidesLabel {
        label
        Spacer()
      }
      control.dimmedIfDisabled()
    }
  }
}

private struct DisabledLook: ViewModifier {
  @Environment(\.isEnabled) private var isEnabled: Bool

  func body(content: Content) -> some View { content.compositingGroup().opacity(isEnabled ? 1 : 0.5) }
}

extension EnvironmentValues {
  private enum ToggleStyleKey: EnvironmentKey { static var defaultValue: any ToggleStyle { SwitchToggleStyle() } }
  private enum HidesLabelsKey: EnvironmentKey { static var defaultValue: Bool { false } }

  fileprivate var toggleStyle: any ToggleStyle {
    get { self[ToggleStyleKey.self] }
    set { self[ToggleStyleKey.self] = newValue }
  }

  package var hidesLabels: Bool {
    get { self[HidesLabelsKey.self] }
    set { self[HidesLabelsKey.self] = newValue }
  }
}

extension View {
  package func dimmedIfDisabled() -> some View { modifier(DisabledLook()) }

  /// Sets how the toggles in this view look.
  public func toggleStyle(_ style: some ToggleStyle) -> some View { environment(\.toggleStyle, style) }
  /// Leaves out the labels of the controls in this view.
  public func labelsHidden() -> some View { environment(\.hidesLabels, true) }
}
