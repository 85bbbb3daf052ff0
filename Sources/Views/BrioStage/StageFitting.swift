import BrioExport
import BrioGeometry
import BrioPicture
import Foundation

extension Viewport {
  /// Turns the picture of a stage into pixels. A script may give the stage sizes other than the viewport's: then
  /// `canvas`, which holds them all, is fitted into the viewport, and the stage lies in its middle.
  func fitting(_ picture: Picture, of stage: CGSize, on canvas: CGSize?) -> Picture {
    guard stage != size || canvas ?? size != size else {
      return Picture(Layer(picture, transform: .scale(scale, scale)))
    }
    let canvas = canvas ?? size
    let factor = scale * min(size.width / canvas.width, size.height / canvas.height)
    // Whole pixels keep edges as sharp as they were on the stage.
    let shift: Affine = .translation(
      ((Double(pixelWidth) - factor * stage.width) / 2).rounded(.down),
      ((Double(pixelHeight) - factor * stage.height) / 2).rounded(.down))
    let edges = Layer.Clip(Outline(rect: Rect(CGRect(size: stage))))
    return Picture(Layer(picture, transform: Affine.scale(factor, factor).then(shift), clip: edges))
  }
}
