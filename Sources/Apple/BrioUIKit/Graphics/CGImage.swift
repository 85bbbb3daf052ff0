import BrioGeometry
import BrioPicture
import BrioRenderer
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// Core Graphics' image. It stays a drawing until its pixels are needed.
public final class CGImage: Equatable, Sendable {
  /// A larger one would take gigabytes.
  private static let longestSide: CGFloat = 8192

  public let width: Int
  public let height: Int
  private let picture: Picture

  /// - Parameter size: In the picture's units, of which each is `scale` pixels.
  init?(_ picture: Picture, size: CGSize, scale: CGFloat) {
    let sides = [size.width, size.height].map { ($0 * scale).rounded(.up) }
    guard sides.allSatisfy((1...Self.longestSide).contains) else { return nil }
    (width, height) = (Int(sides[0]), Int(sides[1]))
    let clip = Layer.Clip(Outline(rect: Rect(CGRect(size: size))))
    self.picture = Picture(Layer(picture, transform: .scale(scale, scale), clip: clip, isIsolated: true))
  }

  var size: CGSize { CGSize(width: width, height: height) }
  var bitmap: Bitmap { makeRenderer(threads: 1).render(picture, width: width, height: height, background: .clear) }

  func picture(in rect: CGRect) -> Picture {
    let scale = Affine.scale(rect.width / size.width, rect.height / size.height)
    return Picture(Layer(picture, transform: scale.then(.translation(rect.minX, rect.minY))))
  }

  public func cropping(to rect: CGRect) -> CGImage? {
    let part = rect.integral.intersection(CGRect(size: size))
    return CGImage(Picture(Layer(picture, transform: .translation(-part.minX, -part.minY))), size: part.size, scale: 1)
  }

  public static func == (a: CGImage, b: CGImage) -> Bool { a === b }
}

extension Image {
  /// An image of so many pixels to a point.
  public init(decorative cgImage: CGImage, scale: CGFloat) {
    self.init(source: .bitmap(cgImage.bitmap, scale: Image.usable(scale)))
  }

  /// An image that is drawn at once, at the stage's scale. The label is not drawn.
  @MainActor @preconcurrency
  public init(size: CGSize, label: Text? = nil, opaque: Bool = false, renderer: (inout GraphicsContext) -> Void) {
    let context = CGContext(size: size, scale: UIScreen.main.scale)
    if opaque { context.fill(CGRect(size: size)) }
    var canvas = context.canvas
    renderer(&canvas)
    self = context.makeImage().map { Image(decorative: $0, scale: context.scale) } ?? UIImage().image
  }

  /// An image of so many pixels to a point. The label is not drawn.
  public init(_ cgImage: CGImage, scale: CGFloat, label: Text) { self.init(decorative: cgImage, scale: scale) }
}
