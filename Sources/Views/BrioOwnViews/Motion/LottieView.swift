import BrioFiles
import BrioGeometry
import BrioLottie
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A Lottie animation in a layout. Its ideal size is its own; it fits or fills what is offered, and keeps its shape.
public struct LottieView: View {
  /// What happens at the end.
  public enum Loop: Hashable, Sendable {
    /// It stays on the last frame.
    case once
    /// It starts again.
    case `repeat`
    /// It plays backwards, and then forwards again.
    case autoreverse
  }

  private var settings: LottieElement.Settings
  private var contentMode: ContentMode = .fit

  /// Plays from the moment that the view appears. A change of speed goes on from the frame that is showing.
  ///
  /// - Parameters:
  ///   - speed: Negative plays backwards from the end.
  ///   - segment: The frames to play, counted from 0; by default, all.
  public init(_ animation: LottieAnimation, loop: Loop = .repeat, speed: Double = 1, segment: Range<Double>? = nil) {
    settings = .init(
      animation: animation, segment: segment, loop: loop, speed: speed.isFinite ? speed : 0, progress: nil)
  }

  /// Shows the frame at a fraction of the way from the first to the last. The progress animates.
  public init(_ animation: LottieAnimation, progress: Double, segment: Range<Double>? = nil) {
    settings = .init(animation: animation, segment: segment, loop: .once, speed: 0, progress: progress)
  }

  /// Keeps to the frames of a marker, in place of a segment. One with no duration shows its frame.
  /// An unknown name gives a warning.
  public func marker(_ name: String) -> LottieView {
    var view = self
    do {
      view.settings.segment = try settings.animation.marker(named: name).frames
    } catch {
      view.settings.warning = "\(error)"
    }
    return view
  }

  /// With `.fill` it covers what is offered and, like an image, may spill over unless it is clipped.
  public func contentMode(_ mode: ContentMode) -> LottieView {
    var view = self
    view.contentMode = mode
    return view
  }

  public var body: some View {
    ElementView(LottieElement.self, settings).aspectRatio(
      settings.animation.width / settings.animation.height, contentMode: contentMode)
  }
}

private final class LottieElement: Element, ConfigurableElement {
  struct Settings {
    let animation: LottieAnimation
    var segment: Range<Double>?
    let loop: LottieView.Loop
    let speed: Double
    let progress: Double?
    var warning: String? = nil
  }

  private var playing: (settings: Settings, player: LottiePlayer)?
  private var warningCount: Int = 0
  private var progress = Animated<Double>()
  /// How many frames had been played at some time.
  private var mark: (frames: Double, time: Double) = (0, 0)

  func configure(_ settings: Settings, in _: EnvironmentValues) {
    if let playing, playing.settings.animation === settings.animation {
      if playing.settings.segment != settings.segment {
        mark = (0, graph.time)
      } else if playing.settings.speed != settings.speed {
        mark = (framesPlayed(playing.settings, at: graph.time), graph.time)
      }
      self.playing = (settings, playing.player)
    } else {
      playing = (settings, LottiePlayer(settings.animation))
      mark = (
        settings.speed < 0 && settings.loop == .once
          ? settings.segment.map { $0.upperBound - $0.lowerBound } ?? Double(settings.animation.frameCount) : 0,
        graph.time
      )
      warningCount = 0
      reportWarnings(of: settings.animation)
      setNeedsLayout()
    }
    if let warning = settings.warning { graph.warn(warning) }
    if settings.animation.hasSound { graph.warn("A LottieView does not play its animation's audio layers.") }
    animate(&progress, to: settings.progress ?? 0)
    setNeedsDisplay()
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let own =
      playing.map { CGSize(width: $0.settings.animation.width, height: $0.settings.animation.height) } ?? .zero
    return proposal.replacingUnspecifiedDimensions(by: own)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    guard let (settings, player) = playing else { return Picture() }
    let frames = (settings.segment ?? 0..<Double.infinity).clamped(
      to: 0..<Double(settings.animation.frameCount))
    let length = frames.upperBound - frames.lowerBound
    let last = max(length - 1, 0)
    let played = framesPlayed(settings, at: moment.time)
    func wrapped(_ period: Double) -> Double { period > 0 ? played - (played / period).rounded(.down) * period : 0 }
    let offset: Double =
      switch settings.loop {
      case _ where settings.progress != nil: moment.sample(progress).clampedToUnit * last
      case .once: min(max(played, 0), last)
      case .repeat: wrapped(length)
      case .autoreverse: last - abs(last - wrapped(2 * last))
      }
    let hasEnded = settings.loop == .once && (settings.speed > 0 ? played >= last : played <= 0)
    if settings.speed != 0, !hasEnded { moment.isMoving = true }
    let frame = presentedFrame(&moment)
    let placement = Affine.scale(
      frame.width / settings.animation.width, frame.height / settings.animation.height
    )
    .then(.translation(frame.minX, frame.minY))
    // An expression may fail only now.
    defer { reportWarnings(of: settings.animation) }
    return Picture(Layer(player.picture(atFrame: frames.lowerBound + offset), transform: placement, isIsolated: true))
  }

  private func reportWarnings(of animation: LottieAnimation) {
    let diagnostics = animation.diagnostics
    guard diagnostics.count != warningCount else { return }
    warningCount = diagnostics.count
    for diagnostic in diagnostics { graph.warn(diagnostic.description) }
  }

  private func framesPlayed(_ settings: Settings, at time: Double) -> Double {
    (mark.frames + (time - mark.time) * settings.speed * settings.animation.frameRate).snappedToWholeFrame
  }
}
