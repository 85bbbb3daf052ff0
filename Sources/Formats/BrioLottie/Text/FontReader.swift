import BrioFiles
import BrioPicture
import BrioText

/// Reads a file's list of fonts and its glyphs.
struct FontReader {
  /// Each holds a file open.
  private static let mostFontFiles: Int = 64

  let container: Container
  let context: ReadingContext
  let settings: FontSettings
  /// A folder whose fonts can be asked for by name.
  let assets: String?

  @inline(never)
  func fonts(in root: JSONObject) throws -> Fonts {
    var glyphs: [[String]: [Character: Fonts.Glyph]] = [:]
    for entry in try root.objects("chars") {
      guard let text = try entry["ch"]?.identifier(), text.count == 1 else { continue }
      let key = try [entry["fFamily"]?.identifier() ?? "", entry["style"]?.identifier() ?? ""]
      glyphs[key, default: [:]][Character(text)] = try glyph(entry)
    }
    var fonts: [String: Fonts.Font] = [:]
    var embedded: [EmbeddedFont] = []
    for (index, entry) in try (root.options("fonts")?.objects("list") ?? []).enumerated() {
      let family = try entry["fFamily"]?.identifier() ?? ""
      let style = try entry["fStyle"]?.identifier() ?? ""
      let name = try entry["fName"]?.identifier() ?? family
      let fileCount = embedded.count
      if let font = try file(of: entry, named: name, isAllowed: index < Self.mostFontFiles) {
        embedded.append(font)
      }
      var byFamily = FontRequest(name: style).substitute
      let weight = try entry["fWeight"]?.identifier() ?? ""
      byFamily.weight =
        Double(weight) ?? Double(style) ?? byFamily.weight ?? FontRequest(name: weight).substitute.weight
      let generic = GenericFamily(rawValue: family == "sans" ? "sans-serif" : family)
      (byFamily.name, byFamily.generic) = (generic == nil ? family : nil, generic ?? .sansSerif)
      // A name that is only the family's says nothing of the style, unless it is that of the font's own file.
      let isBare = name == family && embedded.count == fileCount
      fonts[name] = Fonts.Font(
        requests: isBare ? [byFamily] : [FontRequest(name: name), byFamily],
        ascent: try entry["ascent"].map { try $0.quantity() / 100 },
        glyphs: glyphs[[family, style]] ?? [:])
    }
    return Fonts(fonts, library: FontLibrary(settings, assets: assets, embedded: embedded))
  }

  /// Origins 1 and 2 are a style sheet and a script on the web, which leave the font to be found by name.
  private func file(of entry: JSONObject, named name: String, isAllowed: Bool) throws -> EmbeddedFont? {
    guard let link = entry["fPath"], try !link.string().isEmpty,
      try !["1", "2"].contains(entry["origin"]?.identifier())
    else { return nil }
    let path = try link.string()
    do {
      guard isAllowed else { throw BrioError(.badInput, "Only the first \(Self.mostFontFiles) fonts may have files.") }
      return try EmbeddedFont(container.read(file: String(path.trimmingPrefix("/")), directory: ""), name: name)
    } catch let error as BrioError where error.kind != .limitExceeded {
      context.warn("The file of the font \"\(name.excerpt)\" is not used. \(error.message)", at: link)
      return nil
    }
  }

  /// Glyphs are drawn 100 units high, whatever their "size".
  private func glyph(_ entry: JSONObject) throws -> Fonts.Glyph {
    let data = try entry.options("data")
    if let reference = data?["refId"] {
      context.warn("Characters that are precompositions are not drawn.", at: reference)
    }
    var path = BezierPath()
    try append(data?.objects("shapes") ?? [], to: &path)
    return Fonts.Glyph(outline: Outline(path), advance: try (entry["w"]?.quantity() ?? 0) / 100)
  }

  private func append(_ shapes: [JSONObject], to path: inout BezierPath) throws {
    for shape in shapes {
      try append(shape.objects("it"), to: &path)
      let type = try shape["ty"]?.string() ?? ""
      if !["gr", "sh", "tr", "mm", "no"].contains(type) {
        context.warn("Shapes of type \"\(type.excerpt)\" in a glyph are not drawn.", at: shape.value)
      }
      guard type == "sh", let value = try shape["ks"]?.object()["k"] else { continue }
      var contour = try value.spline(handles: .relative, closedByDefault: true)
      contour.isClosed = true
      path.append(contour.path, transform: .scale(0.01, 0.01))
    }
  }
}
