import BrioGeometry
import BrioMedia
import BrioPicture
@_exported import BrioUIKit
@_spi(Engine) import BrioUIKit
@_spi(Engine) import BrioViewCore
import Foundation

/// How a video is fitted to its layer.
public typealias AVLayerVideoGravity = CALayerContentsGravity

/// A layer that shows a player's video.
open class AVPlayerLayer: CALayer {
  public var player: AVPlayer? { didSet { changed() } }
  public var videoGravity: AVLayerVideoGravity = .resizeAspect { didSet { changed() } }

  public convenience init(player: AVPlayer?) {
    self.init()
    self.player = player
  }

  @_spi(Engine) open override class func make() -> CALayer { AVPlayerLayer() }
  @_spi(Engine) open override var content: AnyView? { AnyView(PlayerPicture(player: player, gravity: videoGravity)) }
}

/// The frame that a player is at.
package struct PlayerPicture: View {
  let player: AVPlayer?
  let gravity: AVLayerVideoGravity

  package init(player: AVPlayer?, gravity: AVLayerVideoGravity) { (self.player, self.gravity) = (player, gravity) }

  package var body: some View {
    let _ = player?.readers.addCurrentReader()
    ElementView(PlayerElement.self, self)
  }
}

private final class PlayerElement: Element, ConfigurableElement {
  private var view = PlayerPicture(player: nil, gravity: .resizeAspect)

  func configure(_ view: PlayerPicture, in _: EnvironmentValues) {
    self.view = view
    setNeedsDisplay()
  }

  override func draw(_ moment: inout Moment) -> Picture {
    guard let player = view.player, let decoder = player.decoder else { return Picture() }
    if player.rate != 0 { moment.isMoving = true }
    let (frame, size) = (presentedFrame(&moment), CGSize(width: decoder.file.width, height: decoder.file.height))
    let place = view.gravity.place(size, in: frame)
    // The very end is the last frame's, not that of another lap.
    let number = decoder.file.timing.frame(
      after: min(player.currentTime().seconds, decoder.file.timing.duration - 0.002))
    let placement = Affine.scale(place.width / size.width, place.height / size.height).then(
      .translation(place.minX, place.minY))
    return Picture(
      Drawing(
        Outline(rect: Rect(place.intersection(frame))),
        paint: .image(ImagePaint(.deferred(decoder.frame(number)), transform: placement))))
  }
}
