import BrioJavaScript
import BrioLottieNames
import BrioPicture

extension Evaluation {
  static let colorFunctions: [String: JSNative.Body] = [
    "rgbToHsl": converting { red, green, blue in
      let (high, low) = (max(red, green, blue), min(red, green, blue))
      guard high > low else { return [0, 0, high] }
      let chroma = high - low
      let sixths =
        high == red ? (green - blue) / chroma : high == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma
      return [sixths / 6 + (sixths < 0 ? 1 : 0), chroma / (1 - abs(high + low - 1)), (high + low) / 2]
    },
    "hslToRgb": converting { hue, saturation, lightness in
      let brightness = lightness + saturation * min(lightness, 1 - lightness)
      let color = RGBA(
        hue: hue, saturation: brightness == 0 ? 0 : 2 * (1 - lightness / brightness), brightness: brightness)
      return [color.red, color.green, color.blue]
    },
    "hexToRgb": { call in
      let digits = try call.string(0).prefix(10).trimmingPrefix("#").trimmingPrefix("0x").prefix(8)
      guard let color = RGBA(hexDigits: digits) else {
        throw JSError("That is not a hexadecimal colour.")
      }
      return try call.interpreter.array(numbers: [color.red, color.green, color.blue, color.alpha])
    },
  ]

  private static func converting(_ convert: @escaping @Sendable (Double, Double, Double) -> [Double]) -> JSNative.Body {
    { call in
      let color = try call.vector(0)
      return try call.interpreter.array(
        numbers: convert(color[padded: 0], color[padded: 1], color[padded: 2]) + [color.count > 3 ? color[3] : 1])
    }
  }

  static let timeFunctions: [String: JSNative.Body] = [
    "timeToFrames": { .number(try $0.wholeFrames()) },
    "framesToTime": { .number(try $0.number(0) / $0.number(1, else: $0.evaluation.project.frameRate)) },
    "timeToTimecode": { call in
      let base = max(try call.integer(1, else: 30), 1)
      guard let frames = Int(exactly: abs(try call.wholeFrames(rate: Double(base)))) else {
        throw JSError("The time is not a finite number.")
      }
      let seconds = frames / base
      let parts = [seconds / 3600, seconds / 60 % 60, seconds % 60, frames % base].map {
        ($0 < 10 ? "0" : "") + String($0)
      }
      return try call.interpreter.text((call.number(0, else: 0) < 0 ? "-" : "") + parts.joined(separator: ":"))
    },
    "posterizeTime": { call in
      try call.evaluation.posterize(rate: call.number(0))
      return .undefined
    },
    "comp": { call in
      let (name, compositions) = (try call.string(0), try call.evaluation.project.compositions)
      try call.interpreter.charge(steps: compositions.count * (1 + name.utf8.count / 64))
      guard let found = compositions.first(where: { $0.name == name }) else {
        throw JSError("There is no composition \"\(name.prefix(50))\".")
      }
      return .host(Reference(found))
    },
  ]
}

extension JSCall {
  /// A time rounds down, and a duration away from zero.
  fileprivate func wholeFrames(rate: Double? = nil) throws -> Double {
    let own = try evaluation.project.frameRate
    let frames = try (time(0) ?? evaluation.now()) / own * (rate ?? number(1, else: own))
    return abs(frames - frames.rounded()) < 1e-6
      ? frames.rounded() : frames.rounded(self[2].isTrue ? .awayFromZero : .down)
  }
}
