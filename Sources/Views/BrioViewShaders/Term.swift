import BrioPicture
import BrioViewDrawing
import Foundation

/// One number in a shader, as the operation that gives it.
final class Term: Sendable {
  enum Source {
    case number(Double)
    case time, width, height
    /// Not premultiplied; 0 is red and 3 is alpha.
    case color(Color, channel: Int)
    case operation(ShaderProgram.Operation)
  }

  let source: Source
  /// Changed only while its last owner is freeing it.
  private(set) nonisolated(unsafe) var operands: [Term]
  /// Whether it is the same for all pixels, and so is worked out once a frame, in double precision.
  let isUniform: Bool

  init(_ source: Source) { (self.source, operands, isUniform) = (source, [], true) }

  init(_ operation: ShaderProgram.Operation, _ operands: [Term] = []) {
    (source, self.operands) = (.operation(operation), operands)
    isUniform = operands.allSatisfy(\.isUniform) && operation.apply(0, 0, 0) != nil
  }

  /// In a loop, since a long chain of terms would otherwise be freed by as deep a recursion.
  deinit {
    while var last = operands.popLast() {
      guard isKnownUniquelyReferenced(&last) else { continue }
      operands += last.operands
      last.operands = []
    }
  }

  /// The terms that some depend on, and then those themselves, each once.
  static func inOrder(_ roots: [Term]) -> [Term] {
    var (ordered, seen): ([Term], Set<ObjectIdentifier>) = ([], [])
    var stack: [(term: Term, isReady: Bool)] = roots.reversed().map { ($0, false) }
    while let (term, isReady) = stack.popLast() {
      if isReady {
        ordered.append(term)
      } else if seen.insert(ObjectIdentifier(term)).inserted {
        stack += [(term, true)] + term.operands.reversed().map { ($0, false) }
      }
    }
    return ordered
  }
}

extension ShaderProgram.Operation {
  /// Nil for those that only the renderer does.
  func apply(_ a: Double, _ b: Double, _ c: Double) -> Double? {
    switch self {
    case .add: a + b
    case .subtract: a - b
    case .multiply: a * b
    case .divide: a / b
    case .minimum: a < b ? a : b
    case .maximum: a > b ? a : b
    case .magnitude: abs(a)
    case .floor: a.rounded(.down)
    case .squareRoot: a.squareRoot()
    case .sine: Foundation.sin(a)
    case .exp2: Foundation.exp2(a)
    case .log2: Foundation.log2(Swift.max(a, Double(Float.leastNormalMagnitude)))
    case .arctangent: Foundation.atan2(a, b)
    case .hypotenuse: Foundation.hypot(a, b)
    case .multiplyAdd: a * b + c
    case .mix: a + (b - a) * c
    case .ease: a.clampedToUnit * a.clampedToUnit * (3 - 2 * a.clampedToUnit)
    case .select: a > 0 ? b : c
    case .x, .y, .grain, .noise, .random, .sample, .channel: nil
    }
  }
}
