import BrioFiles

/// A budget has run out. A script cannot catch this, nor any other error but `JSError`.
package enum JSLimit: Error {
  case steps, memory, depth, sharedSteps

  package func message(_ limits: Limits) -> String {
    switch self {
    case .steps: "It takes more than \(limits.expressionSteps) steps (Limits.expressionSteps)."
    case .memory: "It needs more than \(limits.expressionBytes) bytes (Limits.expressionBytes)."
    case .depth: "It nests more than \(limits.expressionDepth) deep (Limits.expressionDepth)."
    case .sharedSteps:
      "The frame's expressions take more than \(limits.frameExpressionSteps) steps (Limits.frameExpressionSteps)."
    }
  }
}

/// What several scripts share when they run one after another, or one inside another.
package final class JSBudget {
  package let limits: Limits
  package var stepsLeft: Int
  package private(set) var depth: Int = 0
  /// The greatest depth since this was last set.
  package var deepest: Int = 0

  package init(limits: Limits) {
    self.limits = limits
    stepsLeft = limits.frameExpressionSteps
  }

  /// Unless it throws, it must be paired with `ascend`.
  package func descend(_ levels: Int = 1) throws {
    guard depth + levels <= limits.expressionDepth else { throw JSLimit.depth }
    depth += levels
    deepest = max(deepest, depth)
  }

  package func ascend(_ levels: Int = 1) { depth -= levels }
}
