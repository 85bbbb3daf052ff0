import BrioText
import Foundation

/// A stage's fonts, and the text that it has shaped lately.
@MainActor
final class Typesetter {
  private static let generationSize: Int = 2048

  private let library: FontLibrary
  private var recent: [[TextSpan]: ShapedText] = [:]
  private var older: [[TextSpan]: ShapedText] = [:]

  init(settings: StageSettings) { library = FontLibrary(settings.fonts, assets: settings.assets?.path) }

  func shape(_ spans: [TextSpan], warn: (String) -> Void) -> ShapedText {
    if let known = recent[spans] { return known }
    let shaped: ShapedText = older[spans] ?? ShapedText(spans, library: library)
    shaped.warnings.forEach(warn)
    if recent.count >= Self.generationSize { (older, recent) = (recent, [:]) }
    recent[spans] = shaped
    return shaped
  }
}
