@_spi(Engine) import BrioViewCore

/// How pickers look. The styles here are the only ones.
public protocol PickerStyle {}

enum PickerKind {
  case automatic, menu, segmented, palette, wheel, inline, navigationLink
}

/// The selection, which opens a menu. In a list it is grey, and follows the label.
public struct DefaultPickerStyle: PickerStyle {
  /// The same as `automatic`.
  public init() {}
}

extension PickerStyle where Self == DefaultPickerStyle {
  /// The selection, which opens a menu. In a list it is grey, and follows the label.
  public static var automatic: Self { Self() }
}

/// The selection in the tint colour, which opens a menu.
public struct MenuPickerStyle: PickerStyle {
  /// The same as `menu`.
  public init() {}
}

extension PickerStyle where Self == MenuPickerStyle {
  /// The selection in the tint colour, which opens a menu.
  public static var menu: Self { Self() }
}

/// All the options side by side, with a plate under the chosen one.
public struct SegmentedPickerStyle: PickerStyle {
  /// The same as `segmented`.
  public init() {}
}

extension PickerStyle where Self == SegmentedPickerStyle {
  /// All the options side by side, with a plate under the chosen one.
  public static var segmented: Self { Self() }
}

/// Outside a menu, the same as `segmented`.
public struct PalettePickerStyle: PickerStyle {
  /// The same as `palette`.
  public init() {}
}

extension PickerStyle where Self == PalettePickerStyle {
  /// Outside a menu, the same as `segmented`.
  public static var palette: Self { Self() }
}

/// The options on a drum, 216 points high.
public struct WheelPickerStyle: PickerStyle {
  /// The same as `wheel`.
  public init() {}
}

extension PickerStyle where Self == WheelPickerStyle {
  /// The options on a drum, 216 points high.
  public static var wheel: Self { Self() }
}

/// In a list, a row for each option; elsewhere, a wheel.
public struct InlinePickerStyle: PickerStyle {
  /// The same as `inline`.
  public init() {}
}

extension PickerStyle where Self == InlinePickerStyle {
  /// In a list, a row for each option; elsewhere, a wheel.
  public static var inline: Self { Self() }
}

/// A row that pushes a list of the options.
public struct NavigationLinkPickerStyle: PickerStyle {
  /// The same as `navigationLink`.
  public init() {}
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
  /// A row that pushes a list of the options.
  public static var navigationLink: Self { Self() }
}

extension EnvironmentValues {
  private enum PickerKindKey: EnvironmentKey { static var defaultValue: PickerKind { .automatic } }

  var pickerKind: PickerKind {
    get { self[PickerKindKey.self] }
    set { self[PickerKindKey.self] = newValue }
  }
}

extension View {
  /// Sets how the pickers in this view look.
  public func pickerStyle(_ style: some PickerStyle) -> some View {
    let kind: PickerKind =
      switch style {
      case is MenuPickerStyle: .menu
      case is SegmentedPickerStyle: .segmented
      case is PalettePickerStyle: .palette
      case is WheelPickerStyle: .wheel
      case is InlinePickerStyle: .inline
      case is NavigationLinkPickerStyle: .navigationLink
      default: .automatic
      }
    return environment(\.pickerKind, kind)
  }
}
