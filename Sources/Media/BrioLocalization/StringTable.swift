import BrioFiles
import Foundation

/// The translations of one name, such as `Localizable`, from its string catalogue, `.strings` and `.stringsdict` files.
package struct StringTable: Sendable {
  private var sourceLanguage: String = "en"
  private var languages: [String: [String: Translation]] = [:]

  /// - Parameter paths: Of all the files below the root. Where two have a key, the earlier counts.
  package init(named name: String, root: String, paths: [String], warn: (Diagnostic) -> Void) {
    for path in paths.reversed() where path.utf8.last == UInt8(ascii: "s") || path.hasSuffix("dict") {
      let steps = path.split(separator: "/")
      guard let file = steps.last, file.hasPrefix(name + ".") else { continue }
      let kind = file.dropFirst(name.count + 1)
      guard ["xcstrings", "strings", "stringsdict"].contains(kind) else { continue }
      let folder = steps.dropLast().last.flatMap { $0.hasSuffix(".lproj") ? String($0.dropLast(6)) : nil } ?? "Base"
      do {
        let bytes = try InputFile.read(path: root + "/" + path, limits: Limits())
        if kind == "xcstrings" {
          try add(JSONDecoder().decode(StringCatalog.self, from: Data(bytes)))
        } else {
          let entries =
            kind == "strings"
            ? try StringsFile.entries(in: String(unicode: bytes, name: path)).mapValues { Translation(format: $0) }
            : try Self.plurals(in: Data(bytes))
          languages[Self.tag(folder), default: [:]].merge(entries) { $0.variables.isEmpty ? $1 : $0 }
        }
      } catch {
        let cause = error is BrioError ? " \(error)" : ""
        warn(Diagnostic("The strings of \(path) cannot be read, so their keys are shown.\(cause)"))
      }
    }
  }

  package var isEmpty: Bool { languages.isEmpty }

  /// The format for a key in the locale's language, or else in the table's own.
  /// - Parameter counts: The string's values, with nil for those that are not numbers.
  package func format(for key: String, locale: Locale, counts: [Double?]) -> String? {
    guard !languages.isEmpty else { return nil }
    // Such as zh, Hans and CN.
    let steps = Self.tag(locale.language.maximalIdentifier).split(separator: "-")
    let wanted = [steps, steps.prefix(1) + steps.suffix(1), Array(steps.prefix(2)), Array(steps.prefix(1))]
    let related = languages.keys.filter { $0.prefix { $0 != "-" } == steps.first }.sorted()
    for tag in wanted.map({ $0.joined(separator: "-") }) + related + [sourceLanguage, "base"] {
      if let found = languages[tag]?[key] {
        return found.format(counts: counts, language: String(tag.prefix { $0 != "-" }))
      }
    }
    return nil
  }

  private static func tag(_ name: String) -> String { name.lowercased().replacing("_", with: "-") }

  private mutating func add(_ catalog: StringCatalog) {
    sourceLanguage = Self.tag(catalog.sourceLanguage)
    for (key, entry) in catalog.strings {
      for (language, unit) in entry.localizations ?? [:] {
        languages[Self.tag(language), default: [:]][key] = unit.translation
      }
    }
  }

  private static func plurals(in data: Data) throws -> [String: Translation] {
    let entries = try PropertyListSerialization.propertyList(from: data, format: nil) as? [String: [String: Any]]
    guard let entries else { throw CocoaError(.propertyListReadCorrupt) }
    return entries.compactMapValues { entry in
      let variables = entry.compactMapValues { ($0 as? [String: String]).map { Translation.Plural(forms: $0) } }
      return (entry["NSStringLocalizedFormatKey"] as? String).map { Translation(format: $0, variables: variables) }
    }
  }
}
