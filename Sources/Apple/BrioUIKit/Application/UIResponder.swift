import Foundation

/// The name of a method. `brio` makes one of each `#selector`, which Linux lacks.
public struct Selector: Hashable, Sendable, CustomStringConvertible {
  public let description: String

  /// Takes any name.
  public init(_ name: String) { description = name }
}

/// The base of an app's delegates, scenes and windows.
@MainActor @preconcurrency
open class UIResponder: NSObject {
  /// A stage has no keyboard on its screen, and never posts it.
  public nonisolated static let keyboardWillShowNotification: Notification.Name = .init("UIKeyboardWillShow")
  /// A stage has no keyboard on its screen, and never posts it.
  public nonisolated static let keyboardWillHideNotification: Notification.Name = .init("UIKeyboardWillHide")
  /// Where those notifications would have the keyboard's frame.
  public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEnd"

  public override init() {}
}

/// An event, of which a stage makes none.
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
