import BrioFiles
import CSupport
import Glibc
import Synchronization

/// A running ffmpeg that reads from a pipe. One thread at a time writes and finishes; any thread may kill it.
final class FFmpegProcess: Sendable {
  private let child: brio_child
  private let isInputOpen: Atomic<Bool> = Atomic(true)

  init(arguments: [String]) throws {
    let strings: [UnsafeMutablePointer<CChar>?] = (["ffmpeg"] + arguments).map { strdup($0) }
    defer { for string in strings { free(string) } }
    var child: brio_child = brio_child()
    let error: Int32 = brio_spawn(strings + [nil], &child)
    guard error == 0 else {
      let problem: String =
        error == ENOENT ? "which is not on the PATH" : "which cannot be started (\(String(cString: strerror(error))))"
      throw BrioError(
        .outputFailed,
        "Video and sound files need the ffmpeg program, \(problem); install it (sudo apt install ffmpeg) or write a "
          + "GIF, WebP or APNG."
      )
    }
    self.child = child
  }

  /// Runs an ffmpeg that reads only files, and ends it if the task is cancelled.
  static func run(_ arguments: [String], failure: (@Sendable (_ log: String) -> BrioError)? = nil) throws {
    let ffmpeg: FFmpegProcess = try FFmpegProcess(arguments: arguments)
    let jobs: OrderedJobs<Void> = OrderedJobs(threads: 1)
    defer {
      ffmpeg.kill()
      jobs.abandon()
    }
    try jobs.submit({ try ffmpeg.finish(failure: failure) }, deliver: { _ in })
    try jobs.drain { _ in }
  }

  deinit {
    closeInput()
    close(child.log)
    waitpid(child.id, nil, 0)
  }

  func write(_ bytes: UnsafeRawBufferPointer) throws {
    guard isInputOpen.load(ordering: .relaxed), brio_write_all(child.input, bytes.baseAddress, bytes.count) == 0 else {
      try finish()
      throw BrioError(.outputFailed, "ffmpeg stopped before the last frame; check that it is installed properly.")
    }
  }

  /// Ends the input and waits until the file is complete.
  /// - Parameter failure: The error for an ffmpeg that gives up, if there is a better one than its own words.
  func finish(failure: ((_ log: String) -> BrioError)? = nil) throws {
    closeInput()
    let status: Int32 = brio_wait_for_exit(child.id)
    let log: String = readLog()
    // Some versions exit with 0 after failing to write the end of the file.
    for code in [ENOSPC, EDQUOT, EFBIG, EIO] where log.contains(String(cString: strerror(code))) {
      throw BrioError(writeFailure: code)
    }
    guard status != 0 else { return }
    if status > 0, let failure { throw failure(log) }
    let ending: String = status < 0 ? "was ended by signal \(-status)" : "failed with status \(status)"
    let reason: String = log.split(separator: "\n").prefix(3).joined(separator: "; ")
    throw BrioError(.outputFailed, "ffmpeg \(ending)" + (reason.isEmpty ? "." : ": \(reason)"))
  }

  /// Returns once ffmpeg has ended. Its whole group is killed, since a packaged ffmpeg may be a wrapper script.
  func kill() {
    Glibc.kill(-child.id, SIGKILL)
    brio_wait_for_exit(child.id)
  }

  private func closeInput() {
    if isInputOpen.exchange(false, ordering: .relaxed) { close(child.input) }
  }

  private func readLog() -> String {
    var bytes: [UInt8] = Array(repeating: 0, count: 8192)
    let count: Int = pread(child.log, &bytes, bytes.count, 0)
    return String(decoding: bytes.prefix(max(count, 0)), as: UTF8.self)
  }
}
