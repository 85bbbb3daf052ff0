import BrioMedia

/// What an audio layer plays.
struct AudioModel: Sendable {
  var file: SoundFile
  /// The frame at which the file's first sample falls.
  var start: Double
  /// In percent.
  var level: Property<Double>
}

/// One playing of an audio layer, timed in the frames of some composition that holds it.
struct SoundCue: Sendable {
  let audio: AudioModel
  /// When it is heard.
  var from: Double
  var until: Double
  /// What to add to a frame of the layer's own composition.
  var shift: Double = 0

  func shifted(by frames: Double, within start: Double, _ end: Double) -> SoundCue? {
    let cue = SoundCue(
      audio: audio, from: max(from + frames, start), until: min(until + frames, end), shift: shift + frames)
    return cue.from < cue.until ? cue : nil
  }
}

extension Composition {
  fileprivate var soundCues: [SoundCue] { layers.flatMap(\.soundCues) }
}

extension LayerModel {
  var hasSound: Bool {
    switch content {
    case .audio: !isHidden
    case .precomposition(let inner): !isHidden && inner.composition.hasSound
    default: false
    }
  }

  /// A precomposition whose time is stretched or remapped is silent.
  fileprivate var soundCues: [SoundCue] {
    guard hasSound else { return [] }
    switch content {
    case .audio(let audio):
      return [SoundCue(audio: audio, from: inPoint, until: outPoint)]
    case .precomposition(let inner):
      guard case .linear(let start, 1) = inner.timing else { return [] }
      return inner.composition.soundCues.compactMap { $0.shifted(by: start, within: inPoint, outPoint) }
    default:
      return []
    }
  }
}

extension LottieAnimation {
  package var hasSound: Bool { composition.hasSound }

  /// Adds the audio layers for one playing of the animation, which starts at a time in seconds.
  package func addSounds(to soundtrack: Soundtrack, at time: Double) {
    let samplesPerFrame = Double(Soundtrack.sampleRate) / frameRate
    func sample(at frame: Double) -> Int {
      let place = time * Double(Soundtrack.sampleRate) + frame * samplesPerFrame
      return Int(min(max(place.rounded(), -Double(Soundtrack.lastSample)), Double(Soundtrack.lastSample)))
    }
    for cue in composition.soundCues.compactMap({ $0.shifted(by: -firstFrame, within: 0, Double(frameCount)) }) {
      let start = sample(at: cue.audio.start + cue.shift)
      let muted = sample(at: cue.from) - start
      let voice = soundtrack.add(.file(cue.audio.file), at: start) { place in
        var moment = Moment(cue.audio.start + Double(place) / samplesPerFrame)
        return place < muted ? 0 : Float(min(max(0, cue.audio.level.value(at: &moment) / 100), 4))
      }
      soundtrack.stop(voice, at: sample(at: cue.until))
    }
  }
}
