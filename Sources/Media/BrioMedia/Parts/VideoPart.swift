import BrioFiles
import CZlib

/// One shard of a video: a silent video that any player opens, followed by a trailer that players skip.
///
/// The trailer holds the raw samples, the manifest, the lengths of both as 8 bytes each, and a signature. The sound
/// stays raw because encoders pad what they are given, which would be heard at each seam.
package struct VideoPart {
  private static let signature: [UInt8] = Array("BRIOPART".utf8)
  private static let footerSize: Int = 24

  let path: String
  let manifest: PartManifest
  /// Where the samples are in the file. It is empty if the part is silent.
  let sound: Range<Int>

  package init(path: String) throws {
    let file = try FileReader(path: path)
    let footer = try file.bytes(in: max(file.size - Self.footerSize, 0)..<file.size)
    guard footer.count == Self.footerSize, footer.suffix(8).elementsEqual(Self.signature) else {
      throw BrioError(.badInput, "This was not rendered with --shard, or it has been cut short or changed.", at: path)
    }
    let damage = BrioError(.badInput, "The part is damaged; render it again.", at: path)
    let (soundSize, textSize) = (Int(bigEndianBytes: footer[..<8]), Int(bigEndianBytes: footer[8..<16]))
    let end = file.size - Self.footerSize
    guard (0...min(end, 4096)).contains(textSize), (0...end - textSize).contains(soundSize) else { throw damage }
    self.path = path
    manifest = try PartManifest(json: file.bytes(in: end - textSize..<end), name: path)
    sound = end - textSize - soundSize..<end - textSize

    // The first bytes keep ffmpeg from taking the file for a playlist.
    let format = manifest.whole.format
    let start = try file.bytes(in: 0..<8)
    let header = Self.header(of: format, contentSize: file.size - sound.lowerBound)
    guard format == .webM ? start.starts(with: [0x1A, 0x45, 0xDF, 0xA3]) : start.starts(withBox: "ftyp"),
      sound.isEmpty || sound.count == manifest.sampleCount * SoundWriter.sampleSize,
      sound.lowerBound == manifest.videoSize + header.count,
      try file.bytes(in: sound.lowerBound - header.count..<sound.lowerBound) == header,
      try Self.checksum(of: [(file, 0..<manifest.videoSize), (file, sound)]) == manifest.checksum
    else { throw damage }
  }

  /// Makes a finished video into a part.
  package static func addTrailer(to videoPath: String, manifest: PartManifest, samplesPath: String?) throws {
    // These are work files, and no input of the rendering.
    let (video, samples) = try FileTrace.$current.withValue(nil) {
      (try FileReader(path: videoPath), try samplesPath.map(FileReader.init))
    }
    let file = try OutputFile(appendingTo: videoPath)
    var manifest = manifest
    manifest.videoSize = file.size
    let soundSize = samples == nil ? 0 : manifest.sampleCount * SoundWriter.sampleSize
    manifest.checksum = try checksum(of: [(video, 0..<file.size), (samples ?? video, 0..<soundSize)])
    let text = manifest.json
    try file.append(header(of: manifest.whole.format, contentSize: soundSize + text.count + footerSize))
    try samples?.forEachChunk(in: 0..<soundSize, file.append)
    try file.append(text + .bigEndian(soundSize, count: 8) + .bigEndian(text.count, count: 8) + signature)
    try file.close()
  }

  private static func checksum(of spans: [(file: FileReader, range: Range<Int>)]) throws -> Int {
    var sum: UInt = 0
    for (file, range) in spans { try file.forEachChunk(in: range) { sum = crc32(sum, $0, UInt32($0.count)) } }
    return Int(sum)
  }

  /// That of a Matroska `Void` element, or of a `free` box with a 64-bit size.
  private static func header(of format: MediaFormat, contentSize: Int) -> [UInt8] {
    if format == .webM { return [0xEC, 0x01] + .bigEndian(contentSize, count: 7) }
    return .bigEndian(1, count: 4) + Array("free".utf8) + .bigEndian(contentSize + 16, count: 8)
  }
}

extension [UInt8] {
  fileprivate func starts(withBox type: String) -> Bool { dropFirst(4).starts(with: type.utf8) }
}
