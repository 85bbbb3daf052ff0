import BrioViewDrawing
import Foundation

/// What a scene's stand-ins ask in place of a bundle. It finds the files in and below the bundle's folder by name, as if
/// Xcode had copied them. The folder of `Bundle.main` is the assets folder.
public struct StageBundle {
  private let surroundings: Surroundings

  /// Stands for a bundle, on the stage whose code is running.
  public init(_ bundle: Bundle) { surroundings = Surroundings.current.ofBundle(at: bundle.folderUnlessMain) }

  /// Its folder.
  public var url: URL { surroundings.folder?.absoluteURL ?? Bundle.main.bundleURL }

  /// What `Info.plist` says, and a new project's values where it is silent or leaves them to the build settings.
  public var info: [String: Any]? {
    let data = url(for: "Info", extension: "plist", in: nil).flatMap { try? Data(contentsOf: $0) }
    let own =
      data.flatMap { try? PropertyListSerialization.propertyList(from: $0, format: nil) as? [String: Any] } ?? [:]
    let usual = [
      "CFBundleName": "App", "CFBundleIdentifier": "com.example.app", "CFBundleShortVersionString": "1.0",
      "CFBundleVersion": "1",
    ]
    return own.filter { ($1 as? String)?.contains("$(") != true }.merging(usual) { own, _ in own }
  }

  /// The shallowest file of that name. Of several in `.lproj` folders, that of the stage's language.
  public func url(for name: String?, extension ending: String?, in folder: String?) -> URL? {
    guard let name, !name.isEmpty else { return urls(withExtension: ending, in: folder).first }
    surroundings.listing.noteSearch(for: name)
    let wanted = Self.step(folder) + name + Self.suffix(ending)
    let paths = surroundings.listing.paths.filter { ("/" + $0).hasSuffix(wanted) }
    let languages = [surroundings.locale.language.languageCode?.identifier ?? "en", "Base", "en"]
    let localized = languages.compactMap { language in paths.first { ("/" + $0).contains("/\(language).lproj/") } }
      .first
    return (paths.first { !$0.contains(".lproj/") } ?? localized ?? paths.first).map { url.appending(path: $0) }
  }

  /// All the files of a kind, but for source code and what is in asset catalogues.
  public func urls(withExtension ending: String?, in folder: String?) -> [URL] {
    surroundings.listing.noteSearch(for: "")
    return surroundings.listing.paths.filter {
      $0.hasSuffix(Self.suffix(ending)) && ("/" + $0).contains(Self.step(folder)) && !$0.hasSuffix(".swift")
        && !$0.contains(".xcassets/")
    }.map { url.appending(path: $0) }
  }

  /// A key's translation for the stage's locale, or else the value, or else the key.
  public func string(for key: String, value: String?, table: String?) -> String {
    surroundings.translation(of: key, table: table, locale: surroundings.locale, counts: [])
      ?? (value?.isEmpty == false ? value : nil) ?? key
  }

  private static func suffix(_ ending: String?) -> String {
    ending.map { $0.isEmpty || $0.hasPrefix(".") ? $0 : "." + $0 } ?? ""
  }

  private static func step(_ folder: String?) -> String {
    "/" + (folder ?? "").split(separator: "/").map { $0 + "/" }.joined()
  }
}
