/// A 64x32 Lottie, clear but for a 16x16 square of `#e04020` at the top. Its left edge is at x = 4 N in frame N, for
/// the first 12 frames.
package func slidingSquare(frameRate: Double = 30, frames: Int = 12, extraLayer: String? = nil) -> String {
  """
  {"v": "5.7.0", "nm": "Slide", "w": 64, "h": 32, "fr": \(frameRate), "ip": 0, "op": \(frames), "layers": [
    \(extraLayer.map { $0 + "," } ?? "")
    {"ty": 1, "ip": 0, "op": \(frames), "st": 0, "sw": 16, "sh": 16, "sc": "#e04020", "ks": {"p": {"a": 1, "k": [
      {"t": 0, "s": [0, 0], "o": {"x": 0, "y": 0}, "i": {"x": 1, "y": 1}}, {"t": 12, "s": [48, 0]}]}}}]}
  """
}

package let squareColor = [0xE0, 0x40, 0x20, 255]

/// A layer of a kind that Lottie does not define, which draws a warning.
package let unknownLayer = #"{"ty": 99, "nm": "Mystery", "ip": 0, "op": 12, "st": 0, "ks": {}}"#
