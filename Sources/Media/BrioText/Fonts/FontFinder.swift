import BrioFiles
import Synchronization

/// The order in which fonts are searched: a document's own, font folders, the assets, the default fonts, then the system's.
final class FontFinder {
  private struct FaceKey: Hashable {
    let file: ObjectIdentifier
    let coordinates: [Float]
    let request: FontRequest
  }

  /// The default fonts' typefaces are shared, so that many stages load each glyph once.
  private static let defaultFaces = Mutex<[FaceKey: Typeface]>([:])

  let settings: FontSettings
  let assets: String?
  private let embedded: [FontStyle]
  private var faces: [FaceKey: Typeface] = [:]
  private var matches: [FontRequest: FontLibrary.Match] = [:]
  private var coverage: [Character: [FontStyle]] = [:]
  private var systemStyles: [String: [FontStyle]] = [:]
  private var folderWarnings: [String] = []
  private lazy var folderStyles: [FontStyle] = settings.folders.flatMap { read($0, isAssets: false) }
  private lazy var assetStyles: [FontStyle] = assets.map { read($0, isAssets: true) } ?? []

  init(settings: FontSettings, assets: String?, embedded: [FontStyle]) {
    self.embedded = embedded
    self.settings = settings
    self.assets = assets
    folderWarnings = settings.families.keys.sorted().filter { GenericFamily(rawValue: $0) == nil }.map {
      "\"\($0.excerpt)\" is not a generic font family; those are "
        + GenericFamily.allCases.map(\.rawValue).joined(separator: ", ") + "."
    }
  }

  func match(_ request: FontRequest) -> FontLibrary.Match {
    if let known = matches[request] { return known }
    var match = FontLibrary.Match()
    if let name = request.name {
      match.typeface = typeface(named: name, for: request)
      if match.typeface == nil {
        match = self.match(request.substitute)
        match.warnings.append(FontRequest.warning(forMissing: name))
        match.isSubstitute = true
      }
    } else {
      match = genericMatch(request)
    }
    match.warnings += folderWarnings
    matches[request] = match
    return match
  }

  func fallback(for character: Character, like request: FontRequest) -> Typeface? {
    let styles = coverage[character] ?? family(covering: character)
    coverage[character] = styles
    let plain = FontRequest(weight: request.weight, isItalic: request.isItalic)
    return styles.best(for: plain).map { typeface($0, for: plain) }
  }

  private func genericMatch(_ request: FontRequest) -> FontLibrary.Match {
    var warnings: [String] = []
    if let name = settings.families[request.generic.rawValue] {
      if let face = typeface(named: name, for: request) { return FontLibrary.Match(typeface: face) }
      warnings.append(FontRequest.warning(forMissing: name))
    }
    let family = DefaultFonts.family(request.generic)
    if let own = folderStyles.match(family.name, for: request) {
      return FontLibrary.Match(typeface: typeface(own.style, for: own.request), warnings: warnings)
    }
    if settings.usesDefaultFonts {
      let heavy = request.generic == .rounded && request.weight ?? 400 >= 800 ? DefaultFonts.heavyRounded.first : nil
      if let style = heavy ?? family.styles.best(for: request) {
        return FontLibrary.Match(typeface: Self.typeface(style, for: request), warnings: warnings)
      }
      warnings.append("The default font \(family.name) is not installed. Install the package \(family.package).")
    }
    let face = fallback(for: "a", like: request)
    if face == nil { warnings.append("There is no font to draw text with. Name a folder of fonts.") }
    return FontLibrary.Match(typeface: face, warnings: warnings)
  }

  private func typeface(named name: String, for request: FontRequest) -> Typeface? {
    var found =
      embedded.match(name, for: request) ?? folderStyles.match(name, for: request)
      ?? assetStyles.match(name, for: request)
    if found == nil, settings.usesDefaultFonts {
      found =
        DefaultFonts.family(.sansSerif).styles.match(name, for: request)
        ?? styles(at: SystemFonts.paths(named: name)).match(name, for: request)
    }
    if found == nil, let twin = MetricTwin(for: request, named: name) {
      found =
        folderStyles.match(twin.family, for: twin.request)
        ?? (settings.usesDefaultFonts ? DefaultFonts.metricTwins.match(twin.family, for: twin.request) : nil)
    }
    return found.map { typeface($0.style, for: $0.request) }
  }

  /// The first family that has the character, preferring colour for emoji and outlines for all else.
  private func family(covering character: Character) -> [FontStyle] {
    func pick(_ styles: [FontStyle], inColor: Bool) -> [FontStyle]? {
      let able = styles.filter { $0.file.hasColorBitmaps == inColor && $0.file.covers(character) }
      return able.first.map { first in able.filter { $0.families.first == first.families.first } }
    }
    for inColor in [character.isPictorial, !character.isPictorial] {
      if let own = pick(folderStyles, inColor: inColor) { return own }
      guard settings.usesDefaultFonts else { continue }
      let standard =
        inColor
        ? pick(DefaultFonts.emoji, inColor: true)
        : pick(DefaultFonts.family(.sansSerif).styles, inColor: false) ?? pick(DefaultFonts.symbols, inColor: false)
          ?? pick(DefaultFonts.scripts, inColor: false)
      if let standard { return standard }
    }
    guard settings.usesDefaultFonts else { return pick(assetStyles, inColor: false) ?? [] }
    return pick(styles(at: SystemFonts.paths(covering: character)), inColor: false) ?? []
  }

  private func styles(at paths: [String]) -> [FontStyle] {
    paths.flatMap { path in
      let styles = systemStyles[path] ?? FontFile.open(path).flatMap(\.styles)
      systemStyles[path] = styles
      return styles
    }
  }

  private func read(_ folder: String, isAssets: Bool) -> [FontStyle] {
    guard let files = FolderListing.files(in: folder, followsFileLinks: !isAssets) else {
      if !isAssets { folderWarnings.append("The font folder \(folder.excerpt) cannot be read.") }
      return []
    }
    return files.filter(\.isFontFileName).flatMap { name in
      let fonts = FontFile.open(folder + "/" + name)
      if fonts.isEmpty { folderWarnings.append("\(name.excerpt) is not a TrueType or OpenType font.") }
      return fonts.flatMap(\.styles)
    }
  }

  private func typeface(_ style: FontStyle, for request: FontRequest) -> Typeface {
    Self.typeface(style, for: request, among: &faces)
  }

  private static func typeface(_ style: FontStyle, for request: FontRequest) -> Typeface {
    defaultFaces.withLock { typeface(style, for: request, among: &$0) }
  }

  private static func typeface(_ style: FontStyle, for request: FontRequest, among faces: inout [FaceKey: Typeface])
    -> Typeface
  {
    let key = FaceKey(file: ObjectIdentifier(style.file), coordinates: style.coordinates, request: request)
    let face = faces[key] ?? Typeface(style, request: request)
    faces[key] = face
    return face
  }
}

extension Character {
  /// Whether Unicode asks for it to be shown as an emoji.
  var isPictorial: Bool {
    guard !isASCII, let first = unicodeScalars.first, !unicodeScalars.contains("\u{FE0E}") else { return false }
    return first.properties.isEmojiPresentation
      || (first.properties.isEmoji && unicodeScalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier })
  }
}
