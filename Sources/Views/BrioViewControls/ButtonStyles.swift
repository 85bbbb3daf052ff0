@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The label, in the tint colour unless a foreground style has been set.
public struct DefaultButtonStyle: ButtonStyle {
  /// The tinted label, which fades to a quarter while it is pressed.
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

  /// The untinted label, which fades a little while it is pressed.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.opacity(isEnabled ? 1 : 0.5).dimmed(to: 0.75, while: configuration.isPressed)
  }
}

/// The label on a faint plate.
public struct BorderedButtonStyle: ButtonStyle {
  /// The tinted label on a plate that is grey or, if a tint has been set, faintly tinted.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    PlatedLabel(configuration: configuration, isProminent: false)
  }
}

/// The label on a plate in the tint colour.
public struct BorderedProminentButtonStyle: ButtonStyle {
  /// A white label on a plate in the tint colour.
  public init() {}
  public func makeBody(configuration: Configuration) -> some View {
    PlatedLabel(configuration: configuration, isProminent: true)
  }
}

private struct PlatedLabel: View {
  @Environment(\.isEnabled) private var isEnabled: Bool
  @Environment(\.controlSize) private var size: ControlSize
  @Environment(\.buttonBorderShape) private var border: ButtonBorderShape
  @Environment(\.tint) private var tint: AnyShapeStyle?
  let configuration: ButtonStyleConfiguration
  let isProminent: Bool

  var body: some View {
    let isLarge = size == .large || size == .extraLarge
    let usual =
      isLarge || size == .regular ? AnyShape(RoundedRectangle(cornerRadius: isLarge ? 12 : 7)) : AnyShape(Capsule())
    let isFilled = isProminent && isEnabled
    let faint =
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
  package static let controlFill = Color(light: 0x787880, dark: 0x787880, alphas: (0.16, 0.32))
}

extension ButtonStyle where Self == DefaultButtonStyle {
  /// The tinted label, which fades to a quarter while it is pressed.
  public static var automatic: Self { Self() }
  /// The same as `automatic`.
  public static var borderless: Self { Self() }
}

extension ButtonStyle where Self == PlainButtonStyle {
  /// The untinted label, which fades a little while it is pressed.
  public static var plain: Self { Self() }
}

extension ButtonStyle where Self == BorderedButtonStyle {
  /// The tinted label on a plate that is grey or, if a tint has been set, faintly tinted.
  public static var bordered: Self { Self() }
}

extension ButtonStyle where Self == BorderedProminentButtonStyle {
  /// A white label on a plate in the tint colour.
  public static var borderedProminent: Self { Self() }
}
