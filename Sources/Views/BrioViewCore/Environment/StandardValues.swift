import Foundation

/// A light or a dark appearance.
public enum ColorScheme: CaseIterable, Hashable, Sendable {
  /// Dark text on white, which is the default.
  case light
  /// Light text on black.
  case dark
}

/// Whether a scene is in use. A stage is always active.
public enum ScenePhase: Comparable, Hashable, Sendable {
  /// Out of sight, which a stage never reports.
  case background
  /// In sight but taking no input, which a stage never reports.
  case inactive
  /// In sight and taking input.
  case active
}

extension EnvironmentValues {
  private enum ColorSchemeKey: EnvironmentKey { static var defaultValue: ColorScheme { .light } }
  private enum ReduceMotionKey: EnvironmentKey { static var defaultValue: Bool { false } }
  private enum DisplayScaleKey: EnvironmentKey { static var defaultValue: CGFloat { 1 } }
  private enum ScenePhaseKey: EnvironmentKey { static var defaultValue: ScenePhase { .active } }
  private enum TimeZoneKey: EnvironmentKey { static var defaultValue: TimeZone { .gmt } }
  private enum GraphKey: EnvironmentKey { static var defaultValue: ViewGraph? { nil } }

  /// The appearance that adaptive colours follow.
  public var colorScheme: ColorScheme {
    get { self[ColorSchemeKey.self] }
    set { self[ColorSchemeKey.self] = newValue }
  }

  /// Whether the viewer has asked for less motion.
  public package(set) var accessibilityReduceMotion: Bool {
    get { self[ReduceMotionKey.self] }
    set { self[ReduceMotionKey.self] = newValue }
  }

  /// Pixels per point.
  public var displayScale: CGFloat {
    get { self[DisplayScaleKey.self] }
    set { self[DisplayScaleKey.self] = newValue }
  }

  /// Whether the scene is in use.
  public var scenePhase: ScenePhase {
    get { self[ScenePhaseKey.self] }
    set { self[ScenePhaseKey.self] = newValue }
  }

  /// The zone in which text shows dates. It is UTC by default, on any machine.
  public var timeZone: TimeZone {
    get { self[TimeZoneKey.self] }
    set { self[TimeZoneKey.self] = newValue }
  }

  /// For what is resolved against an environment and needs the stage's settings or has a warning to give.
  package var graph: ViewGraph? {
    get { self[GraphKey.self] }
    set { self[GraphKey.self] = newValue }
  }
}

package enum PreferredColorSchemeKey: PreferenceKey {
  package static func reduce(value: inout ColorScheme?, nextValue: () -> ColorScheme?) { value = value ?? nextValue() }
}

extension View {
  /// Sets the appearance of this view and those inside it.
  public func colorScheme(_ colorScheme: ColorScheme) -> some View { environment(\.colorScheme, colorScheme) }

  /// Sets the appearance of the whole stage, and so its default background.
  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    transformPreference(PreferredColorSchemeKey.self) { $0 = colorScheme ?? $0 }
  }
}

extension EnvironmentValues {
  private enum ContainerSizeKey: EnvironmentKey { static var defaultValue: CGSize { .zero } }

  /// That of the nearest scroll view, or else of the stage.
  package var containerSize: CGSize {
    get { self[ContainerSizeKey.self] }
    set { self[ContainerSizeKey.self] = newValue }
  }
}

extension View {
  /// Names something that Brio does not draw as it was meant, if this view is shown.
  package func warning(_ message: String?) -> some View {
    changingEnvironment { environment in
      if let message { environment.graph?.warn(message) }
    }
  }

}
