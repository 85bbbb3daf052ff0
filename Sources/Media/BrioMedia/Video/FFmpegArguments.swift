extension Encoding {
  /// Beyond full HD, the frames that an encoder usually holds would take gigabytes.
  var isLarge: Bool { width * height > 2_500_000 }
  /// ffmpeg would run two VP9 encoders at once, of which each takes 700 MB at 4K.
  var encodesAlphaApart: Bool { isLarge && hasAlpha && format.codec == .vp9 }

  /// The command line that turns raw frames on standard input into the file at `path`.
  func ffmpegArguments(input: RawFrame.Layout, options: [String], path: String) -> [String] {
    let bt709 = ["-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"]
    var arguments = ["-nostdin", "-loglevel", "error", "-xerror"]
    arguments += ["-f", "rawvideo", "-pixel_format", input.pixelFormat.rawValue]
    arguments += ["-video_size", "\(input.width)x\(input.height)"]
    arguments += ["-framerate", "\(frameRate.frames)/\(frameRate.seconds)"]
    // Newer versions convert frames whose tags differ from the output's, so the input is tagged too.
    if input.pixelFormat != .rgba { arguments += bt709 + ["-color_range", "tv"] }
    arguments += ["-i", "pipe:0"] + codecArguments + (isLarge ? thriftyArguments : []) + options
    // The colour and the alpha must have their key frames together.
    arguments += encodesAlphaApart ? ["-g", "128", "-keyint_min", "128", "-f", "ivf"] : format.containerArguments
    arguments += bt709 + ["-color_range", "tv"]
    // x264's output depends on its thread count, so that is fixed instead of following the machine. At a steady
    // rate it also depends on their timing. Each thread takes 22 MB in full HD.
    arguments += ["-threads", megabits == nil ? "6" : "1", "-fflags", "+bitexact", "-flags:v", "+bitexact"]
    return arguments + ["-y", "file:\(path)"]
  }

  /// Threads share one frame, and few frames are looked ahead to.
  private var thriftyArguments: [String] {
    switch format.codec {
    case .vp9: ["-lag-in-frames", "0"]
    case .proRes: ["-thread_type", "slice"]
    default: ["-thread_type", "slice", "-rc-lookahead", "8"]
    }
  }

  private var codecArguments: [String] {
    let centredChroma = ["-chroma_sample_location", "center"]
    switch format.codec {
    case .vp9:
      return centredChroma + [
        "-c:v", "libvpx-vp9", "-crf", "\(63 - quality / 2)", "-b:v", "0", "-cpu-used", "3", "-row-mt", "1",
      ]
    case .proRes:
      // ProRes takes its tags from the frames, not from the output's options.
      let conversion = "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int+bitexact"
      return [
        "-vf", conversion + ",setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709",
        "-pix_fmt", hasAlpha ? "yuva444p10le" : "yuv444p10le", "-c:v", "prores_ks", "-profile:v", "4444",
        "-qscale:v", "\(16 - quality * 15 / 100)", "-vendor", "apl0",
      ]
    default:
      if let rate = megabits.map({ "\($0)M" }) {
        return centredChroma + ["-c:v", "libx264", "-preset", "fast", "-profile:v", "high", "-level:v", "4.0"] + [
          "-b:v", rate, "-maxrate", rate, "-bufsize", rate, "-x264-params", "cpu-independent=1:filler=1",
        ]
      }
      // The scale stops short of lossless, which needs a profile that phones and browsers do not play.
      return centredChroma + ["-c:v", "libx264", "-preset", "fast", "-crf", "\(50 - quality * 2 / 5)"]
        + ["-x264-params", "cpu-independent=1:sync-lookahead=0"]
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
