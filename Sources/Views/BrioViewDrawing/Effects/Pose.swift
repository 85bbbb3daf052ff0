import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// How a letter or a layer of a symbol is moved from its place.
package struct Pose {
  package var x: CGFloat = 0
  package var y: CGFloat = 0
  package var scale: CGFloat = 1
  package var rotation = Angle.zero
  package var opacity: Double = 1
  package var blur: CGFloat = 0

  package init(
    x: CGFloat = 0, y: CGFloat = 0, scale: CGFloat = 1, rotation: Angle = .zero, opacity: Double = 1, blur: CGFloat = 0
  ) {
    (self.x, self.y, self.scale, self.rotation, self.opacity, self.blur) = (x, y, scale, rotation, opacity, blur)
  }

  /// Part of the way from rest to this pose.
  package func scaled(by share: Double) -> Pose {
    Pose(
      x: x * share, y: y * share, scale: 1 + (scale - 1) * share, rotation: .radians(rotation.radians * share),
      opacity: 1 + (opacity - 1) * share, blur: blur * share)
  }

  package func layer(_ content: Picture, about center: Point) -> Layer {
    Layer(
      content,
      transform: Affine.translation(-center.x, -center.y).then(.scale(scale, scale))
        .then(.rotation(radians: rotation.radians)).then(.translation(center.x + x, center.y + y)),
      opacity: opacity.clampedToUnit, filters: blur > 0.01 ? [.blur(sigmaX: blur.finite, sigmaY: blur.finite)] : [])
  }

}
