@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

/// The stage, as UIKit code knows it.
public final class UIWindow: UIResponder {
  /// What is shown, for an app that starts from a delegate.
  public var rootViewController: UIViewController?

  /// A window of the stage's size.
  public override init() {}
  /// A window of the stage's size.
  public convenience init(windowScene: UIWindowScene) { self.init() }
  /// A window of the stage's size, whatever the frame.
  public convenience init(frame: CGRect) { self.init() }

  /// The stage's.
  public var bounds: CGRect { screen.bounds }
  /// The stage's.
  public var frame: CGRect { bounds }
  /// The only screen.
  public var screen: UIScreen { .main }
  /// The only scene.
  public var windowScene: UIWindowScene? { UIApplication.shared.scene }
  /// Whether it is the one that is shown.
  public var isKeyWindow: Bool { windowScene?.window === self }

  /// Those of the stage's device.
  public var safeAreaInsets: UIEdgeInsets {
    let insets = StageServices.current?.screen.safeAreaInsets ?? EdgeInsets()
    return UIEdgeInsets(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
  }

  /// Makes it the window that is shown.
  public func makeKeyAndVisible() { windowScene?.window = self }

  /// Takes the keyboard from the field that has it.
  @discardableResult
  public func endEditing(_ force: Bool) -> Bool {
    StageServices.current?.graph?.input.focus.move(to: nil)
    return true
  }
}

/// What a window shows. Only a `UIHostingController` has anything to show.
open class UIViewController: UIResponder {
  var content: AnyView? { nil }
}

/// Puts a view in a window.
open class UIHostingController<Content: View>: UIViewController {
  /// The view, which is read once, when the app has started.
  public var rootView: Content

  override var content: AnyView? { AnyView(rootView) }

  /// Holds a view.
  public init(rootView: Content) { self.rootView = rootView }
}
