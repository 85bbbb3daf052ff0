import BrioPicture
import BrioViewCore
import Foundation

/// An image for a surface, which is mipmapped.
public struct Texture3D {
  package enum Source {
    case bitmap(Bitmap)
    case view(AnyView, scale: CGFloat)
  }

  package let source: Source
  /// Whether it tiles beyond coordinates 0 and 1. Otherwise its edges go on.
  public var repeats: Bool

  /// A still image. Unless it `repeats`, its edges go on beyond coordinates 0 and 1.
  public init(_ bitmap: Bitmap, repeats: Bool = false) { (source, self.repeats) = (.bitmap(bitmap), repeats) }

  /// Any view, at its ideal size, which may animate. It takes no input.
  ///
  /// - Parameter scale: Pixels per point, up to 4096 pixels a side.
  @MainActor
  public init(scale: CGFloat = 2, repeats: Bool = false, @ViewBuilder content: () -> some View) {
    (source, self.repeats) = (.view(AnyView(ZStack(content: content)), scale: scale), repeats)
  }
}
