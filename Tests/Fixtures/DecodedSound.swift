import Foundation

/// The sound of a file as ffmpeg hears it, at 48,000 samples a second.
package struct DecodedSound {
  package let codec: String
  package let left: [Float]
  package let right: [Float]

  /// Nil if the file has no sound track.
  package init?(_ url: URL) throws {
    let input = ["-v", "error", "-i", "file:" + url.path]
    let query = ["-select_streams", "a", "-show_entries", "stream=codec_name", "-of", "csv=p=0"]
    codec = String(decoding: try Program.output(of: ["ffprobe"] + input + query).dropLast(), as: UTF8.self)
    if codec.isEmpty { return nil }
    let bytes = try Program.output(of: ["ffmpeg"] + input + ["-vn", "-ar", "48000", "-f", "f32le", "-"])
    let pairs = bytes.withUnsafeBytes { Array($0.bindMemory(to: SIMD2<Float>.self)) }
    (left, right) = (pairs.map(\.x), pairs.map(\.y))
  }

  /// When the first decoded frame of the `v` or the `a` stream is to be presented.
  package static func startTime(of stream: String, in url: URL) throws -> Double {
    let query = ["-select_streams", stream, "-show_entries", "frame=pts_time", "-of", "default=nw=1:nk=1"]
    let times = try Program.output(of: ["ffprobe", "-v", "error", "-i", "file:" + url.path] + query)
    return Double(String(decoding: times.prefix { $0 != 10 }, as: UTF8.self)) ?? .nan
  }

  /// Writes the sound of one of ffmpeg's `aevalsrc` formulas, in the format of the file's extension.
  package static func write(_ formula: String, seconds: Double, rate: Int = 48000, to url: URL, options: [String] = [])
    throws
  {
    let source = "aevalsrc='\(formula)':d=\(seconds):s=\(rate)"
    try Program.output(of: ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", source] + options + ["file:" + url.path])
  }
}

extension Collection<Float> {
  package var peak: Double { Double(reduce(0) { Swift.max($0, abs($1)) }) }

  /// That of the sine wave of one frequency in it, at 48,000 samples a second.
  package func amplitude(at hertz: Double) -> Double {
    var sum = SIMD2<Double>.zero
    for (index, value) in enumerated() {
      let angle = 2 * .pi * hertz * Double(index) / 48000
      sum += Double(value) * SIMD2(cos(angle), sin(angle))
    }
    return 2 * hypot(sum.x, sum.y) / Double(count)
  }
}

/// One sample of a sine wave of amplitude 1, at 48,000 samples a second.
package func sine(hertz: Double, at sample: Int) -> Float { Float(sin(2 * .pi * hertz * Double(sample) / 48000)) }
