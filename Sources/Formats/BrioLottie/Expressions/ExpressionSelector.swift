import BrioFiles
import BrioLottieNames

/// The character, word or line that an expression selector is asked about. It counts from 0.
struct TextUnit: Hashable {
  let index: Int
  let count: Int
}

/// Runs a script for each unit of a text, to find how strongly an animator acts on it.
struct ExpressionSelector: Sendable {
  /// That of its object.
  let id: Int

  /// From -1 to 1. Where the script fails, the unit is left alone.
  func strengths(count: Int, at moment: inout Moment) -> [Double] {
    let runner: ExpressionRunner? = .current
    return (0..<count).map { index in
      let result = runner?.result(
        ofProperty: id, at: &moment, unit: TextUnit(index: index, count: count))
      return min(max((result?.numbers.first ?? 0) / 100, -1), 1)
    }
  }
}

extension ReadingContext {
  /// Nil for a range selector.
  func expressionSelector(_ object: JSONObject) throws -> ExpressionSelector? {
    guard let runner = try runner(for: object) else { return nil }
    // Bad syntax is reported before anything is drawn.
    if let node = runner.expressions.project.nodes[object.value.id],
      case .failure(let error) = runner.expressions.program(of: node)
    {
      runner.expressions.report(error, in: node)
    }
    return ExpressionSelector(id: object.value.id)
  }
}
