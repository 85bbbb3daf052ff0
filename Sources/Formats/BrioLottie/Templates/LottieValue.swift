import BrioPicture
import FoundationEssentials

/// Something to put in a template. A string literal is a text, and a number literal a number.
public struct LottieValue: Hashable, Sendable {
  enum Content: Hashable, Sendable {
    case number(Double)
    case vector([Double])
    case color(RGBA)
    case gradient([RGBA])
    case text(String)
    case image(Data)
  }

  let content: Content

  /// In After Effects' units: pixels, degrees or percent.
  public static func number(_ number: Double) -> LottieValue { LottieValue(content: .number(number)) }
  /// A position, a size or a scale: two or three numbers.
  public static func vector(_ numbers: [Double]) -> LottieValue { LottieValue(content: .vector(numbers)) }
  /// It must be opaque, since Lottie keeps opacity in a property of its own.
  public static func color(_ color: RGBA) -> LottieValue { LottieValue(content: .color(color)) }
  /// As many colours as the gradient has keep its stops' places; any other number is spread evenly.
  public static func gradient(_ colors: [RGBA]) -> LottieValue { LottieValue(content: .gradient(colors)) }
  /// It is shown as it is: no character of it has a special meaning but a line break.
  public static func text(_ text: String) -> LottieValue { LottieValue(content: .text(text)) }
  /// The content of an image file. It covers the area of the image that it replaces, centred and undistorted.
  public static func image(_ data: Data) -> LottieValue { LottieValue(content: .image(data)) }

  var kind: LottieParameter.Kind {
    switch content {
    case .number: .number
    case .vector: .vector
    case .color: .color
    case .gradient: .gradient
    case .text: .text
    case .image: .image
    }
  }
}

extension LottieValue: ExpressibleByStringInterpolation, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
  public init(stringLiteral text: String) { self = .text(text) }
  public init(floatLiteral number: Double) { self = .number(number) }
  public init(integerLiteral number: Int) { self = .number(Double(number)) }
}
