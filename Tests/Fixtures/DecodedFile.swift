import Foundation

/// An image or a video as ffmpeg sees it.
package struct DecodedFile {
  /// What ffprobe says of the stream and the container, such as `codec_name` and `duration`.
  package let facts: [String: String]
  package let width: Int
  package let height: Int
  /// Straight RGBA, frame after frame.
  package let bytes: [UInt8]

  /// ffmpeg 5.1 renamed it.
  package static let timingOption =
    (try? Program.output(of: ["ffmpeg", "-hide_banner", "-h", "long"])).map { String(decoding: $0, as: UTF8.self) }?
      .contains("-fps_mode") == true ? "-fps_mode" : "-vsync"

  package init(_ url: URL) throws {
    let input = ["-v", "error", "-i", "file:" + url.path]
    let report = try Program.output(
      of: ["ffprobe"] + input + ["-select_streams", "v", "-show_streams", "-show_format"])
    let pairs = String(decoding: report, as: UTF8.self).split(separator: "\n").map { $0.split(separator: "=") }
    facts = Dictionary(pairs.filter { $0.count == 2 }.map { (String($0[0]), String($0[1])) }) { _, last in last }
    width = Int(facts["width", default: ""]) ?? 0
    height = Int(facts["height", default: ""]) ?? 0
    // Only libvpx's decoder reads the alpha of VP9.
    let decoder = facts["codec_name"] == "vp9" ? ["-c:v", "libvpx-vp9"] : []
    let output = "\(Self.timingOption) passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -"
    bytes = try Program.output(of: ["ffmpeg"] + decoder + input + output.split(separator: " ").map(String.init))
  }

  package var frameCount: Int { bytes.count / (4 * width * height) }
  package var duration: Double { Double(facts["duration", default: ""]) ?? .nan }

  package subscript(x: Int, y: Int, frame frame: Int = 0) -> [Int] {
    bytes[(4 * ((frame * height + y) * width + x))...].prefix(4).map(Int.init)
  }
}

/// The largest difference between two colours, in levels.
package func difference(_ a: [Int], _ b: [Int]) -> Int { zip(a, b).map { abs($0 - $1) }.max() ?? 0 }
