import BrioGeometry
import BrioMedia
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A silent video that plays round and round on the stage's clock, from the moment that it appears.
///
/// ```swift
/// LoopingVideo("waves", contentMode: .fill).frame(width: 240, height: 160)
/// ```
public struct LoopingVideo: View {
  private let settings: VideoElement.Settings

  /// Plays a video that has already been opened.
  ///
  /// - Parameters:
  ///   - contentMode: `fit` takes the video's shape within the size offered. `fill` takes all that size, and crops.
  ///   - isPlaying: While false, it stays on the frame that it has reached.
  public init(_ video: Video, contentMode: ContentMode = .fit, isPlaying: Bool = true) {
    settings = .init(source: .video(video), contentMode: contentMode, isPlaying: isPlaying)
  }

  /// A file in the assets folder, by its name or its path there, with or without the extension. One that is missing or
  /// cannot be read is a placeholder, with a warning.
  public init(_ name: String, contentMode: ContentMode = .fit, isPlaying: Bool = true) {
    settings = .init(source: .named(name), contentMode: contentMode, isPlaying: isPlaying)
  }

  public var body: some View { ElementView(VideoElement.self, settings) }
}

private final class VideoElement: Element, ConfigurableElement {
  enum Source: Equatable {
    case video(Video)
    case named(String)
  }

  struct Settings: Equatable {
    let source: Source
    let contentMode: ContentMode
    let isPlaying: Bool
  }

  private var settings: Settings?
  private var decoder: VideoDecoder?
  /// How many seconds had been played at some time.
  private var mark: (played: Double, time: Double) = (0, 0)

  private var ownSize: CGSize {
    decoder.map { CGSize(width: $0.file.width, height: $0.file.height) } ?? CGSize(width: 64, height: 64)
  }

  func configure(_ new: Settings, in _: EnvironmentValues) {
    guard new != settings else { return }
    if new.source != settings?.source {
      decoder = file(of: new.source).map { VideoDecoder($0, report: graph.services.warnings.add) }
      mark = (0, graph.time)
    } else if new.isPlaying != settings?.isPlaying {
      mark = (secondsPlayed(at: graph.time), graph.time)
    }
    settings = new
    setNeedsLayout()
    setNeedsDisplay()
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let own = ownSize
    if settings?.contentMode == .fill, let width = proposal.width, let height = proposal.height {
      return CGSize(width: width, height: height)
    }
    let scale =
      [proposal.width.map { $0 / own.width }, proposal.height.map { $0 / own.height }]
      .compactMap(\.self).min() ?? 1
    return CGSize(width: own.width * scale, height: own.height * scale)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let frame = Rect(presentedFrame(&moment))
    guard let decoder else { return .placeholderBar(frame, paint: .color(RGBA(red: 0.5, green: 0.5, blue: 0.5))) }
    if settings?.isPlaying == true, decoder.file.timing.count > 1 { moment.isMoving = true }
    let own = ownSize
    let scale = max(frame.width / own.width, frame.height / own.height)
    let placement = Affine.translation(-own.width / 2, -own.height / 2).then(.scale(scale, scale))
      .then(.translation(frame.center.x, frame.center.y))
    let number = decoder.file.timing.frame(after: secondsPlayed(at: moment.time))
    let paint = ImagePaint(.deferred(decoder.frame(number)), transform: placement)
    return Picture(Drawing(Outline(rect: frame), paint: .image(paint)))
  }

  private func file(of source: Source) -> VideoFile? {
    switch source {
    case .video(let video): video.file
    case .named(let name): graph.resources.assets.video(named: name, warn: graph.warn)
    }
  }

  private func secondsPlayed(at time: Double) -> Double {
    mark.played + (settings?.isPlaying == true ? time - mark.time : 0)
  }
}
