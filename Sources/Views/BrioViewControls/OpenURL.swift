@_spi(Engine) import BrioViewCore
import Foundation

/// Opens an address. A stage has no browser, so unless the scene handles it, that only gives a warning.
@MainActor @preconcurrency
public struct OpenURLAction {
  /// What a handler has done with an address.
  public struct Result: Sendable {
    /// Nil if it is left to the system.
    fileprivate let isAccepted: Bool?

    /// The handler has opened it.
    public static let handled: Result = .init(isAccepted: true)
    /// The handler has refused it.
    public static let discarded: Result = .init(isAccepted: false)
    /// The system is to open it.
    public static let systemAction: Result = .init(isAccepted: nil)
    /// The system is to open another address.
    public static func systemAction(_ url: URL) -> Result { systemAction }
  }

  private let handler: @MainActor (URL) -> Result

  /// An action that runs a closure.
  public nonisolated init(handler: @escaping @MainActor (URL) -> Result) { self.handler = handler }

  /// Opens an address.
  public func callAsFunction(_ url: URL) { self(url) { _ in } }

  /// Opens an address, and tells a closure whether it was accepted.
  public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void) {
    let isAccepted = handler(url).isAccepted
    if isAccepted == nil { StageServices.current?.graph?.warn("A link is not opened: a stage has no browser.") }
    completion(isAccepted ?? false)
  }
}

extension EnvironmentValues {
  private enum OpenURLKey: EnvironmentKey {
    static var defaultValue: OpenURLAction { OpenURLAction { _ in .systemAction } }
  }

  /// What links call when they are tapped.
  public var openURL: OpenURLAction {
    get { self[OpenURLKey.self] }
    set { self[OpenURLKey.self] = newValue }
  }
}

extension View {
  /// Has no effect: no other app sends a stage an address.
  public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }
}
