import BrioFiles
import BrioMedia
import BrioPicture
import BrioViewDrawing
import Foundation

/// Stands in for UIKit's image, as a way to make an `Image`.
public final class UIImage: Equatable, Sendable, _ExpressibleByImageLiteral {
  fileprivate let image: Image

  /// Never nil: the name is looked up when the image is shown, and a missing one gives a placeholder and a warning.
  public init?(named name: String) { image = Image(name) }
  /// An image of the asset catalogue.
  public init(resource: ImageResource) { image = Image(resource) }
  /// What `#imageLiteral` calls.
  public init(imageLiteralResourceName name: String) { image = Image(name) }
  /// Never nil, like `init(named:)`.
  public init?(systemName name: String) { image = Image(systemName: name) }

  /// Nil unless the data is a file that `Photo` reads.
  public init?(data: Data, scale: CGFloat = 1) {
    guard let file = try? ImageFile(bytes: Array(data), limits: Limits()) else { return nil }
    image = Image(source: .file(file, scale: Image.usable(scale)))
  }

  /// An image with nothing in it.
  public init() { image = Image(source: .bitmap(Bitmap(width: 1, height: 1), scale: 1)) }

  public static func == (a: UIImage, b: UIImage) -> Bool { a.image == b.image }
}

// swift-format-ignore: NoLeadingUnderscores
/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

extension Image {
  /// The asset, symbol or photo that a `UIImage` stands for.
  public init(uiImage: UIImage) { self = uiImage.image }
}
