import Brio
import BrioModels
import Foundation

/// One run through a jobs file, or through a shard of it. Each core takes one job at a time, which scales better than
/// sharing out the frames of each.
final class Batch: Sendable {
  let report: BatchReport
  private let settings: Settings
  /// Each with what stands for it in the journal.
  private let jobs: [(job: Job, key: String)]
  /// The line that writes each output, in any shard.
  private let writers: [String: Int]
  private let journal: Journal?
  private let templates: TemplateCache = TemplateCache()
  private let scenes: SceneJobs = SceneJobs()

  init(_ settings: Settings) throws {
    let (path, shard): (String, Shard?) = (settings.inputs[0], settings.rendering.shard)
    let context: [String] = [Main.version, FileManager.default.currentDirectoryPath, "\(settings.rendering.isStrict)"]
    self.settings = settings
    let all: [Job] = try Job.all(in: path)
    writers = Dictionary(
      all.compactMap { job in job.fault == nil ? job.output.map { ($0.canonicalPath, job.line) } : nil },
      uniquingKeysWith: min)
    jobs = all.enumerated().filter { $0.offset % (shard?.count ?? 1) == shard?.index ?? 0 }.map {
      ($1, $1.fault == nil ? Digest(context + $1.arguments(adding: []) + $1.sourcePaths).description : "")
    }
    journal = try Journal(besides: path, shard: shard, jobs: Set(jobs.map(\.key)))
    report = BatchReport(file: path, jobs: jobs.count, isQuiet: settings.isQuiet)
    if journal == nil {
      settings.warn("\(path): Its folder cannot be written, so a rerun will render every job again.")
    }
  }

  func run() async throws {
    defer { report.close() }
    removeUnfinishedOutputs()
    let isForced: Bool = settings.givenOptions.contains(Option.force.name)
    let due: [(job: Job, key: String)] = jobs.filter { isForced || journal?.isFinished($0.key) != true }
    report.countSkipped(jobs.count - due.count)
    let cores: Int = settings.rendering.threads ?? ProcessInfo.processInfo.activeProcessorCount
    try await withThrowingTaskGroup(of: Void.self) { group in
      for (index, (job, key)) in due.enumerated() {
        if index >= cores { try await group.next() }
        try Task.checkCancellation()
        group.addTask { try await self.perform(job, key: key, threads: max(cores / due.count, 1)) }
      }
      try await group.waitForAll()
    }
  }

  private func removeUnfinishedOutputs() {
    guard let prefix: String = journal?.earlierStaging else { return }
    for folder in Set(jobs.compactMap(\.job.output).map { UnfinishedOutput.folder(of: URL(argument: $0)) }) {
      UnfinishedOutput.remove(in: folder, withPrefix: prefix)
    }
  }

  /// Throws only if the batch is being stopped.
  private func perform(_ job: Job, key: String, threads: Int) async throws {
    if let fault: String = job.fault { return report.fail(job, because: fault) }
    let trace: FileTrace = FileTrace()
    // A model file takes no threads.
    let draws: Bool = job.output.flatMap { ModelFile.Format(of: URL(argument: $0)) } == nil
    var shared: [String] = settings.givenValues.filter(\.option.isLimit).map { "--limit=" + $0.value }
    shared += (draws ? ["--threads=\(threads)"] : []) + (settings.rendering.isStrict ? ["--strict"] : [])
    do {
      try await FileTrace.$current.withValue(trace) {
        try await render(job, job.arguments(adding: shared), trace: trace)
      }
      try checkIndependence(of: job, trace: trace)
      journal?.finish(key, trace: trace)
      report.countRendered()
    } catch {
      if error is Interruption { throw error }
      try Task.checkCancellation()
      report.fail(job, because: "\(error)")
    }
  }

  /// Linked files and the frames of a sequence are known only once a job has run.
  private func checkIndependence(of job: Job, trace: FileTrace) throws {
    for path in (Array(trace.inputs.keys) + trace.outputs.keys).sorted() {
      guard let line: Int = writers[path.canonicalPath], line != job.line else { continue }
      throw BrioError(.badInput, "Line \(line) writes this file, and jobs run in no order; use two batches.", at: path)
    }
  }

  private func render(_ job: Job, _ arguments: [String], trace: FileTrace) async throws {
    guard case .run(let command, var own) = try Invocation(arguments) else { throw UsageError("This is not a job.") }
    own.isQuiet = own.isQuiet || settings.isQuiet
    own.showsProgress = false
    own.templates = templates
    own.showWarning = { [report] in report.warn($0, of: job) }
    own.noteFolders(in: trace)
    try await own.isSwift ? scenes.run(own, arguments: arguments, trace: trace) : command.run(own)
  }
}
