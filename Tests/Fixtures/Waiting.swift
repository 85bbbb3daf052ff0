package struct NeverHappened: Error {
  let what: String
  let place: String
}

/// Waits for something that happens in real time. The limit only ends a test that has failed.
nonisolated(nonsending) package func eventually(
  _ what: String, file: String = #fileID, line: Int = #line, _ isTrue: () throws -> Bool
) async throws {
  // Turns are counted, not seconds, since other tests can keep the main actor for minutes.
  var turnsLeft = 9000
  while try !isTrue() {
    turnsLeft -= 1
    guard turnsLeft > 0 else { throw NeverHappened(what: what, place: "\(file):\(line)") }
    try await Task.sleep(for: .milliseconds(20))
  }
}
