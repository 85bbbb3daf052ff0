import Brio
import Foundation

/// The Swift names that Xcode makes for an asset catalogue's images and colours.
enum AssetSymbols {
  private static let systemColors: Set<String> = [
    "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "gray",
    "black", "white",
    "clear", "primary", "secondary", "tertiary", "quaternary", "background", "foreground", "tint", "label", "separator",
    "bar",
  ]

  /// Declarations of those that the code mentions and does not declare itself.
  static func declarations(for files: [SourceFile], in folder: URL) -> String {
    let code: String = files.map(\.code).joined(separator: "\n")
    var (images, colors): ([String: String], [String: String]) = ([:], [:])
    for path in FolderListing.files(in: folder.path, followsFileLinks: false) ?? []
    where path.hasSuffix("set/Contents.json") {
      guard let set = path.split(separator: "/").dropLast().last,
        set.hasSuffix(".imageset") || set.hasSuffix(".colorset")
      else { continue }
      let (name, isImage): (String, Bool) = (String(set.dropLast(".imageset".count)), set.hasSuffix(".imageset"))
      let symbol: String = symbol(for: name, dropping: isImage ? "Image" : "Color")
      guard !symbol.isEmpty, code.contains("." + symbol) else { continue }
      if isImage {
        images[symbol] = images[symbol] ?? name
      } else if !systemColors.contains(symbol) {
        colors[symbol] = colors[symbol] ?? name
      }
    }
    func members(_ type: String, _ names: [String: String]) -> [String] {
      names.sorted { $0.key < $1.key }.map {
        "extension Brio.\(type) { static var `\($0.key)`: Self { Self(name: \($0.value.debugDescription), bundle: .main) } }"
      }
    }
    let free: [String] = colors.keys.filter { !code.contains("let \($0)") && !code.contains("var \($0)") }.sorted()
    let styles: [String] = free.map {
      "extension Brio.ShapeStyle where Self == Brio.Color { static var `\($0)`: Self { Self(Brio.ColorResource.`\($0)`) } }"
    }
    return (members("ImageResource", images) + members("ColorResource", colors) + styles).map { $0 + "\n" }.joined()
  }

  /// "app-logo" and "AppLogoImage" give `appLogo`, "URL icon" `urlIcon`, and "3d" `_3D`.
  private static func symbol(for name: String, dropping suffix: String) -> String {
    var words: [Substring] = name.matches(of: #/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+/#).map(\.output)
    if words.count > 1, words.last?.lowercased() == suffix.lowercased() { words.removeLast() }
    let joined: String = words.enumerated().map {
      $0 == 0 ? $1.lowercased() : $1.prefix(1).uppercased() + $1.dropFirst()
    }.joined()
    return joined.first?.isNumber == true ? "_" + joined : joined
  }
}
