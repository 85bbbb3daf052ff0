@_spi(Engine) import BrioViewCore

/// The styles that one `foregroundStyle` has set, and those of the modifiers around it, which they may refer to.
package final class ForegroundStyles: SelfComparing {
  let levels: [AnyShapeStyle]
  let outer: ForegroundStyles?

  init(levels: [AnyShapeStyle], outer: ForegroundStyles?) {
    self.levels = levels
    self.outer = outer
  }

  package func isEquivalent(to other: ForegroundStyles) -> Bool {
    self === other
      || levels.elementsEqual(other.levels) { $0.isEquivalent(to: $1) } && outer.isEquivalent(to: other.outer)
  }
}

extension EnvironmentValues {
  private enum ForegroundKey: EnvironmentKey { static var defaultValue: ForegroundStyles? { nil } }
  private enum BackgroundKey: EnvironmentKey { static var defaultValue: AnyShapeStyle? { nil } }
  private enum TintKey: EnvironmentKey { static var defaultValue: AnyShapeStyle? { nil } }
  private enum AccentKey: EnvironmentKey { static var defaultValue: Color? { nil } }

  package var foregroundStyles: ForegroundStyles? {
    get { self[ForegroundKey.self] }
    set { self[ForegroundKey.self] = newValue }
  }

  /// The style that `backgroundStyle` has set.
  public var backgroundStyle: AnyShapeStyle? {
    get { self[BackgroundKey.self] }
    set { self[BackgroundKey.self] = newValue }
  }

  package var tint: AnyShapeStyle? {
    get { self[TintKey.self] }
    set { self[TintKey.self] = newValue }
  }

  package var accentColor: Color? {
    get { self[AccentKey.self] }
    set { self[AccentKey.self] = newValue }
  }

  /// A level that was not given is the first, fainter.
  @MainActor
  func foreground(level: Int) -> ResolvedStyle {
    guard let styles = foregroundStyles else { return Color.labels[min(level, 3)].primitive(in: self) }
    var outer = self
    outer.foregroundStyles = styles.outer
    if styles.levels.count > 1 { return styles.levels[min(level, styles.levels.count - 1)].primitive(in: outer) }
    let style = styles.levels[0].primitive(in: outer)
    return level == 0 ? style : style.faded(by: [0.5, 0.25, 0.18, 0.1][level - 1])
  }

  package mutating func setForeground(_ levels: [AnyShapeStyle]) {
    foregroundStyles = ForegroundStyles(levels: levels, outer: foregroundStyles)
  }
}

extension View {
  /// Sets the colour of text and shapes. Nil restores the default.
  public func foregroundColor(_ color: Color?) -> some View { foregroundStyle(color ?? .primary) }

  /// Sets the style of text and shapes.
  public func foregroundStyle(_ style: some ShapeStyle) -> some View {
    changingEnvironment { $0.setForeground([AnyShapeStyle(style)]) }
  }

  /// Sets the styles of the first two levels of emphasis.
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
    changingEnvironment { $0.setForeground([AnyShapeStyle(primary), AnyShapeStyle(secondary)]) }
  }

  /// Sets the styles of the first three levels of emphasis.
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
    -> some View
  {
    changingEnvironment {
      $0.setForeground([AnyShapeStyle(primary), AnyShapeStyle(secondary), AnyShapeStyle(tertiary)])
    }
  }

  /// Sets what `.background` stands for.
  public func backgroundStyle(_ style: some ShapeStyle) -> some View {
    environment(\.backgroundStyle, AnyShapeStyle(style))
  }

  /// Sets the style of controls.
  public func tint(_ tint: some ShapeStyle) -> some View { environment(\.tint, AnyShapeStyle(tint)) }

  /// Sets the colour of controls.
  @_disfavoredOverload
  public func tint(_ tint: Color?) -> some View { environment(\.tint, tint.map { AnyShapeStyle($0) }) }

  /// Sets what `Color.accentColor` stands for.
  public func accentColor(_ accentColor: Color?) -> some View { environment(\.accentColor, accentColor) }
}
