import BrioMedia
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A picture from the assets folder, a photo, a bitmap or a symbol.
public struct Image: Equatable, Sendable {
  /// How a resizable image fills its frame.
  public enum ResizingMode: Hashable, Sendable {
    /// Repeats at its own size, from the top left.
    case tile
    /// Scales each axis to the frame.
    case stretch
  }

  /// Whether an image keeps its colours or is a stencil for the foreground style.
  public enum TemplateRenderingMode: Hashable, Sendable {
    /// Only its alpha counts.
    case template
    /// It keeps its colours, and a symbol takes its multicolour form.
    case original
  }

  /// How pixels are filtered. `none` takes the nearest; the others are all mipmapped and bilinear.
  public enum Interpolation: Hashable, Sendable {
    /// The nearest pixel, for hard edges.
    case none
    /// Smooth, and the same as `high`.
    case low
    /// Smooth, and the same as `high`.
    case medium
    /// Smooth, which is the default.
    case high
  }

  /// The size of a symbol next to text of the same font.
  public enum Scale: Hashable, Sendable {
    /// 0.8 times the usual size.
    case small
    /// The usual size.
    case medium
    /// 1.28 times the usual size.
    case large
  }

  package enum Source: Equatable, Sendable {
    case named(AssetName)
    case symbol(String)
    case bitmap(Bitmap, scale: CGFloat)
    case file(ImageFile, scale: CGFloat)
  }

  package let source: Source
  private(set) var variableValue: Double?
  private(set) var resizing: ResizingMode?
  private(set) var capInsets = EdgeInsets()
  private(set) var templateMode: TemplateRenderingMode?
  private(set) var symbolMode: SymbolRenderingMode?
  private(set) var isSmooth: Bool = true
  /// Pixels per point, beyond those that the name of an asset gives.
  var assetScale: Double = 1

  /// An image set or an image file, anywhere in the assets folder.
  public init(_ name: String, bundle: Bundle? = nil) { source = .named(AssetName(name, in: bundle)) }
  /// The same as `init(_:bundle:)`, since a stage has no screen reader to hide it from.
  public init(decorative name: String, bundle: Bundle? = nil) { self.init(name, bundle: bundle) }

  /// A symbol by its SF Symbols name.
  ///
  /// - Parameter variableValue: From 0 to 1, the share of its bars or waves that are lit.
  public init(systemName: String, variableValue: Double? = nil) {
    source = .symbol(systemName)
    self.variableValue = variableValue
  }

  /// A symbol by its SF Symbols name.
  public init(systemName: String) { self.init(systemName: systemName, variableValue: nil) }

  /// Lets the image take any size. The parts within the cap insets keep theirs.
  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
    changed { ($0.resizing, $0.capInsets) = (resizingMode, capInsets) }
  }

  /// Keeps the image's colours, or paints it in the foreground style. Nil follows the asset catalogue.
  public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
    changed { $0.templateMode = renderingMode }
  }
  /// Sets how this symbol's layers are coloured. Nil follows the environment.
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { changed { $0.symbolMode = mode } }
  /// Chooses between hard pixels, with `none`, and smooth ones.
  public func interpolation(_ interpolation: Interpolation) -> Image {
    changed { $0.isSmooth = interpolation != .none }
  }

  package init(source: Source) { self.source = source }

  package static func usable(_ scale: CGFloat) -> CGFloat { scale > 0 && scale.isFinite ? scale : 1 }

  private func changed(_ change: (inout Image) -> Void) -> Image {
    var image = self
    change(&image)
    return image
  }
}

extension Image: View, PrimitiveView {
  public var body: Never { noBody }
  package func makeNode(at site: NodeSite) -> Node { LeafNode<ImageElement>(self, at: site) }
}
