import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// UIKit's colour, as far as SwiftUI code uses it.
public final class UIColor: Hashable, Sendable, _ExpressibleByColorLiteral {
  let color: Color

  /// Wraps a colour, which keeps its light and dark forms.
  public init(_ color: Color) { self.color = color }
  /// The colour that a `CGColor` carries.
  public convenience init(cgColor: CGColor) { self.init(cgColor.color) }

  /// Takes sRGB components from 0 to 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red: red, green: green, blue: blue, opacity: alpha))
  }

  /// Takes components from 0 to 1. The colour is clipped to the range of sRGB when drawn.
  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(.displayP3, red: red, green: green, blue: blue, opacity: alpha))
  }

  /// Each runs from 0 to 1, in which the hue goes round once.
  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    self.init(Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha))
  }

  /// A grey, from 0 for black to 1 for white.
  public convenience init(white: CGFloat, alpha: CGFloat) { self.init(Color(white: white, opacity: alpha)) }

  /// A colour from the assets folder's catalogue. It is looked up when it is drawn, so this is never nil.
  public convenience init?(named name: String) { self.init(Color(name)) }

  /// A colour with a light and a dark form, for both of which the closure is called at once.
  public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
    let light = dynamicProvider(UITraitCollection(userInterfaceStyle: .light)).components(in: .light)
    self.init(
      Color(light: light, dark: dynamicProvider(UITraitCollection(userInterfaceStyle: .dark)).components(in: .dark)))
  }

  /// What `#colorLiteral` calls.
  public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }

  /// The colour with another opacity.
  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    let (light, dark) = (components(in: .light), components(in: .dark))
    // A named colour has no components until it is drawn.
    guard light.alpha > 0 || color == .clear else { return UIColor(color.opacity(alpha)) }
    func replacingAlpha(_ old: RGBA) -> RGBA {
      RGBA(red: old.red, green: old.green, blue: old.blue, alpha: alpha).clamped
    }
    return UIColor(Color(light: replacingAlpha(light), dark: replacingAlpha(dark)))
  }

  /// The same colour, as Core Graphics has it.
  public var cgColor: CGColor { CGColor(color: color) }

  /// Reads the sRGB components of its light form.
  @discardableResult
  public func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    for (result, value) in zip([red, green, blue, alpha], cgColor.components ?? []) { result?.pointee = value }
    return true
  }

  /// Reads the hue, saturation and brightness of its light form, each from 0 to 1.
  @discardableResult
  public func getHue(
    _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
    brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let own = components(in: .light)
    let channels = [own.red, own.green, own.blue]
    let highest = max(own.red, own.green, own.blue)
    let range = highest - min(own.red, own.green, own.blue)
    let index: Int = channels.firstIndex(of: highest) ?? 0
    let sixths =
      range > 0 ? Double(2 * index) + (channels[(index + 1) % 3] - channels[(index + 2) % 3]) / range : 0
    hue?.pointee = sixths / 6 + (sixths < 0 ? 1 : 0)
    saturation?.pointee = range > 0 ? range / highest : 0
    brightness?.pointee = highest
    alpha?.pointee = own.alpha
    return true
  }

  public static func == (first: UIColor, second: UIColor) -> Bool { first.color == second.color }
  public func hash(into hasher: inout Hasher) { hasher.combine(color) }

  fileprivate func components(in scheme: ColorScheme) -> RGBA {
    var environment = EnvironmentValues()
    environment.colorScheme = scheme
    return color.rgba(in: environment)
  }
}

// swift-format-ignore: NoLeadingUnderscores
/// The type of `#colorLiteral`.
public typealias _ColorLiteralType = UIColor

/// Core Graphics' colour, as far as SwiftUI code uses it.
public struct CGColor: Hashable, Sendable {
  let color: Color

  init(color: Color) { self.color = color }

  /// Takes sRGB components from 0 to 1.
  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(red: red, green: green, blue: blue, opacity: alpha)
  }

  /// Takes sRGB components from 0 to 1.
  public init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// From 0 for black to 1 for white.
  public init(gray: CGFloat, alpha: CGFloat) { color = Color(white: gray, opacity: alpha) }

  public var alpha: CGFloat { UIColor(color).components(in: .light).alpha }
  public var numberOfComponents: Int { 4 }
  public func copy(alpha: CGFloat) -> CGColor? { UIColor(color).withAlphaComponent(alpha).cgColor }

  /// Red, green, blue and alpha.
  public var components: [CGFloat]? {
    let own = UIColor(color).components(in: .light)
    return [own.red, own.green, own.blue, own.alpha].map { CGFloat($0) }
  }
}

extension Color {
  /// The same colour, with its light and dark forms.
  public init(uiColor: UIColor) { self = uiColor.color }
  /// The colour that a `CGColor` carries.
  public init(cgColor: CGColor) { self = cgColor.color }

  /// The same colour, as Core Graphics has it.
  public var cgColor: CGColor? { CGColor(color: self) }

  /// Disfavoured because `.white`, `.black` and `.clear` are also `RGBA`s, of the same values.
  @_disfavoredOverload
  public init(_ color: UIColor) { self = color.color }
}
