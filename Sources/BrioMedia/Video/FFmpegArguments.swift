extension Encoding {
  /// The command line that turns raw frames on standard input into the file at `path`.
  func ffmpegArguments(input: RawFrame.Layout, path: String) -> [String] {
    let bt709: [String] = ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"]
    var arguments: [String] = ["-nostdin", "-loglevel", "error", "-xerror"]
    arguments += ["-f", "rawvideo", "-pixel_format", input.pixelFormat.rawValue]
    arguments += ["-video_size", "\(input.width)x\(input.height)"]
    arguments += ["-framerate", "\(frameRate.frames)/\(frameRate.seconds)"]
    // Newer versions convert frames whose tags differ from the output's, so the input is tagged too.
    if input.pixelFormat != .rgba { arguments += bt709 + ["-color_range", "tv"] }
    arguments += ["-i", "pipe:0"] + codecArguments + format.containerArguments + bt709 + ["-color_range", "tv"]
    // x264's output depends on its thread count, so that is fixed instead of following the machine.
    arguments += ["-threads", "8", "-fflags", "+bitexact", "-flags:v", "+bitexact"]
    return arguments + ["-y", "file:\(path)"]
  }

  private var codecArguments: [String] {
    let centredChroma: [String] = ["-chroma_sample_location", "center"]
    switch format.codec {
    case .vp9:
      return centredChroma + [
        "-c:v", "libvpx-vp9", "-crf", "\(63 - quality / 2)", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1",
      ]
    case .proRes:
      // ProRes takes its tags from the frames, not from the output's options.
      let conversion: String = "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int+bitexact"
      return [
        "-vf", conversion + ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709",
        "-pix_fmt", hasAlpha ? "yuva444p10le" : "yuv444p10le", "-c:v", "prores_ks", "-profile:v", "4444",
        "-qscale:v", "\(16 - quality * 15 / 100)", "-vendor", "apl0",
      ]
    default:
      // The scale stops short of lossless, which needs a profile that phones and browsers do not play.
      return centredChroma + [
        "-c:v", "libx264", "-preset", "fast", "-crf", "\(50 - quality * 2 / 5)", "-x264-params", "cpu-independent=1",
      ]
    }
  }
}

extension MediaFormat {
  var containerArguments: [String] {
    switch codec {
    case .vp9: ["-f", "webm"]
    case .proRes: ["-movflags", "+write_colr", "-f", "mov"]
    default: ["-movflags", "+faststart+write_colr", "-f", "mp4"]
    }
  }
}
