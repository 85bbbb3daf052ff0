// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Makes an image by drawing.
@MainActor @preconcurrency
public final class UIGraphicsImageRenderer {
  private let size: CGSize
  private let format: UIGraphicsImageRendererFormat

  public init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    (self.size, self.format) = (size, format)
  }

  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    UIGraphicsBeginImageContextWithOptions(size, format.opaque, format.scale)
    defer { UIGraphicsEndImageContext() }
    if let context = CGContext.open.last { actions(UIGraphicsImageRendererContext(cgContext: context)) }
    return UIGraphicsGetImageFromCurrentImageContext() ?? UIImage()
  }
}

/// The scale and the opacity of a renderer's images.
public final class UIGraphicsImageRendererFormat {
  public var scale: CGFloat = UIScreen.main.scale
  public var opaque: Bool = false

  public init() {}
  public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// What a renderer draws with.
@MainActor @preconcurrency
public struct UIGraphicsImageRendererContext {
  public let cgContext: CGContext

  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
  public func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
}

@MainActor @preconcurrency
public func UIGraphicsGetCurrentContext() -> CGContext? { CGContext.open.last }

@MainActor @preconcurrency
public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

@MainActor @preconcurrency
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
  let context = CGContext(size: size, scale: scale > 0 ? scale : UIScreen.main.scale)
  if opaque { context.fill(CGRect(size: size)) }
  CGContext.open.append(context)
}

@MainActor @preconcurrency
public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  guard let context = CGContext.open.last else { return nil }
  return context.makeImage().map { UIImage(Image(decorative: $0, scale: context.scale)) }
}

@MainActor @preconcurrency
public func UIGraphicsEndImageContext() { _ = CGContext.open.popLast() }

@MainActor @preconcurrency
public func UIRectFill(_ rect: CGRect) { CGContext.open.last?.fill(rect) }

extension UIColor {
  @MainActor @preconcurrency public func setFill() { CGContext.open.last?.setFillColor(cgColor) }
  @MainActor @preconcurrency public func setStroke() { CGContext.open.last?.setStrokeColor(cgColor) }

  @MainActor @preconcurrency public func set() {
    setFill()
    setStroke()
  }
}

extension UIBezierPath {
  @MainActor @preconcurrency public func fill() {
    CGContext.open.last?.fill(Path(cgPath), isEvenOdd: usesEvenOddFillRule)
  }
  @MainActor @preconcurrency public func stroke() { CGContext.open.last?.stroke(Path(cgPath), style: style) }

  @MainActor @preconcurrency public func addClip() {
    CGContext.open.last?.state.canvas.clip(to: Path(cgPath), style: FillStyle(eoFill: usesEvenOddFillRule))
  }
}
