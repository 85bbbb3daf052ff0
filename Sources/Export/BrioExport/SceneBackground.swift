import BrioGeometry
import BrioPicture

extension Picture {
  /// A scene's frame, and what is left to lay under it. On iOS the background is part of the window, so blend modes see
  /// it. That of a Lottie or an SVG is only laid under the finished frame, as in a browser.
  package func blending(with background: RGBA, width: Int, height: Int) -> (picture: Picture, background: RGBA) {
    guard blendsWithBackdrop, background.alpha > 0 else { return (self, background) }
    var whole = Picture(
      Drawing(Outline(rect: Rect(width: Double(width), height: Double(height))), paint: .color(background)))
    whole.append(contentsOf: self)
    // An opaque frame has to stay so where a blend mode erases.
    return (whole, background.alpha < 1 ? .clear : background)
  }
}
