/// The fonts that the set-up installs. They are found by file name, so other fonts on a machine change nothing.
package enum DefaultFonts {
  private static let files: [(name: String, path: String)] = InstalledFonts.standardFolders
    .flatMap { root in
      (FolderListing.files(in: root, followsFileLinks: true) ?? []).filter(\.isFontFileName).map {
        (String($0.split(separator: "/").last ?? ""), root + "/" + $0)
      }
    }

  private static let sansSerif: [FontStyle] = styles {
    ["Inter-roman.var.ttf", "Inter-italic.var.ttf", "InterVariable.ttf", "InterVariable-Italic.ttf"].contains($0)
  }
  private static let serif: [FontStyle] = styles { $0.hasPrefix("NotoSerif-") && hasBasicStyle($0) }
  private static let monospace: [FontStyle] = styles { $0.hasPrefix("JetBrainsMono-") }
  /// Quicksand is a step lighter than Inter at the same nominal weight.
  private static let rounded: [FontStyle] = styles { $0.hasPrefix("Quicksand-") }.map { style in
    var style = style
    style.weight -= 100
    return style
  }
  /// Quicksand ends at bold.
  static let heavyRounded: [FontStyle] = styles { $0 == "Dosis-ExtraBold.otf" }
  static let metricTwins: [FontStyle] = styles { $0.hasPrefix("Liberation") && !$0.contains("Narrow") }
  static let emoji: [FontStyle] = styles { $0 == "NotoColorEmoji.ttf" }
  static let symbols: [FontStyle] = ["NotoSans-", "NotoSansSymbols-", "NotoSansSymbols2-", "NotoSansMath-"]
    .flatMap { prefix in styles { $0.hasPrefix(prefix) && hasBasicStyle($0) } }
  /// Noto Sans for each script.
  static let scripts: [FontStyle] = styles {
    $0.hasPrefix("NotoSans") && hasBasicStyle($0) && !$0.hasPrefix("NotoSansMath") && !$0.contains("UI-")
  }

  /// The Debian packages whose fonts or icons are not found.
  package static var missingPackages: [String] {
    let families: [(isFound: Bool, package: String)] = [GenericFamily.sansSerif, .serif, .monospace, .rounded]
      .map(family).map { (!$0.styles.isEmpty, $0.package) }
    let others: [(isFound: Bool, package: String)] = [
      (!emoji.isEmpty, "fonts-noto-color-emoji"),
      (files.contains { $0.name.hasPrefix("NotoSansCJK") }, "fonts-noto-cjk"),
      (!heavyRounded.isEmpty, "fonts-dosis"),
      (!metricTwins.isEmpty, "fonts-liberation2"),
      (IconSet.marks(named: "star") != nil, "bootstrap-icons"),
    ]
    return (families + others).filter { !$0.isFound }.map(\.package)
  }

  static func family(_ generic: GenericFamily) -> (styles: [FontStyle], name: String, package: String) {
    switch generic {
    case .sansSerif: (sansSerif, "Inter", "fonts-inter-variable")
    case .serif: (serif, "Noto Serif", "fonts-noto-core")
    case .monospace: (monospace, "JetBrains Mono", "fonts-jetbrains-mono")
    case .rounded, .cursive, .fantasy: (rounded, "Quicksand", "fonts-quicksand")
    }
  }

  private static func hasBasicStyle(_ name: String) -> Bool {
    ["-Regular.", "-Bold.", "-Italic.", "-BoldItalic."].contains { name.dropLast(3).hasSuffix($0) }
  }

  private static func styles(where isWanted: (String) -> Bool) -> [FontStyle] {
    files.filter { isWanted($0.name) }.sorted { $0.name < $1.name }.flatMap { FontFile.open($0.path) }.flatMap(\.styles)
  }
}

extension String {
  var isFontFileName: Bool { [".ttf", ".otf", ".ttc", ".otc"].contains(suffix(4).lowercased()) }
}
