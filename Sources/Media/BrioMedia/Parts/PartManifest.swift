import BrioFiles

/// What a part says of itself.
package struct PartManifest: Sendable {
  /// What all the parts of one video agree on.
  struct Whole: Equatable {
    let format: MediaFormat
    let frameRate: FrameRate
    let partCount: Int
    /// Stands for the content and every other setting.
    let digest: String
  }

  private static let version: Int = 1

  let whole: Whole
  let index: Int
  let frameCount: Int
  /// The length of the part in samples, whether or not it holds any.
  let sampleCount: Int
  /// The bytes before the trailer.
  var videoSize: Int = 0
  /// The CRC-32 of those bytes and then the samples.
  var checksum: Int = 0

  /// - Parameter content: Tells this video from others of the same encoding.
  package init(_ encoding: Encoding, content: [String], index: Int, partCount: Int, sampleCount: Int) {
    let settings = "\(encoding.width) \(encoding.height) \(encoding.hasAlpha) \(encoding.quality)"
    whole = Whole(
      format: encoding.format, frameRate: encoding.frameRate, partCount: partCount,
      digest: Digest([settings] + content).description)
    (self.index, frameCount, self.sampleCount) = (index, encoding.frameCount, sampleCount)
  }

  init(json: [UInt8], name: String) throws {
    self = try JSONDocument.read(json, name: name, limits: Limits()) { try PartManifest($0.object()) }
  }

  private init(_ object: JSONObject) throws {
    func number(_ key: StaticString, in range: ClosedRange<Int>) throws -> Int {
      let value = try object.required(key)
      guard try range.contains(value.integer()) else { throw value.error("The part is damaged; render it again.") }
      return try value.integer()
    }
    guard try object.required("version").integer() == Self.version else {
      throw object.value.error("The part is from a later version of Brio; join it with that one.")
    }
    let rate = try object.required("fps").number()
    guard let format = try MediaFormat(fileExtension: object.required("format").string()),
      format.holdsSound, FrameRate.range.contains(rate)
    else { throw object.value.error("The part is damaged; render it again.") }
    whole = try Whole(
      format: format, frameRate: FrameRate(rate), partCount: number("parts", in: 1...1_000_000),
      digest: object.required("digest").string())
    index = try number("index", in: 0...whole.partCount - 1)
    frameCount = try number("frames", in: 1...100_000_000)
    let longest = (frameCount * whole.frameRate.seconds / whole.frameRate.frames + 1) * 2 * Soundtrack.sampleRate
    sampleCount = try number("samples", in: 0...longest)
    videoSize = try number("bytes", in: 8...Int.max / 2)
    checksum = try number("crc32", in: 0...0xFFFF_FFFF)
  }

  var json: [UInt8] {
    let rate = Double(whole.frameRate.frames) / Double(whole.frameRate.seconds)
    let text = """
      {"version": \(Self.version), "format": "\(whole.format.fileExtensions[0])", "fps": \(rate), \
      "digest": "\(whole.digest)", "parts": \(whole.partCount), "index": \(index), "frames": \(frameCount), \
      "samples": \(sampleCount), "bytes": \(videoSize), "crc32": \(checksum)}
      """
    return Array(text.utf8)
  }
}
