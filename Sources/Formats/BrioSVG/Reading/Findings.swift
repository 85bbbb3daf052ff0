import BrioFiles

/// What one pass over a document has to report, and the work that it has counted against the limits.
final class Findings {
  /// The most bytes that one byte of gzip data unpacks to.
  private static let mostInflation: Int = 1032

  private static let bytesOfWork: Int = 24

  let name: String
  let limits: Limits
  private var warnings = DiagnosticList()
  private(set) var work: Int = 0
  private(set) var unpackedBytes: Int = 0
  private var heldApartFromWork: Int = 0
  private var depth: Int = 0

  init(name: String, limits: Limits) { (self.name, self.limits) = (name, limits) }

  func warn(_ message: String, at element: Element) { warn(message, line: element.line) }

  func warn(_ message: String, line: Int) { warnings.add(message, at: "\(name): line \(line)") }

  var diagnostics: [Diagnostic] { warnings.all }

  func charge(_ amount: Int, at element: Element) throws {
    let (total, overflows) = work.addingReportingOverflow(amount)
    work = overflows ? .max : total
    guard work > limits.expandedWork else { return try limits.check(memory: heldBytes, at: name) }
    throw refusal(
      "The drawing expands to over \(limits.expandedWork) units of work (Limits.expandedWork).", at: element)
  }

  /// An estimate of the memory that the elements and their picture take.
  var heldBytes: Int { heldApartFromWork + Self.bytesOfWork * min(work, 1 << 50) }

  /// Counts memory that is out of proportion to the work.
  func hold(_ bytes: Int) throws {
    heldApartFromWork += bytes
    try limits.check(memory: heldBytes, at: name)
  }

  /// Damaged data counts as the most that it could have given before the damage.
  func unpack(_ gzipped: [UInt8]) throws -> [UInt8] {
    unpackedBytes = min(gzipped.count * Self.mostInflation, limits.decompressedBytes)
    let text = try Gzip.decompress(gzipped, name: name, limits: limits)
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
