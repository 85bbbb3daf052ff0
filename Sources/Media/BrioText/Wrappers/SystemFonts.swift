import CFontconfig
import Synchronization

/// The fonts that fontconfig knows. Its start-up reads every font's cache, so it is asked only as a last resort.
enum SystemFonts {
  private static let lock = Mutex<Void>(())

  /// The files of a family, or the file with this PostScript or full name.
  static func paths(named name: String) -> [String] {
    let bytes: [UInt8] = Array(name.utf8) + [0]
    let keys = ["family", "postscriptname", "fullname"]
    return keys.flatMap { (key: String) in paths { FcPatternAddString($0, key, bytes) } }
  }

  static func paths(covering character: Character) -> [String] {
    paths { pattern in
      let characters: OpaquePointer = FcCharSetCreate()
      defer { FcCharSetDestroy(characters) }
      for scalar in character.unicodeScalars where !scalar.properties.isDefaultIgnorableCodePoint {
        FcCharSetAddChar(characters, scalar.value)
      }
      FcPatternAddCharSet(pattern, "charset", characters)
    }
  }

  private static func paths(matching describe: (OpaquePointer) -> Void) -> [String] {
    lock.withLock { _ in
      let pattern: OpaquePointer = FcPatternCreate()
      defer { FcPatternDestroy(pattern) }
      describe(pattern)
      let fields: UnsafeMutablePointer<FcObjectSet> = FcObjectSetCreate()
      defer { FcObjectSetDestroy(fields) }
      FcObjectSetAdd(fields, "file")
      guard let fonts = FcFontList(nil, pattern, fields) else { return [] }
      defer { FcFontSetDestroy(fonts) }
      return (0..<Int(fonts.pointee.nfont)).compactMap { index -> String? in
        var path: UnsafeMutablePointer<FcChar8>?
        FcPatternGetString(fonts.pointee.fonts[index], "file", 0, &path)
        return path.map { String(cString: $0) }
      }.sorted()
    }
  }
}
