import Brio
import Foundation

/// A process that does jobs for a batch or a server, one at a time, so that a job which dies takes no other with it.
struct Worker: Sendable {
  private let channel: WorkerChannel
  /// Its standard error.
  private let errors: MemoryFile
  private let process: Task<(id: pid_t, ending: ChildProcess.Ending), any Error>

  /// - Parameter library: A compiled scene for it to load. It then does one job, since globals would carry over.
  init(library: URL? = nil, didStart: @escaping @Sendable (pid_t) -> Void) throws {
    let (own, other) = try WorkerChannel.makePair()
    var environment = SceneLauncher.environment(for: library)
    environment[WorkerProcess.variable] = "1"
    errors = try MemoryFile(UnsafeRawBufferPointer(start: nil, count: 0))
    let child = ChildProcess(
      try [(library == nil ? Programs.own : Programs.sceneHost()).path], environment: environment,
      errors: URL(filePath: errors.path),
      channel: other.descriptor)
    channel = own
    process = Task { [errors] in
      defer { withExtendedLifetime(errors) { other.hangUp() } }
      return try await child.run(didStart: didStart)
    }
  }

  /// If the process dies, the reply says how, and what it had written toward `output` is removed.
  func perform(_ request: WorkRequest, output: URL?) async throws -> WorkReply {
    try await withTaskCancellationHandler {
      try channel.send(request)
      let reply = await channel.receive(WorkReply.self)
      // If it was cancelled as it answered, it has been told to end.
      if let reply, !reply.isLast, !Task.isCancelled { return reply }
      let (id, ending) = try await process.value
      StageContainer.removeAll(leftByProcess: id)
      if var reply {
        reply.isLast = true
        return reply
      }
      if let output { UnfinishedOutput.remove(for: output, leftByProcess: id) }
      try Task.checkCancellation()
      guard !errorLines.contains(where: { $0.contains("failed to allocate") }) else {
        return WorkReply(
          error: ErrorRecord(.limitExceeded, "The job ran out of memory. Nothing was written."), isLast: true)
      }
      return WorkReply(
        error: ErrorRecord(kind: "crashed", message: "The job \(ending.fate). Nothing was written."),
        wasKilled: [.signal(SIGKILL), .signal(SIGTERM), .signal(SIGINT)].contains(ending), isLast: true)
    } onCancel: {
      process.cancel()
    }
  }

  var errorLines: [String] {
    let text = try? FileHandle(forReadingAtPath: errors.path)?.read(upToCount: 1 << 20)
    return String(decoding: text ?? Data(), as: UTF8.self).split(separator: "\n").map(String.init)
  }

  /// For one that is between jobs.
  var isAlive: Bool { channel.isOpen }

  /// For one that is between jobs.
  func stop() async {
    channel.hangUp()
    _ = await process.result
  }
}
