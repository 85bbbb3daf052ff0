/// One playing of a sound. Places and lengths count samples, each a pair for left and right.
package struct Voice: Sendable {
  package enum Source: Sendable {
    case note(Note)
    case file(SoundFile)
  }

  /// A sound that is stopped fades over 10 ms, since a cut would click.
  private static let fadeLength: Int = Soundtrack.sampleRate / 100
  /// An envelope is read once a millisecond.
  private static let envelopeStep: Int = Soundtrack.sampleRate / 1000

  let source: Source
  let start: Int
  let gain: Float
  /// A further gain, at a sample counted from the sound's start.
  var envelope: (@Sendable (Int) -> Float)? = nil
  var stop: Int? = nil

  /// Where it falls silent. For a file that has not been decoded yet, as late as may be.
  var end: Int {
    let length =
      switch source {
      case .note(let note): note.length
      case .file(let file): file.knownLength ?? Soundtrack.lastSample
      }
    return min(start + length, stop.map { $0 + Self.fadeLength } ?? .max)
  }

  /// Its part of a span of the track, which lies between `start` and `end`.
  func samples(in span: Range<Int>) -> [SIMD2<Float>] {
    let own = span.lowerBound - start..<span.upperBound - start
    var samples =
      switch source {
      case .note(let note): note.samples(in: own)
      case .file(let file): file.samples(in: own)
      }
    var level: Float = 1
    for index in samples.indices {
      let place = own.lowerBound + index
      if let envelope, index == 0 || place.isMultiple(of: Self.envelopeStep) {
        level = envelope(place - place % Self.envelopeStep)
      }
      let faded = stop.map { max(span.lowerBound + index - $0, 0) } ?? 0
      samples[index] *= gain * level * (1 - Float(faded) / Float(Self.fadeLength))
    }
    return samples
  }
}
