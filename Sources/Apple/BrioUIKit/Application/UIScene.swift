import Foundation

/// An instance of an app's interface.
public class UIScene: UIResponder {
  /// Why a scene was connected. A stage gives no reason.
  public final class ConnectionOptions: Sendable {}

  /// Whether a scene is in use.
  public enum ActivationState: Sendable {
    /// A stage's scene is always `foregroundActive`.
    case unattached, foregroundActive, foregroundInactive, background
  }

  /// Always `foregroundActive`.
  public var activationState: ActivationState { .foregroundActive }
  /// What it belongs to.
  public let session: UISceneSession = .init()
  /// The delegate that the app was started with.
  public var delegate: (any UISceneDelegate)?
}

/// The scene of a stage.
public final class UIWindowScene: UIScene {
  var window = UIWindow()

  /// The one window.
  public var windows: [UIWindow] { [window] }
  /// The one window.
  public var keyWindow: UIWindow? { window }
  /// The only screen.
  public var screen: UIScreen { .main }
}

/// What the system keeps of a scene.
public final class UISceneSession: NSObject, Sendable {
  /// What a scene is for.
  public enum Role: Sendable {
    /// An app's own window.
    case windowApplication
  }

  /// Always `windowApplication`.
  public var role: Role { .windowApplication }
}

/// How a scene is to be made. Brio does not ask for one, but finds the scene delegate in the app's source.
public final class UISceneConfiguration {
  /// It has no effect.
  public var delegateClass: AnyClass?

  /// Neither value has an effect.
  public init(name: String?, sessionRole: UISceneSession.Role) {}
}
