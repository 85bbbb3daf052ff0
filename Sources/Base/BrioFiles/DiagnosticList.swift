import Synchronization

/// Warnings, each once, in the order in which they were found. A file can cause any number, so the list stops at 100.
package struct DiagnosticList: Sendable {
  private static let limit = 100

  package private(set) var all: [Diagnostic] = []

  package init() {}

  package var isFull: Bool { all.count > Self.limit }

  /// Says whether it was new.
  @discardableResult
  package mutating func add(_ diagnostic: Diagnostic) -> Bool {
    guard !isFull, !all.contains(diagnostic) else { return false }
    all.append(
      all.count < Self.limit ? diagnostic : Diagnostic("Further warnings are left out.", at: diagnostic.location))
    return true
  }

  /// For a message that is given only with its first place. Finding a place can take a search, so it is put off.
  package mutating func add(_ message: String, at location: @autoclosure () -> String?) {
    if !isFull, !all.contains(where: { $0.message == message }) { add(Diagnostic(message, at: location())) }
  }
}

/// A `DiagnosticList` that any thread may add to, for what shows only in playing or drawing.
package final class DiagnosticLog: Sendable {
  private let list = Mutex(DiagnosticList())
  private let forward: @Sendable (Diagnostic) -> Void

  /// - Parameter forward: Told of each new one.
  package init(forwardingTo forward: @escaping @Sendable (Diagnostic) -> Void = { _ in }) { self.forward = forward }

  package var all: [Diagnostic] { list.withLock { $0.all } }

  @Sendable package func add(_ diagnostic: Diagnostic) {
    if list.withLock({ $0.add(diagnostic) }) { forward(diagnostic) }
  }
}
