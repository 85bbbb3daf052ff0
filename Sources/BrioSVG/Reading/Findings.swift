import BrioFiles

/// What one pass over a document has to report, and the work that it has counted against the limits.
final class Findings {
  private static let mostDiagnostics: Int = 100
  /// The most bytes that one byte of gzip data unpacks to.
  private static let mostInflation: Int = 1032

  let name: String
  let limits: Limits
  private(set) var diagnostics: [Diagnostic] = []
  private(set) var work: Int = 0
  private(set) var unpackedBytes: Int = 0
  private var depth: Int = 0

  init(name: String, limits: Limits) { (self.name, self.limits) = (name, limits) }

  func warn(_ message: String, at element: Element) { warn(message, line: element.line) }

  func warn(_ message: String, line: Int) {
    guard diagnostics.count <= Self.mostDiagnostics, !diagnostics.contains(where: { $0.message == message }) else {
      return
    }
    let isFull: Bool = diagnostics.count == Self.mostDiagnostics
    diagnostics.append(Diagnostic(isFull ? "Further warnings are left out." : message, at: "\(name): line \(line)"))
  }

  func charge(_ amount: Int, at element: Element) throws {
    let (total, overflows): (Int, Bool) = work.addingReportingOverflow(amount)
    work = overflows ? .max : total
    guard work > limits.expandedWork else { return }
    throw refusal(
      "The drawing expands to over \(limits.expandedWork) units of work (Limits.expandedWork).", at: element)
  }

  /// Damaged data counts as the most that it could have given before the damage.
  func unpack(_ gzipped: [UInt8]) throws -> [UInt8] {
    unpackedBytes = min(gzipped.count * Self.mostInflation, limits.decompressedBytes)
    let text: [UInt8] = try Gzip.decompress(gzipped, name: name, limits: limits)
    unpackedBytes = text.count
    return text
  }

  /// Pair it with `leave`.
  func enter(_ element: Element, levels: Int) throws {
    depth += levels
    guard depth > limits.nesting else { return }
    throw refusal(
      "With its references followed, the drawing nests over \(limits.nesting) deep (Limits.nesting).", at: element)
  }

  func leave(levels: Int) { depth -= levels }

  func refusal(_ message: String, at element: Element) -> BrioError {
    BrioError(.limitExceeded, message, at: "\(name): line \(element.line)")
  }
}
