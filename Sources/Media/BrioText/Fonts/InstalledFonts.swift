import CFontconfig

/// Where the fonts of a machine are, for telling whether they have changed.
package enum InstalledFonts {
  /// Where the default fonts are looked for.
  static let standardFolders: [String] = ["/usr/share/fonts", "/usr/local/share/fonts"]

  /// Those, and the ones that fontconfig is set to search. It reads no font for this.
  package static var folders: [String] {
    guard let configuration = FcInitLoadConfig() else { return standardFolders }
    defer { FcConfigDestroy(configuration) }
    let list = FcConfigGetFontDirs(configuration)
    defer { FcStrListDone(list) }
    var found = Set(standardFolders)
    while let folder = FcStrListNext(list) { found.insert(String(cString: folder)) }
    return found.sorted()
  }

  /// The paths of the fonts in and below a folder.
  package static func files(in folder: String) -> [String] {
    (FolderListing.files(in: folder, followsFileLinks: true) ?? []).filter(\.isFontFileName).map { folder + "/" + $0 }
  }
}
