@_spi(Engine) import BrioViewCore

/// The clipboard of the stage whose code is running: the desktop's in a window, and otherwise the stage's own.
public final class UIPasteboard: Sendable {
  /// The only clipboard.
  public static let general: UIPasteboard = .init()

  private let outsideStages = Clipboard()

  /// Its text.
  public var string: String? {
    get { clipboard.text }
    set { clipboard.copy(newValue) }
  }

  /// Whether it has any text.
  public var hasStrings: Bool { string?.isEmpty == false }

  private var clipboard: Clipboard { StageServices.current?.clipboard ?? outsideStages }
}
