/// ffmpeg's `framecrc` output for one stream: a few headings, then a line for each packet.
struct FrameListing {
  struct Packet {
    /// In ticks.
    let time: Int
    let length: Int
    let isKey: Bool
    let isDiscarded: Bool
  }

  private(set) var packets: [Packet] = []
  /// In seconds.
  private(set) var tick: Double = 0
  private(set) var codec: String = ""
  private var size: (Int, Int)?
  private var pixelShape: Double = 1

  init(_ text: [UInt8]) {
    for line in text.split(separator: UInt8(ascii: "\n")) {
      let words = line.split { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: ",") }.map {
        String(decoding: $0, as: UTF8.self)
      }
      guard words.count >= 3 else { continue }
      let pair = words[2].split { $0 == "/" || $0 == "x" }.compactMap { Int32($0).map(Int.init) }
      let isPair = pair.count == 2 && pair[0] > 0 && pair[1] > 0
      switch words[0] {
      case "#codec_id": codec = words[2]
      case "#tb" where isPair: tick = Double(pair[0]) / Double(pair[1])
      case "#dimensions" where isPair: size = (pair[0], pair[1])
      case "#sar" where isPair: pixelShape = min(max(Double(pair[0]) / Double(pair[1]), 0.1), 10)
      case "0" where words.count >= 6:
        guard let time = Int(words[2]), time != .min, let length = Int(words[3]) else { continue }
        // The flags are left out of a plain key frame's line.
        let flags = words.first { $0.hasPrefix("F=0x") }.flatMap { Int($0.dropFirst(4), radix: 16) } ?? 1
        packets.append(Packet(time: time, length: length, isKey: flags & 1 != 0, isDiscarded: flags & 4 != 0))
      default: continue
      }
    }
  }

  /// With square pixels.
  var shownSize: (width: Int, height: Int)? { size.map { (max(Int((Double($0) * pixelShape).rounded()), 1), $1) } }
}
