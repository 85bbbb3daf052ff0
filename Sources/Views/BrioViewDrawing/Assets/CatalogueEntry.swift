import BrioFiles
@_spi(Engine) import BrioViewCore
import Foundation

/// The `Contents.json` of one folder in an Xcode asset catalogue.
struct CatalogueEntry {
  struct Variant<Value> {
    let value: Value
    /// Nil suits any appearance.
    let scheme: ColorScheme?
  }

  private static let systemColors: [String: Color] = [
    "systemRedColor": .red, "systemOrangeColor": .orange, "systemYellowColor": .yellow, "systemGreenColor": .green,
    "systemMintColor": .mint, "systemTealColor": .teal, "systemCyanColor": .cyan, "systemBlueColor": .blue,
    "systemIndigoColor": .indigo, "systemPurpleColor": .purple, "systemPinkColor": .pink, "systemBrownColor": .brown,
    "systemGrayColor": .gray, "labelColor": .primary, "secondaryLabelColor": .secondary,
    "systemBackgroundColor": .systemBackground, "darkTextColor": .black,
  ]

  private(set) var images: [Variant<(file: String, scale: Double)>] = []
  private(set) var colors: [Variant<Color>] = []
  private(set) var isTemplate: Bool = false
  private(set) var providesNamespace: Bool = false

  init(folder: String, in assets: AssetFolder) throws {
    let path = folder + "/Contents.json"
    try JSONDocument.read(assets.read(path, limits: Limits()), name: path.excerpt, limits: Limits()) { document in
      let root = try document.object()
      if let properties = try root["properties"]?.object() {
        providesNamespace = try properties.flag("provides-namespace")
        isTemplate = try properties["template-rendering-intent"]?.string() == "template"
      }
      images = try Self.variants(root.objects("images")) { image in
        let scale = try image["scale"]?.string()
        return try image["filename"].map { (try $0.string(), scale == "3x" ? 3 : scale == "2x" ? 2 : 1) }
      }
      colors = try Self.variants(root.objects("colors")) { try $0["color"].flatMap { try Self.color($0.object()) } }
    }
  }

  /// Variants for high contrast are left out.
  private static func variants<Value>(_ objects: [JSONObject], read: (JSONObject) throws -> Value?) throws
    -> [Variant<Value>]
  {
    try objects.compactMap { object in
      let looks = try object.objects("appearances").map { try $0.required("value").string() }
      guard !looks.contains("high"), let value = try read(object) else { return nil }
      return Variant(value: value, scheme: looks.contains("dark") ? .dark : looks.contains("light") ? .light : nil)
    }
  }

  private static func color(_ color: JSONObject) throws -> Color? {
    if let reference = color["reference"] {
      guard let known = systemColors[try reference.string()] else {
        throw reference.error("This system colour is not known.")
      }
      return known
    }
    guard let parts = try color["components"]?.object() else { return nil }
    let name = try color["color-space"]?.string() ?? "srgb"
    let space: Color.RGBColorSpace = name == "display-p3" ? .displayP3 : name.contains("linear") ? .sRGBLinear : .sRGB
    let alpha = try parts["alpha"].map { try component($0, isAlpha: true) } ?? 1
    if let white = parts["white"] { return Color(space, white: try component(white), opacity: alpha) }
    return try Color(
      space, red: component(parts.required("red")), green: component(parts.required("green")),
      blue: component(parts.required("blue")), opacity: alpha)
  }

  /// Xcode writes a fraction such as "0.500", a level such as "128", or a level such as "0x80".
  private static func component(_ value: JSONValue, isAlpha: Bool = false) throws -> Double {
    if value.isNumber { return try value.number() }
    let text = try value.string().trimmingCharacters(in: .whitespaces)
    guard let number = Double(text), number.isFinite else { throw value.error("This is not a colour component.") }
    return text.contains(".") || (isAlpha && number <= 1) ? number : number / 255
  }
}

extension Array {
  /// Those made for an appearance, or else those for any, or else all.
  func suiting<Value>(_ scheme: ColorScheme) -> [Value] where Element == CatalogueEntry.Variant<Value> {
    let choices = [filter { $0.scheme == scheme }, filter { $0.scheme == nil }, self]
    return (choices.first { !$0.isEmpty } ?? []).map(\.value)
  }
}
