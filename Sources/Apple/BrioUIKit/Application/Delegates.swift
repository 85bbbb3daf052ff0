@_spi(Engine) import BrioViewCore
import Foundation

/// What an app is told as it starts.
@MainActor @preconcurrency
public protocol UIApplicationDelegate: AnyObject {
  /// Called before any view is made.
  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool
}

extension UIApplicationDelegate {
  /// Does nothing.
  public func application(
    _ application: UIApplication, didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool { true }

  fileprivate func launch() {
    UIApplication.shared.delegate = self
    _ = application(.shared, didFinishLaunchingWithOptions: nil)
  }
}

/// What a scene is told as it starts.
@MainActor @preconcurrency
public protocol UISceneDelegate: AnyObject {
  /// The place to give a window its `UIHostingController`.
  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions)
  /// Called once, after that.
  func sceneDidBecomeActive(_ scene: UIScene)
}

extension UISceneDelegate {
  /// Does nothing.
  public func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {}
  /// Does nothing.
  public func sceneDidBecomeActive(_ scene: UIScene) {}
}

/// The delegate of a scene that has a window.
public protocol UIWindowSceneDelegate: UISceneDelegate {}

/// Gives an `App` a delegate, which is told that the app has launched.
@MainActor @preconcurrency @propertyWrapper
public struct UIApplicationDelegateAdaptor<DelegateType: UIApplicationDelegate> {
  /// The delegate.
  public let wrappedValue: DelegateType

  /// Linux cannot make an object from its class alone, so `brio` turns `AppDelegate.self` into `AppDelegate.init`.
  public init(_ make: @MainActor () -> DelegateType) {
    wrappedValue = make()
    wrappedValue.launch()
  }
}

/// The window of an app that starts from its delegates.
public struct DelegateWindow: View {
  public let body: AnyView

  /// Launches the app and connects its scene. Make it in a stage's own closure, so that this happens once.
  public init(app: (any UIApplicationDelegate)? = nil, scene delegate: (any UISceneDelegate)? = nil) {
    app?.launch()
    let scene = UIApplication.shared.scene
    scene.delegate = delegate
    delegate?.scene(scene, willConnectTo: scene.session, options: UIScene.ConnectionOptions())
    delegate?.sceneDidBecomeActive(scene)
    let content = scene.window.rootViewController?.content
    if content == nil {
      StageServices.current?.graph?.warn(
        "The app's delegates show no UIHostingController, and Brio reads no storyboard.")
    }
    body = content ?? AnyView(EmptyView())
  }
}
