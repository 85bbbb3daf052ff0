import Brio
import Foundation
import Synchronization

extension Command {
  static let bench: Command = Command(
    name: "bench", operands: "INPUT", summary: "Time the loading and drawing of an animation",
    details: """
      It draws the frames that 'brio render' would write, with no warm-up, and encodes nothing.
      Times are the process's CPU time with --threads 1, and elapsed time otherwise.
      """,
    options: [.json, .output(help: "Save the last timed frame as PNG, JPEG or WebP")] + Option.drawing
      + [.assets, .strict, .quiet] + Option.lottie + Option.scene
  ) { settings in
    let clock: clockid_t = settings.rendering.threads == 1 ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC
    let start: Double = milliseconds(on: clock)
    let source: any Renderable = try settings.loadInput()
    let loaded: Double = milliseconds(on: clock)
    let last: Mutex<(frame: Bitmap, count: Int, time: Double)?> = Mutex(nil)
    try await source.forEachFrame(options: settings.rendering(for: source)) { frame, progress in
      guard progress.completedFrames == progress.totalFrames else { return }
      last.withLock { $0 = (frame, progress.totalFrames, milliseconds(on: clock)) }
    }
    await settings.reportWarnings(of: source)
    guard let end: (frame: Bitmap, count: Int, time: Double) = last.withLock({ $0 }) else { return }
    if let output: URL = settings.output { try end.frame.write(to: output) }
    let report: BenchReport = BenchReport(frames: end.count, loadMs: loaded - start, renderMs: end.time - loaded)
    try settings.printsJSON ? Console.output(json: report) : Console.output(report.text)
  }
}

private func milliseconds(on clock: clockid_t) -> Double {
  var time: timespec = timespec()
  clock_gettime(clock, &time)
  return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
}

private struct BenchReport: Encodable {
  let frames: Int
  let loadMs: Double
  let renderMs: Double

  var text: String {
    Console.table([
      ("Load", String(format: "%.2f ms", loadMs)),
      (
        "Render", String(format: "%.2f ms for %ld frames, %.3f ms a frame", renderMs, frames, renderMs / Double(frames))
      ),
      ("CPU tier", CPUTier.current.name),
    ])
  }
}
