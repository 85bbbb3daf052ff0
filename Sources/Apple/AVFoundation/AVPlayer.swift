import BrioClock
import BrioFiles
import BrioMedia
@_spi(Engine) import BrioViewCore
import Foundation

/// A file of video or sound. One that is on the network is not fetched, and gives a warning.
open class AVAsset: NSObject {
  public let url: URL
  fileprivate let video: VideoFile?
  fileprivate let sound: SoundFile?
  public let duration: CMTime

  public init(url: URL) {
    self.url = url
    if url.isFileURL { FileTrace.current?.noteReading(url.path) }
    video = url.isFileURL ? try? VideoFile(path: url.path, name: url.lastPathComponent, limits: Limits()) : nil
    let sound = SoundFile(path: url.path, name: url.lastPathComponent)
    let length = url.isFileURL ? try? sound.duration() : nil
    self.sound = length ?? 0 > 0 ? sound : nil
    duration = CMTime(seconds: video?.timing.duration ?? length ?? 0, preferredTimescale: 600)
    guard video == nil, self.sound == nil else { return }
    warnStage(
      "\(url.lastPathComponent.excerpt) is not played: "
        + (url.isFileURL ? "it cannot be read as video or sound." : "a player never uses the network."))
  }
}

extension AVAsset {
  /// Always empty, with a warning.
  public var commonMetadata: [AVMetadataItem] {
    warnStage("The title, artist and artwork of \(url.lastPathComponent.excerpt) are not read.")
    return []
  }

  public var metadata: [AVMetadataItem] { commonMetadata }
}

/// A fact about a file.
public struct AVMetadataItem {
  public enum Key: String, Sendable {
    case commonKeyTitle = "title"
    case commonKeyArtist = "artist"
    case commonKeyArtwork = "artwork"
  }

  public let commonKey: Key?
  public let value: Any?
  public var stringValue: String? { value as? String }
  public var dataValue: Data? { value as? Data }
}

public typealias AVURLAsset = AVAsset

/// An asset in a player.
open class AVPlayerItem: NSObject {
  public static let didPlayToEndTimeNotification: Notification.Name = .AVPlayerItemDidPlayToEndTime

  public let asset: AVAsset

  public init(asset: AVAsset) { self.asset = asset }
  public convenience init(url: URL) { self.init(asset: AVAsset(url: url)) }

  public var duration: CMTime { asset.duration }
}

extension Notification.Name {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static let AVPlayerItemDidPlayToEndTime: Self = .init("AVPlayerItemDidPlayToEndTimeNotification")
}

/// Plays a file on the stage's clock.
open class AVPlayer: NSObject, @unchecked Sendable {
  public enum ActionAtItemEnd: Sendable {
    case advance, pause, none
  }

  public enum TimeControlStatus: Sendable {
    case paused, waitingToPlayAtSpecifiedRate, playing
  }

  public private(set) var currentItem: AVPlayerItem?
  public var volume: Float = 1 { didSet { applyVolume() } }
  public var isMuted: Bool = false { didSet { applyVolume() } }
  public var actionAtItemEnd: ActionAtItemEnd = .pause
  fileprivate var playback = Playback(sound: nil, duration: 0)
  private(set) var decoder: VideoDecoder?
  let readers = Readers()

  public override init() {}
  public convenience init(url: URL) { self.init(playerItem: AVPlayerItem(url: url)) }

  public init(playerItem: AVPlayerItem?) {
    super.init()
    replaceCurrentItem(with: playerItem)
  }

  deinit { playback.play(rate: 0) }

  public var timeControlStatus: TimeControlStatus { rate == 0 ? .paused : .playing }

  public var rate: Float {
    get { Float(playback.rate) }
    set {
      playback.play(rate: Double(newValue))
      changed()
    }
  }

  public func play() { rate = 1 }
  public func pause() { rate = 0 }
  public func currentTime() -> CMTime { CMTime(seconds: playback.position, preferredTimescale: 600) }

  public func seek(
    to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero,
    completionHandler: ((Bool) -> Void)? = nil
  ) {
    playback.seek(to: time.seconds)
    changed()
    completionHandler?(true)
  }

  public func replaceCurrentItem(with item: AVPlayerItem?) {
    let (rate, warnings) = (playback.rate, StageServices.current?.warnings)
    playback.play(rate: 0)
    currentItem = item
    decoder = item?.asset.video.map { VideoDecoder($0) { warnings?.add($0) } }
    playback = Playback(sound: item?.asset.sound, duration: item?.duration.seconds ?? 0)
    playback.didEnd = { [weak self] in self?.itemDidEnd() }
    applyVolume()
    self.rate = Float(rate)
  }

  /// The block runs on the stage's clock, whatever its queue.
  @discardableResult
  public func addPeriodicTimeObserver(
    forInterval interval: CMTime, queue: DispatchQueue?, using block: @escaping (CMTime) -> Void
  ) -> Any {
    nonisolated(unsafe) let block = block
    return StageTimer.scheduledTimer(withTimeInterval: max(interval.seconds, 0.001), repeats: true) {
      [weak self] timer in
      guard let self else { return timer.invalidate() }
      if rate != 0 { block(currentTime()) }
    }
  }

  public func removeTimeObserver(_ observer: Any) { (observer as? StageTimer)?.invalidate() }

  fileprivate func itemDidEnd() {
    let item = currentItem
    changed()
    NotificationCenter.default.post(name: .AVPlayerItemDidPlayToEndTime, object: item)
    // Having been taken back to the start, as a looping player is, it goes on.
    if actionAtItemEnd == .none, playback.position < playback.duration { play() }
  }

  private func applyVolume() { playback.volume = isMuted ? 0 : Double(volume) }
  private func changed() { onMainActor { [readers] in readers.invalidateAll() } }
}

/// Plays items one after another.
open class AVQueuePlayer: AVPlayer, @unchecked Sendable {
  private var waiting: [AVPlayerItem] = []

  public convenience init(items: [AVPlayerItem]) {
    self.init(playerItem: items.first)
    waiting = Array(items.dropFirst())
  }

  public func advanceToNextItem() { replaceCurrentItem(with: waiting.isEmpty ? nil : waiting.removeFirst()) }

  fileprivate override func itemDidEnd() {
    super.itemDidEnd()
    guard !waiting.isEmpty else { return }
    advanceToNextItem()
    play()
  }
}

/// Has a player repeat an item.
public final class AVPlayerLooper: NSObject {
  private let player: AVQueuePlayer

  public init(player: AVQueuePlayer, templateItem: AVPlayerItem) {
    self.player = player
    player.replaceCurrentItem(with: templateItem)
    player.playback.loops = -1
  }

  public func disableLooping() { player.playback.loops = 0 }
}
