@_spi(Engine) import BrioViewCore
import Foundation

/// Finds words that are not in the system's English word list.
@MainActor @preconcurrency
public final class UITextChecker {
  private static let list: String = "/usr/share/dict/american-english"
  private static let words = (try? String(contentsOfFile: list, encoding: .utf8)).map {
    Set($0.lowercased().utf8.split(separator: 10).map(Array.init))
  }

  public init() {}

  public func rangeOfMisspelledWord(
    in text: String, range: NSRange, startingAt offset: Int, wrap: Bool, language: String
  ) -> NSRange {
    let none = NSRange(location: NSNotFound, length: 0)
    guard language.hasPrefix("en"), let words = Self.words else {
      CurrentStage.warn("Spelling is not checked: that is done only in English, with the package wamerican.")
      return none
    }
    let faults = text.matches(of: #/\p{L}+(?:'\p{L}+)*/#).filter { !words.contains(Array($0.output.lowercased().utf8)) }
      .map { NSRange($0.range, in: text) }.filter { range.contains($0.location) }
    return faults.first { $0.location >= offset } ?? (wrap ? faults.first : nil) ?? none
  }
}
