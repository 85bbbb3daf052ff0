import BrioFiles
import BrioText
import BrioViewCore
import Foundation

/// A stage's fonts, and the text that it has shaped lately.
@MainActor
final class Typesetter {
  private static let generationSize: Int = 2048

  private let library: FontLibrary
  private var recent: [[TextSpan]: ShapedText] = [:]
  private var older: [[TextSpan]: ShapedText] = [:]

  init(fonts: FontSettings, assets: URL?) { library = FontLibrary(fonts, assets: assets?.path) }

  func shape(_ spans: [TextSpan], warn: (String) -> Void) -> ShapedText {
    if let known = recent[spans] { return known }
    let shaped = older[spans] ?? ShapedText(spans, library: library)
    shaped.warnings.forEach(warn)
    for name in spans.compactMap(\.font.name) where shaped.warnings.contains(FontRequest.warning(forMissing: name)) {
      ParameterTable.failIfChosen(name, because: "The font \"\(name.excerpt)\" was not found.")
    }
    if recent.count >= Self.generationSize { (older, recent) = (recent, [:]) }
    recent[spans] = shaped
    return shaped
  }
}
