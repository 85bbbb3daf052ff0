import BrioFiles
import BrioMedia
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// UIKit's image. One that has a name is looked up when it is shown or measured.
public final class UIImage: Hashable, Sendable, _ExpressibleByImageLiteral {
  /// Whether an image takes its view's tint.
  public enum RenderingMode: Sendable {
    case automatic, alwaysOriginal, alwaysTemplate
  }

  /// The size and weight of a symbol.
  public struct SymbolConfiguration: Sendable {
    fileprivate let font: Font

    public init(pointSize: CGFloat, weight: Font.Weight = .regular) { font = .system(size: pointSize, weight: weight) }
    public init(weight: Font.Weight) { font = .body.weight(weight) }
    public init(font: UIFont) { self.font = font.font }
  }

  package let image: Image
  private let font: Font

  package init(_ image: Image, font: Font = .body) { (self.image, self.font) = (image, font) }

  /// Never nil: a missing name gives a placeholder and a warning.
  public convenience init?(named name: String) { self.init(Image(name)) }

  /// Never nil, like `init(named:)`.
  public convenience init?(named name: String, in bundle: Bundle?, with configuration: SymbolConfiguration?) {
    self.init(Image(name, bundle: bundle))
  }

  /// Never nil, like `init(named:)`.
  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
    self.init(Image(name, bundle: bundle))
  }

  /// An image of the asset catalogue.
  public convenience init(resource: ImageResource) { self.init(Image(resource)) }

  /// What `#imageLiteral` calls.
  public convenience init(imageLiteralResourceName name: String) { self.init(Image(name)) }

  /// Never nil, like `init(named:)`.
  public convenience init?(systemName name: String) { self.init(Image(systemName: name)) }

  /// Never nil, like `init(named:)`.
  public convenience init?(systemName name: String, withConfiguration configuration: SymbolConfiguration?) {
    self.init(Image(systemName: name), font: configuration?.font ?? .body)
  }

  /// Nil unless the data is a file that `Photo` reads.
  public convenience init?(data: Data, scale: CGFloat = 1) {
    guard let file = try? ImageFile(bytes: Array(data), limits: Limits()) else { return nil }
    self.init(Image(source: .file(file, scale: Image.usable(scale))))
  }

  public convenience init?(contentsOfFile path: String) {
    guard let data = try? Data(contentsOf: URL(filePath: path)) else { return nil }
    self.init(data: data)
  }

  public convenience init(cgImage: CGImage) { self.init(Image(decorative: cgImage, scale: 1)) }

  /// An image with nothing in it.
  public convenience init() { self.init(Image(source: .bitmap(Bitmap(width: 1, height: 1), scale: 1))) }

  public func withRenderingMode(_ mode: RenderingMode) -> UIImage {
    UIImage(image.renderingMode(mode == .automatic ? nil : mode == .alwaysTemplate ? .template : .original), font: font)
  }

  public static func == (a: UIImage, b: UIImage) -> Bool { a.image == b.image }
  public func hash(into hasher: inout Hasher) {}
}

extension UIImage {
  @MainActor @preconcurrency public var size: CGSize { loaded?.size ?? .zero }
  @MainActor @preconcurrency public var scale: CGFloat { loaded?.pixelsPerPoint ?? UIScreen.main.scale }
  @MainActor @preconcurrency public var cgImage: CGImage? {
    CGImage(picture(in: CGRect(size: size)), size: size, scale: scale)
  }

  @MainActor @preconcurrency public func draw(in rect: CGRect) { CGContext.open.last?.canvas.add(picture(in: rect)) }
  @MainActor @preconcurrency public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

  @MainActor @preconcurrency public func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic)
    -> UIImage
  {
    let template = withRenderingMode(.alwaysTemplate).picture(in: CGRect(size: size), tint: color.color)
    return CGImage(template, size: size, scale: scale).map { UIImage(Image(decorative: $0, scale: scale)) } ?? self
  }

  @MainActor private var loaded: LoadedImage? {
    CurrentStage.graph.map { LoadedImage(image, font: font, in: CurrentStage.environment, graph: $0) }
  }

  @MainActor private func picture(in rect: CGRect, tint: Color = .black) -> Picture {
    loaded?.picture(in: rect, paints: [.color(tint.rgba(in: CurrentStage.environment))]) ?? Picture()
  }
}

// swift-format-ignore: NoLeadingUnderscores
/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

extension Image {
  /// The asset, symbol or photo that a `UIImage` stands for.
  public init(uiImage: UIImage) { self = uiImage.image }
}
