@_spi(Engine) import BrioViewCore

/// How much colours stand out from each other.
public enum ColorSchemeContrast: CaseIterable, Hashable, Sendable {
  /// The usual contrast, and more. A stage has the first.
  case standard, increased
}

/// Whether the viewer has asked for bold text.
public enum LegibilityWeight: Hashable, Sendable {
  /// The usual weights, and heavier ones. A stage has the first.
  case regular, bold
}

/// A stage has the settings of a new phone.
extension EnvironmentValues {
  /// Whether any assistive technology is on: never.
  public var accessibilityEnabled: Bool { false }
  /// Whether VoiceOver is on: never.
  public var accessibilityVoiceOverEnabled: Bool { false }
  /// Whether Switch Control is on: never.
  public var accessibilitySwitchControlEnabled: Bool { false }
  /// Whether the viewer has asked for more than colour to tell things apart: never.
  public var accessibilityDifferentiateWithoutColor: Bool { false }
  /// Whether the viewer has asked for opaque backgrounds: never.
  public var accessibilityReduceTransparency: Bool { false }
  /// Whether colours are inverted: never.
  public var accessibilityInvertColors: Bool { false }
  /// Whether the viewer has asked for outlines on buttons: never.
  public var accessibilityShowButtonShapes: Bool { false }
  /// Whether the viewer has asked for flashes to be dimmed: never.
  public var accessibilityDimFlashingLights: Bool { false }
  /// Whether the large content viewer is on: never.
  public var accessibilityLargeContentViewerEnabled: Bool { false }
  /// Whether animated images may play: always.
  public var accessibilityPlayAnimatedImages: Bool { true }
  /// Always `standard`.
  public var colorSchemeContrast: ColorSchemeContrast { .standard }
  /// Always `regular`.
  public var legibilityWeight: LegibilityWeight? { .regular }
}
