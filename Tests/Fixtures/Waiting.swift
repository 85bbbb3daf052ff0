package struct NeverHappened: Error {
  let what: String
  let place: String
}

/// Waits for something that happens in real time. The limit only ends a test that has failed.
nonisolated(nonsending) package func eventually(
  _ what: String, file: String = #fileID, line: Int = #line, _ isTrue: () throws -> Bool
) async throws {
  let limit = ContinuousClock.now + .seconds(180)
  while try !isTrue() {
    guard ContinuousClock.now < limit else { throw NeverHappened(what: what, place: "\(file):\(line)") }
    try await Task.sleep(for: .milliseconds(20))
  }
}
