import BrioFiles

/// Joins two VP9 streams into one with alpha, which ffmpeg cannot do. It writes the least Matroska (RFC 9559) that
/// ffmpeg can copy: no length, no index, and a cluster for each frame.
enum AlphaMatroska {
  private enum Element: Int {
    case header = 0x1A45_DFA3
    case documentType = 0x4282
    case segment = 0x1853_8067
    case info = 0x1549_A966
    case tick = 0x2A_D7B1
    case tracks = 0x1654_AE6B
    case track = 0xAE
    case trackNumber = 0xD7
    case trackID = 0x73C5
    case trackType = 0x83
    case codec = 0x86
    case frameDuration = 0x23_E383
    case mostAdditions = 0x55EE
    case video = 0xE0
    case width = 0xB0
    case height = 0xBA
    case alphaMode = 0x53C0
    case color = 0x55B0
    case matrix = 0x55B1
    case chromaAcross = 0x55B7
    case chromaDown = 0x55B8
    case range = 0x55B9
    case transfer = 0x55BA
    case primaries = 0x55BB
    case cluster = 0x1F43_B675
    case time = 0xE7
    case group = 0xA0
    case block = 0xA1
    case reference = 0xFB
    case additions = 0x75A1
    case more = 0xA6
    case additionID = 0xEE
    case addition = 0xA5

    var id: [UInt8] { Array([UInt8].bigEndian(rawValue, count: 4).drop { $0 == 0 }) }

    func callAsFunction(_ parts: [UInt8]...) -> [UInt8] {
      let content = parts.flatMap(\.self)
      return id + [1] + .bigEndian(content.count, count: 7) + content
    }

    func callAsFunction(number: Int) -> [UInt8] { self(.bigEndian(number, count: 8)) }
  }

  /// The frames of an IVF file, each after its size and its time.
  private struct Frames {
    let file: FileReader
    var offset: Int = 32

    mutating func next() throws -> [UInt8] {
      let size = Int(bigEndianBytes: try file.bytes(in: offset..<offset + 4).reversed())
      guard size > 0 else {
        throw BrioError(.outputFailed, "ffmpeg left out a frame; check that it is installed properly.")
      }
      offset += 12 + size
      return try file.bytes(in: offset - size..<offset)
    }
  }

  static func write(color colorPath: String, alpha alphaPath: String, encoding: Encoding, to path: String) throws {
    // They are no inputs of the export.
    var (colors, alphas) = try FileTrace.$current.withValue(nil) {
      (Frames(file: try FileReader(path: colorPath)), Frames(file: try FileReader(path: alphaPath)))
    }
    let file = try OutputFile(path: path)
    try file.append(head(of: encoding))
    var milliseconds = 0
    for index in 0..<encoding.frameCount {
      try Task.checkCancellation()
      let (color, alpha) = (try colors.next(), try alphas.next())
      let isKey = (color[0] | alpha[0]) & 0x0C == 0
      let firstTrackAtClustersTime: [UInt8] = [0x81, 0, 0, 0]
      let group = Element.group(
        Element.block(firstTrackAtClustersTime, color),
        Element.additions(Element.more(Element.additionID(number: 1), Element.addition(alpha))),
        isKey ? [] : Element.reference(number: -1))
      try file.append(Element.cluster(Element.time(number: milliseconds), group))
      milliseconds += encoding.frameRate.ticks(ofFrame: index, perSecond: 1000)
    }
    try file.close()
  }

  private static func head(of encoding: Encoding) -> [UInt8] {
    let limitedBT709 = [Element.matrix, .range, .transfer, .primaries].flatMap { $0(number: 1) }
    let centredChroma = [Element.chromaAcross, .chromaDown].flatMap { $0(number: 2) }
    let video = Element.video(
      Element.width(number: encoding.width), Element.height(number: encoding.height), Element.alphaMode(number: 1),
      Element.color(limitedBT709, centredChroma))
    let track = Element.track(
      [Element.trackNumber, .trackID, .trackType, .mostAdditions].flatMap { $0(number: 1) },
      Element.codec(Array("V_VP9".utf8)),
      Element.frameDuration(number: 1_000_000_000 * encoding.frameRate.seconds / encoding.frameRate.frames), video)
    let unknownSize: [UInt8] = [0xFF]
    return [
      Element.header(Element.documentType(Array("webm".utf8))), Element.segment.id, unknownSize,
      Element.info(Element.tick(number: 1_000_000)), Element.tracks(track),
    ].flatMap(\.self)
  }
}
