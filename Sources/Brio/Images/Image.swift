import Foundation

/// A picture from the assets folder, a photo, a bitmap or a symbol.
public struct Image: Equatable, Sendable {
  /// How a resizable image fills its frame.
  public enum ResizingMode: Hashable, Sendable {
    case tile, stretch
  }

  /// Whether an image keeps its colours or is a stencil for the foreground style.
  public enum TemplateRenderingMode: Hashable, Sendable {
    case template, original
  }

  /// How pixels are filtered. `none` takes the nearest; the others are all mipmapped and bilinear.
  public enum Interpolation: Hashable, Sendable {
    case none, low, medium, high
  }

  /// The size of a symbol next to text of the same font.
  public enum Scale: Hashable, Sendable {
    case small, medium, large
  }

  enum Source: Equatable, Sendable {
    case named(String)
    case symbol(String)
    case bitmap(Bitmap, scale: CGFloat)
    case photo(Photo, scale: CGFloat)
  }

  let source: Source
  private(set) var variableValue: Double?
  private(set) var resizing: ResizingMode?
  private(set) var capInsets: EdgeInsets = EdgeInsets()
  private(set) var templateMode: TemplateRenderingMode?
  private(set) var symbolMode: SymbolRenderingMode?
  private(set) var isSmooth: Bool = true

  /// An image set or an image file, anywhere in the assets folder.
  public init(_ name: String, bundle: Bundle? = nil) { source = .named(name) }
  public init(decorative name: String, bundle: Bundle? = nil) { self.init(name) }

  /// A symbol by its SF Symbols name.
  ///
  /// - Parameter variableValue: From 0 to 1, the share of its bars or waves that are lit.
  public init(systemName: String, variableValue: Double? = nil) {
    source = .symbol(systemName)
    self.variableValue = variableValue
  }

  /// A symbol by its SF Symbols name.
  public init(systemName: String) { self.init(systemName: systemName, variableValue: nil) }

  /// - Parameter scale: The bitmap's pixels per point.
  public init(_ bitmap: Bitmap, scale: CGFloat = 1) {
    source = .bitmap(bitmap, scale: Self.usable(scale))
  }

  /// - Parameter scale: The photo's pixels per point.
  public init(_ photo: Photo, scale: CGFloat = 1) { source = .photo(photo, scale: Self.usable(scale)) }

  public init(uiImage: UIImage) { self = uiImage.image }

  /// Lets the image take any size. The parts within the cap insets keep theirs.
  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
    changed { ($0.resizing, $0.capInsets) = (resizingMode, capInsets) }
  }

  public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
    changed { $0.templateMode = renderingMode }
  }
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { changed { $0.symbolMode = mode } }
  public func interpolation(_ interpolation: Interpolation) -> Image {
    changed { $0.isSmooth = interpolation != .none }
  }

  private static func usable(_ scale: CGFloat) -> CGFloat { scale > 0 && scale.isFinite ? scale : 1 }

  private func changed(_ change: (inout Image) -> Void) -> Image {
    var image: Image = self
    change(&image)
    return image
  }
}

extension Image: View, PrimitiveView {
  public var body: Never { noBody }
  func makeNode(at site: NodeSite) -> Node { LeafNode<ImageElement>(self, at: site) }
}

/// Stands in for UIKit's image, as a way to make an `Image`.
public final class UIImage: Equatable, Sendable, _ExpressibleByImageLiteral {
  fileprivate let image: Image

  /// Never nil: the name is looked up when the image is shown, and a missing one gives a placeholder and a warning.
  public init?(named name: String) { image = Image(name) }
  /// What `#imageLiteral` calls.
  public init(imageLiteralResourceName name: String) { image = Image(name) }
  /// Never nil, like `init(named:)`.
  public init?(systemName name: String) { image = Image(systemName: name) }

  /// Nil unless the data is a file that `Photo` reads.
  public init?(data: Data, scale: CGFloat = 1) {
    guard let photo = try? Photo(data: data) else { return nil }
    image = Image(photo, scale: scale)
  }

  /// An image with nothing in it.
  public init() { image = Image(Bitmap(width: 1, height: 1)) }

  public static func == (a: UIImage, b: UIImage) -> Bool { a.image == b.image }
}

// swift-format-ignore: NoLeadingUnderscores
/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage
