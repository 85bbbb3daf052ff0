import Brio
import Foundation
import Synchronization

extension Command {
  static let bench = Command(
    name: "bench", operands: "INPUT", summary: "Time the loading and drawing of an animation",
    details: """
      It draws the frames that 'brio render' would write, with no warm-up, and encodes nothing.
      Times are the process's CPU time with --threads 1, and elapsed time otherwise.
      """,
    options: [.json, .shuffle, .output(help: "Save the last timed frame as PNG, JPEG or WebP")] + Option.drawing
      + [.assets, .limit, .strict, .quiet] + InputKinds.options, makeInput: Settings.anyInput
  ) { settings in
    let input = try settings.requiredInput()
    let clock: clockid_t = settings.rendering.threads == 1 ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC
    let start: Double = milliseconds(on: clock)
    let source: any Renderable = try input.load(settings)
    let loaded: Double = milliseconds(on: clock)
    let log = Mutex<(times: [Double], last: Bitmap?)>(([loaded], nil))
    let note: @Sendable (Bitmap, RenderProgress) -> Void = { frame, progress in
      log.withLock {
        $0.times.append(milliseconds(on: clock))
        if progress.completedFrames == progress.totalFrames { $0.last = frame }
      }
    }
    if settings.givenOptions.contains(Option.shuffle.name) {
      try await source.forEachFrameShuffled(options: input.rendering(of: source, settings), note)
    } else {
      try await source.forEachFrame(options: input.rendering(of: source, settings), note)
    }
    await settings.reportWarnings(of: source)
    let (times, last): ([Double], Bitmap?) = log.withLock { $0 }
    if let output = settings.output { try last?.write(to: output) }
    let again: Double = milliseconds(on: clock)
    let reloaded: Double = try withExtendedLifetime(input.load(settings)) { milliseconds(on: clock) }
    let report = BenchReport(start: start, times: times, reloadMs: reloaded - again)
    try settings.printsJSON ? Console.output(json: report) : Console.output(report.text)
  }
}

extension Option {
  fileprivate static let shuffle = Option(
    name: "shuffle", help: "Draw the frames out of order, to see the cost without reuse"
  ) { _, _ in }
}

private func milliseconds(on clock: clockid_t) -> Double {
  var time = timespec()
  clock_gettime(clock, &time)
  return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
}

private struct BenchReport: Encodable {
  let frames: Int
  let loadMs: Double
  let reloadMs: Double
  let renderMs: Double
  let p95Ms: Double

  /// - Parameter times: When loading ended, and then each frame.
  init(start: Double, times: [Double], reloadMs: Double) {
    self.reloadMs = reloadMs
    let durations = zip(times.dropFirst(), times).map(-).sorted()
    (frames, loadMs, renderMs) = (durations.count, times[0] - start, times[durations.count] - times[0])
    p95Ms = durations.isEmpty ? 0 : durations[(95 * durations.count + 99) / 100 - 1]
  }

  var text: String {
    Console.table([
      ("Load", String(format: "%.2f ms, and %.2f ms the second time", loadMs, reloadMs)),
      (
        "Render", String(format: "%.2f ms for %ld frames, %.3f ms a frame", renderMs, frames, renderMs / Double(frames))
      ),
      ("95% within", String(format: "%.3f ms", p95Ms)),
      ("CPU tier", CPUTier.current.name),
    ])
  }
}
