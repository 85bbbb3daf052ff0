import BrioPicture

/// Turns an animation into pictures, keeping every part that does not change from one call to the next.
///
/// What is kept only saves work: a picture never depends on which frames were asked for before.
package final class LottiePlayer {
  private let firstFrame: Double
  private let clip: Layer.Clip
  private let root: CompositionNode

  package init(_ animation: LottieAnimation) {
    firstFrame = animation.firstFrame
    clip = Layer.Clip(Outline(rect: Rect(width: animation.width, height: animation.height)))
    root = CompositionNode(animation.composition, center: clip.outline.bounds.center)
  }

  /// The picture in the composition's coordinates. Frames count from its first, and may be fractional.
  package func picture(atFrame frame: Double) -> Picture {
    guard frame.isFinite else { return Picture() }
    var moment: Moment = Moment(firstFrame + frame)
    let content: Picture = root.picture(at: &moment)
    return Picture(Layer(content, clip: clip, isIsolated: content.blendsWithBackdrop))
  }
}
