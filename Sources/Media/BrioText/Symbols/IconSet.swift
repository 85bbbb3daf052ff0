import BrioFiles
import BrioGeometry

/// Bootstrap Icons, as the `bootstrap-icons` package installs them: filled paths on a grid of 16 units.
enum IconSet {
  private static let folder = AssetFolder(path: "/usr/share/bootstrap-icons/svg")

  static func marks(named name: String) -> [SymbolMark]? {
    guard let bytes = try? folder.read(name + ".svg", limits: Limits()) else { return nil }
    let marks: [SymbolMark] = String(decoding: bytes, as: UTF8.self).split(separator: "<").compactMap { element in
      let pieces: [Substring] = element.split(separator: "\"")
      guard element.hasPrefix("path"), let key = pieces.dropLast().firstIndex(where: { $0.hasSuffix(" d=") }) else {
        return nil
      }
      return SymbolMark(
        path: BezierPath(pathData: pieces[key + 1]), fill: pieces.contains("evenodd") ? .evenOdd : .nonZero)
    }
    return marks.isEmpty ? nil : marks
  }
}
