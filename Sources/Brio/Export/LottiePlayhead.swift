import Foundation

extension LottieAnimation: Renderable {
  /// Centres the animation in the size asked for, as large as fits, and repeats it if more time is asked for.
  public var frameSource: FrameSource {
    FrameSource(
      size: CGSize(width: width, height: height), frameRate: frameRate,
      duration: duration
    ) { LottiePlayhead(self, in: $0) }
  }
}

private struct LottiePlayhead: Playhead {
  private let animation: LottieAnimation
  private let player: LottiePlayer
  private let placement: Affine

  init(_ animation: LottieAnimation, in viewport: Viewport) {
    self.animation = animation
    player = LottiePlayer(animation)
    let content: Point = Point(animation.width, animation.height)
    let frame: Point = Point(Double(viewport.pixelWidth), Double(viewport.pixelHeight))
    let scale: Double = min(frame.x / content.x, frame.y / content.y)
    placement = Affine.scale(scale, scale)
      .then(.translation((frame.x - scale * content.x) / 2, (frame.y - scale * content.y) / 2))
  }

  nonisolated(nonsending) func picture(at time: Double) async -> Picture {
    let frame: Double = (time * animation.frameRate).snappedToWholeFrame
    let looped: Double = frame.truncatingRemainder(dividingBy: Double(animation.frameCount))
    return Picture(Layer(player.picture(atFrame: looped), transform: placement))
  }
}
