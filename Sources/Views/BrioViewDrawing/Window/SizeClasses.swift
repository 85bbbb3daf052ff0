@_spi(Engine) import BrioViewCore

/// How much room there is along an axis.
public enum UserInterfaceSizeClass: Hashable, Sendable {
  /// As across a phone.
  case compact
  /// As across a tablet.
  case regular
}

extension EnvironmentValues {
  private enum HorizontalKey: EnvironmentKey { static var defaultValue: UserInterfaceSizeClass? { .compact } }
  private enum VerticalKey: EnvironmentKey { static var defaultValue: UserInterfaceSizeClass? { .regular } }

  /// That of the device. A plain canvas is compact.
  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { self[HorizontalKey.self] }
    set { self[HorizontalKey.self] = newValue }
  }

  /// That of the device. A plain canvas is regular.
  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { self[VerticalKey.self] }
    set { self[VerticalKey.self] = newValue }
  }
}

extension View {
  /// Mirrors the view where layout runs from right to left.
  public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
    modifier(Mirroring(isEnabled: enabled))
  }
}

private struct Mirroring: ViewModifier {
  @Environment(\.layoutDirection) private var direction: LayoutDirection
  let isEnabled: Bool

  func body(content: Content) -> some View { content.scaleEffect(x: isEnabled && direction == .rightToLeft ? -1 : 1) }
}
