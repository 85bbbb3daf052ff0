import BrioClock
import BrioFiles
import BrioMedia
import BrioStage
@_spi(Engine) import BrioViewCore
import Foundation

/// A file's place in time, and its sound, on the clock of the stage that made it. Any thread may use it.
package final class Playback: @unchecked Sendable {
  package let duration: Double
  package var volume: Double = 1 { didSet { if volume != oldValue { seek(to: position) } } }
  /// How many more times it starts again at its end. A negative number is for ever.
  package var loops: Int = 0
  package var didEnd: () -> Void = {}
  package private(set) var rate: Double = 0

  private let sound: SoundFile?
  private let services = StageServices.current
  private weak var clock = StageClock.current
  private var mark: (position: Double, time: Double) = (0, 0)
  private var ending: DelayedCall?
  @MainActor private var voice: Int?

  package init(sound: SoundFile?, duration: Double) { (self.sound, self.duration) = (sound, duration) }

  package convenience init(soundAt url: URL) throws {
    FileTrace.current?.noteReading(url.path)
    let sound = SoundFile(path: url.path, name: url.lastPathComponent)
    self.init(sound: sound, duration: try sound.duration())
  }

  private var now: Double { clock?.now ?? 0 }
  package var position: Double { min(max(mark.position + (now - mark.time) * rate, 0), duration) }

  /// Of each channel, over the last twentieth of a second.
  var meanSquare: SIMD2<Float> {
    let end = Soundtrack.sample(at: position)
    let samples = sound?.samples(in: max(end - Soundtrack.sampleRate / 20, 0)..<end) ?? []
    return samples.reduce(.zero) { $0 + $1 * $1 } / Float(max(samples.count, 1))
  }

  package func play(rate: Double) {
    guard rate != self.rate, rate.isFinite else { return }
    let position = position
    self.rate = rate
    seek(to: position)
  }

  package func seek(to position: Double) {
    mark = (position > 0 ? min(position, duration) : 0, now)
    ending.take()?.cancel()
    if rate > 0 { ending = DelayedCall(after: (duration - mark.position) / rate, on: clock) { [self] in end() } }
    let (mark, rate, volume) = (mark, rate, volume)
    onMainActor { [self] in
      guard let graph = services?.graph, let sound else { return }
      let track = graph.sounds.soundtrack
      if let voice = voice.take() { track.stop(voice, at: Soundtrack.sample(at: mark.time)) }
      guard rate != 0, volume > 0 else { return }
      guard rate == 1 else { return graph.warn("A sound is not played at a rate other than 1.") }
      // It is placed as if it had started earlier, and is silent up to now.
      let skipped = Soundtrack.sample(at: mark.position)
      voice = track.add(.file(sound), at: Soundtrack.sample(at: mark.time) - skipped, volume: min(volume, 1)) {
        $0 < skipped ? 0 : 1
      }
    }
  }

  private func end() {
    if loops == 0 || duration <= 0 {
      play(rate: 0)
      return didEnd()
    }
    if loops > 0 { loops -= 1 }
    seek(to: 0)
  }
}

/// Gives the stage whose code is running a warning, from any thread.
package func warnStage(_ message: String) { StageServices.current?.warnings.add(Diagnostic(message)) }
