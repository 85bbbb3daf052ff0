import BrioFiles
@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

/// The app on the stage whose code is running. It has one scene, with one window.
public final class UIApplication: UIResponder {
  /// Why an app was launched. A stage gives no reason.
  public struct LaunchOptionsKey: Hashable, Sendable {}
  /// How to open a URL, which a stage never does.
  public struct OpenExternalURLOptionsKey: Hashable, Sendable {}
  /// How a URL reached the app, which none does.
  public struct OpenURLOptionsKey: Hashable, Sendable {}

  private static let outsideStages = UIApplication()

  /// Each stage has its own.
  public static var shared: UIApplication { StageServices.current?.graph?.part(UIApplication()) ?? outsideStages }

  /// The address of the app's page in Settings.
  public nonisolated static let openSettingsURLString: String = "app-settings:"
  /// A stage never posts it.
  public nonisolated static let didBecomeActiveNotification: Notification.Name = .init("UIApplicationDidBecomeActive")
  /// A stage never posts it.
  public nonisolated static let willResignActiveNotification: Notification.Name = .init("UIApplicationWillResignActive")
  /// A stage never posts it.
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
    "UIApplicationDidEnterBackground")
  /// A stage never posts it.
  public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
    "UIApplicationWillEnterForeground")
  /// A stage never posts it.
  public nonisolated static let willTerminateNotification: Notification.Name = .init("UIApplicationWillTerminate")

  let scene = UIWindowScene()
  /// The delegate that the app was started with.
  public internal(set) var delegate: (any UIApplicationDelegate)?
  /// It has no effect, since a stage never sleeps.
  public var isIdleTimerDisabled: Bool = false
  /// It has no effect, since a stage has no home screen.
  public var applicationIconBadgeNumber: Int = 0

  /// The one scene.
  public var connectedScenes: Set<UIScene> { [scene] }
  /// The one window.
  public var windows: [UIWindow] { scene.windows }
  /// The one window.
  public var keyWindow: UIWindow? { scene.keyWindow }

  /// Ends editing if the action is `resignFirstResponder`, and sends any other to the target.
  @discardableResult
  public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
    if action.description.contains("resignFirstResponder") { return scene.window.endEditing(true) }
    action.send(to: target, from: sender ?? self)
    return target != nil
  }

  /// False, since a stage has no other apps.
  public func canOpenURL(_ url: URL) -> Bool { false }

  /// Warns that a stage has no other app to open it in.
  public func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler: ((Bool) -> Void)? = nil
  ) {
    StageServices.current?.graph?.warn("\(url.absoluteString.excerpt) is not opened: a stage has no other apps.")
    completionHandler?(false)
  }
}
