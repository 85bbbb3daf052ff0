// swift-format-ignore-file: AlwaysUseLowerCamelCase

import BrioFiles
import BrioMedia
@_exported import Foundation

/// What is told when a sound ends.
public protocol AVAudioPlayerDelegate: AnyObject {
  func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool)
}

extension AVAudioPlayerDelegate {
  public func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) {}
}

/// Plays a sound file in the stage's soundtrack.
open class AVAudioPlayer: NSObject {
  public weak var delegate: (any AVAudioPlayerDelegate)?
  public private(set) var url: URL?
  public var enableRate: Bool = false
  /// The sound is silent, with a warning, at a rate other than 1.
  public var rate: Float = 1
  public var isMeteringEnabled: Bool = false
  private let playback: Playback
  private var powers: SIMD2<Float> = .init(repeating: -160)

  private init(_ playback: Playback) {
    self.playback = playback
    super.init()
    playback.didEnd = { [weak self] in
      guard let self else { return }
      currentTime = 0
      delegate?.audioPlayerDidFinishPlaying(self, successfully: true)
    }
  }

  /// A player with nothing to play.
  public override convenience init() { self.init(Playback(sound: nil, duration: 0)) }

  public convenience init(contentsOf url: URL, fileTypeHint: String? = nil) throws {
    self.init(try Playback(soundAt: url))
    self.url = url
  }

  public convenience init(data: Data) throws {
    let sound = SoundFile(bytes: Array(data), name: "A player's data", limits: Limits())
    self.init(Playback(sound: sound, duration: try sound.duration()))
  }

  deinit { playback.play(rate: 0) }

  public var duration: TimeInterval { playback.duration }
  public var isPlaying: Bool { playback.rate != 0 }
  public var currentTime: TimeInterval {
    get { playback.position }
    set { playback.seek(to: newValue) }
  }
  public var volume: Float {
    get { Float(playback.volume) }
    set { playback.volume = Double(newValue) }
  }
  public var numberOfLoops: Int {
    get { playback.loops }
    set { playback.loops = newValue }
  }
  public var numberOfChannels: Int { 2 }

  @discardableResult public func prepareToPlay() -> Bool { true }

  @discardableResult
  public func play() -> Bool {
    playback.play(rate: enableRate ? Double(rate) : 1)
    return true
  }

  public func pause() { playback.play(rate: 0) }
  public func stop() { pause() }

  /// Measures the last twentieth of a second.
  public func updateMeters() { powers = isPlaying ? playback.meanSquare : .zero }

  /// In decibels from full scale, and -160 for silence.
  public func averagePower(forChannel channel: Int) -> Float {
    max(10 * log10(max(powers[channel == 0 ? 0 : 1], 0)), -160)
  }
}

/// Accepts an app's settings, which have no effect: a stage has one output, which is always on.
public final class AVAudioSession: Sendable {
  public enum Category: Sendable {
    case ambient, soloAmbient, playback
  }

  public enum Mode: Sendable {
    case `default`, moviePlayback, spokenAudio
  }

  public struct CategoryOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static let mixWithOthers: Self = .init(rawValue: 1)
    public static let duckOthers: Self = .init(rawValue: 2)
  }

  public static func sharedInstance() -> AVAudioSession { AVAudioSession() }
  public func setCategory(_ category: Category, mode: Mode = .default, options: CategoryOptions = []) throws {}
  public func setActive(_ active: Bool) throws {}
}

/// A failure of playback.
public struct AVError: Error {
  public enum Code: Sendable {
    case unknown
  }

  public let code: Code

  public init(_ code: Code) { self.code = code }
}

public typealias SystemSoundID = UInt32

/// Warns: Apple's own sounds cannot be shipped.
public func AudioServicesPlaySystemSound(_ sound: SystemSoundID) {
  warnStage("The system sound \(sound) is not played.")
}
