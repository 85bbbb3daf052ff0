/// Guesses what a mistyped word was meant to be.
package enum Spelling {
  /// The candidate that the word abbreviates or is a few typing errors away from, if there is one.
  package static func closest(to word: String, among candidates: [String]) -> String? {
    func letters(_ text: String) -> [Character] { Array(text.lowercased().drop { $0 == "-" }) }
    let typed = letters(word)
    let scored: [(candidate: String, errors: Int)] = candidates.map { ($0, distance(typed, letters($0))) }
    if let best = scored.min(by: { $0.errors < $1.errors }),
      best.errors <= typed.count / 3
    {
      return best.candidate
    }
    return typed.count < 2 ? nil : candidates.first { letters($0).starts(with: typed) }
  }

  /// The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other.
  private static func distance(_ a: [Character], _ b: [Character]) -> Int {
    var table: [[Int]] = (0...a.count).map { Array($0...$0 + b.count) }
    for i in a.indices {
      for j in b.indices {
        var best = min(table[i][j + 1] + 1, table[i + 1][j] + 1, table[i][j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { best = min(best, table[i - 1][j - 1] + 1) }
        table[i + 1][j + 1] = best
      }
    }
    return table[a.count][b.count]
  }
}
