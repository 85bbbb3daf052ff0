@_spi(Engine) import BrioViewCore
import BrioViewDrawing

/// How a view answers a tablet's pointer.
public enum HoverEffect: Sendable {
  /// Accepted so that code compiles. As on a phone, none of them has an effect.
  case automatic, highlight, lift
}

/// Whether text that cannot be edited can be copied.
public enum TextSelectability: Sendable {
  /// Accepted so that code compiles. Neither has an effect.
  case enabled, disabled
}

/// These leave a view as it is on a phone, and are accepted so that code which uses them compiles.
extension View {
  /// Has no effect: a phone shows no tooltip.
  public func help(_ text: Text) -> some View { self }
  /// Has no effect: a phone shows no tooltip.
  public func help(_ text: LocalizedStringKey) -> some View { self }
  /// Has no effect: a phone shows no tooltip.
  @_disfavoredOverload
  public func help(_ text: some StringProtocol) -> some View { self }
  /// Has no effect: a phone has no pointer.
  public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
  /// Has no effect: a phone has no pointer.
  public func hoverEffectDisabled(_ disabled: Bool = true) -> some View { self }
  /// Has no effect: a stage has no menu for copying.
  public func textSelection(_ selectability: TextSelectability) -> some View { self }
}
