@_exported import AVFoundation
@_spi(Engine) import BrioUIKit
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput

/// A player's video on black. It has no controls but a tap, which plays and pauses.
public struct VideoPlayer<VideoOverlay: View>: View {
  private let player: AVPlayer?
  private let overlay: VideoOverlay

  public init(player: AVPlayer?, @ViewBuilder videoOverlay: () -> VideoOverlay) {
    (self.player, overlay) = (player, videoOverlay())
  }
  public init(player: AVPlayer?) where VideoOverlay == EmptyView { self.init(player: player) {} }

  public var body: some View {
    PlayerScreen(player: player, gravity: .resizeAspect, hasControls: true).overlay { overlay }
  }
}

/// The same for UIKit.
open class AVPlayerViewController: UIViewController {
  private final class ScreenView: UIView {
    var screen = PlayerScreen(player: nil, gravity: .resizeAspect, hasControls: true) { didSet { changed() } }
    override var content: AnyView? { AnyView(screen) }
  }

  private let screenView = ScreenView()

  public var player: AVPlayer? {
    get { screenView.screen.player }
    set { screenView.screen.player = newValue }
  }
  public var videoGravity: AVLayerVideoGravity {
    get { screenView.screen.gravity }
    set { screenView.screen.gravity = newValue }
  }
  public var showsPlaybackControls: Bool {
    get { screenView.screen.hasControls }
    set { screenView.screen.hasControls = newValue }
  }

  open override func loadView() { view = screenView }
}

private struct PlayerScreen: View {
  var player: AVPlayer?
  var gravity: AVLayerVideoGravity
  var hasControls: Bool

  var body: some View {
    PlayerPicture(player: player, gravity: gravity).background(Color.black)
      .gesture(TapGesture().onEnded { player?.rate = player?.rate == 0 ? 1 : 0 }, isEnabled: hasControls)
  }
}
