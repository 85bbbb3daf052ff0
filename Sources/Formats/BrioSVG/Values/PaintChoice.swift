import BrioPicture

/// The value of `fill` or `stroke`.
enum PaintChoice {
  case none
  case color(RGBA)
  case currentColor
  case contextFill, contextStroke
  indirect case server(link: String, fallback: PaintChoice?)

  init?(_ text: String) {
    switch text.lowercased() {
    case "none": self = .none
    case "currentcolor": self = .currentColor
    case "context-fill": self = .contextFill
    case "context-stroke": self = .contextStroke
    default:
      if let color = RGBA(css: text) ?? text.words.first.flatMap(Self.colorBeforeProfile(text)) {
        self = .color(color)
        return
      }
      guard let call = Call(text), let link = call.link, Call(call.rest)?.link == nil else { return nil }
      self = .server(link: link, fallback: PaintChoice(call.rest))
    }
  }

  /// Inkscape and CorelDRAW write an sRGB colour and then the same in another space.
  private static func colorBeforeProfile(_ text: String) -> (String) -> RGBA? {
    { first in Call(String(text.dropFirst(first.count)))?.name == "icc-color" ? RGBA(css: first) : nil }
  }
}
