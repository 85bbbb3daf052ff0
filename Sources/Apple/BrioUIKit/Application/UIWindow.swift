@_spi(Engine) import BrioViewCore
import Foundation

/// The stage, as UIKit code knows it.
public final class UIWindow: UIView {
  /// What is shown, for an app that starts from a delegate.
  public var rootViewController: UIViewController?

  /// A window of the stage's size.
  public convenience init(windowScene: UIWindowScene) { self.init() }

  /// The stage's.
  public override var bounds: CGRect {
    get { screen.bounds }
    set {}
  }
  /// The stage's.
  public override var frame: CGRect {
    get { screen.bounds }
    set {}
  }
  /// The only screen.
  public var screen: UIScreen { .main }
  /// The only scene.
  public var windowScene: UIWindowScene? { UIApplication.shared.scene }
  /// Whether it is the one that is shown.
  public var isKeyWindow: Bool { windowScene?.window === self }

  /// Those of the stage's device.
  public override var safeAreaInsets: UIEdgeInsets {
    UIEdgeInsets(StageServices.current?.screen.safeAreaInsets ?? EdgeInsets())
  }

  /// Makes it the window that is shown.
  public func makeKeyAndVisible() { windowScene?.window = self }

  public override func addSubview(_ view: UIView) {
    CurrentStage.warn("A view that is added to the window is not shown.")
  }
}
