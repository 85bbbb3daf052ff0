@_spi(Engine) import BrioViewCore
import Foundation

/// The base of an app's delegates, scenes and views.
@MainActor @preconcurrency
open class UIResponder: NSObject {
  /// A stage has no keyboard on its screen, and never posts it.
  public nonisolated static let keyboardWillShowNotification: Notification.Name = .init("UIKeyboardWillShow")
  /// A stage has no keyboard on its screen, and never posts it.
  public nonisolated static let keyboardWillHideNotification: Notification.Name = .init("UIKeyboardWillHide")
  /// Where those notifications would have the keyboard's frame.
  public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEnd"

  public override init() {}

  var takesKeyboard: Bool { false }
  public internal(set) var isFirstResponder: Bool = false {
    didSet { if oldValue != isFirstResponder { editingDidChange() } }
  }

  func editingDidChange() {}

  @discardableResult
  open func becomeFirstResponder() -> Bool {
    isFirstResponder = takesKeyboard
    return isFirstResponder
  }

  @discardableResult
  open func resignFirstResponder() -> Bool {
    isFirstResponder = false
    return true
  }

  /// A view passes its touches on to its controller.
  var nextForTouches: UIResponder? { nil }

  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    nextForTouches?.touchesBegan(touches, with: event)
  }
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    nextForTouches?.touchesMoved(touches, with: event)
  }
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    nextForTouches?.touchesEnded(touches, with: event)
  }
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    nextForTouches?.touchesCancelled(touches, with: event)
  }
}

/// What touches come with.
public final class UIEvent: Sendable {}

/// The distances from the edges of a rectangle, in points.
public struct UIEdgeInsets: Equatable, Sendable {
  /// From that edge.
  public var top, left, bottom, right: CGFloat

  /// No distance from any edge.
  public static let zero: UIEdgeInsets = .init()

  /// A distance that is left out is 0.
  public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
    (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
  }
}

extension UIEdgeInsets {
  init(_ insets: EdgeInsets) {
    self.init(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
  }
}

extension CGRect {
  /// The rectangle that is left inside.
  public func inset(by insets: UIEdgeInsets) -> CGRect {
    inset(by: EdgeInsets(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right))
  }
}
