@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Where lines lie across their space.
public enum NSTextAlignment: Sendable {
  case left, center, right, justified, natural

  var ofLines: TextAlignment { self == .center ? .center : self == .right ? .trailing : .leading }
  var inFrame: Alignment { self == .center ? .center : self == .right ? .trailing : .leading }
}

extension NSAttributedString.Key {
  /// A `UIFont`.
  public static let font: Self = .init("NSFont")
  /// A `UIColor`.
  public static let foregroundColor: Self = .init("NSColor")
}

extension [NSAttributedString.Key: Any] {
  var font: Font? { (self[.font] as? UIFont)?.font }
  var color: Color? { (self[.foregroundColor] as? UIColor)?.color }
}

/// Measuring and drawing, which `String` and `NSString` share.
public protocol DrawableString: CustomStringConvertible {}

extension String: DrawableString {}
extension NSString: DrawableString {}

extension DrawableString {
  @MainActor @preconcurrency public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize
  {
    CurrentStage.size(of: text(attributes ?? [:]), for: .unspecified)
  }

  @MainActor @preconcurrency public func draw(
    at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil
  ) {
    CGContext.open.last?.canvas.draw(text(attributes ?? [:]), at: point, anchor: .topLeading)
  }

  @MainActor @preconcurrency public func draw(
    in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil
  ) {
    CGContext.open.last?.canvas.draw(text(attributes ?? [:]), in: rect)
  }

  @MainActor private func text(_ attributes: [NSAttributedString.Key: Any]) -> Text {
    Text(verbatim: description).font(attributes.font ?? .system(size: 12)).foregroundColor(attributes.color ?? .black)
  }
}
