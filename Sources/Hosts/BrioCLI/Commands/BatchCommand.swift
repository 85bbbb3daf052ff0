import Brio
import Foundation

extension Command {
  static let batch = Command(
    name: "batch", operands: "JOBS.jsonl", summary: "Render many images or videos, on every core",
    details: """
      Each line is one job, with the long options of 'brio render' or 'brio share' by name:
        {"input": "card.json", "output": "ada.png", "scale": 2, "set": {"name": "Ada"}}
      A bad job is reported and the rest go on. A rerun skips the jobs that are finished and unchanged.
      """,
    options: [
      .json, Option.shard.saying("Take every Nth job, starting with job I, counted from 0"), .force, .threads, .limit,
      .strict,
      .quiet,
    ]
  ) { settings in
    guard settings.inputs.count == 1 else { throw UsageError("'\(settings.inputs[1])' is one jobs file too many.") }
    try require((1...1024).contains(settings.rendering.threads ?? 1), "The number of threads must be from 1 to 1024.")
    let batch = try Batch(settings)
    do {
      try await Interruption.cancelling { try await batch.run() }.get()
    } catch let interruption as Interruption {
      Console.report("Interrupted. The finished jobs are kept; run it again for the rest.")
      interruption.endProcess()
    }
    let summary = batch.report.summary
    try settings.printsJSON ? Console.output(json: summary) : Console.output(summary.text)
    if summary.failed > 0 { throw ReportedFailure() }
  }
}

extension Option {
  static let force = Option(name: "force", help: "Render the finished jobs too") { _, _ in }
}
