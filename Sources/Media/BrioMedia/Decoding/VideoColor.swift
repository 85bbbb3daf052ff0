/// How a video's frames code their colours, as ffmpeg's `showinfo` filter reports it.
struct VideoColor: Sendable {
  private static let primaries: [Substring: Int] = ["unknown": 2, "bt2020": 9, "smpte431": 11, "smpte432": 12]
  private static let transfers: [Substring: Int] = ["smpte2084": ColorCoding.pq, "arib-std-b67": ColorCoding.hlg]

  let coding: ColorCoding
  /// For ffmpeg's `scale` filter, which would take every untagged video for BT.601.
  let matrix: String
  /// Whether the frames are Y'CbCr with no alpha.
  let isOpaqueYCbCr: Bool

  /// - Parameter hasAlphaApart: Whether there is alpha that the decoder behind the log leaves out.
  init(log: String, width: Int, height: Int, hasAlphaApart: Bool) {
    let words: [Substring] =
      log.split(separator: "\n").last { $0.hasPrefix("[Parsed_showinfo") && $0.contains("color_trc:") }?.split(
        separator: " ") ?? []
    func value(_ name: String) -> Substring { words.first { $0.hasPrefix(name) }?.dropFirst(name.count) ?? "unknown" }
    coding = ColorCoding(
      primaries: Self.primaries[value("color_primaries:")] ?? 1, transfer: Self.transfers[value("color_trc:")] ?? 1)
    // Standard definition has at most 576 lines, and is 1024 wide at the most once its pixels are square.
    let isHD = min(width, height) > 576 || max(width, height) > 1024
    let isTagged = !["unknown", "reserved"].contains(value("color_space:"))
    matrix = isTagged ? "auto" : coding.isHDR || coding.primaries == 9 ? "bt2020" : isHD ? "bt709" : "bt601"
    isOpaqueYCbCr = !hasAlphaApart && log.contains(#/\[Parsed_showinfo.* fmt:yuvj?4/#)
  }
}
