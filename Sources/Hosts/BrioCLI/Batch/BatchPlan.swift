import Brio
import BrioSceneSource
import Foundation

/// Which jobs of a batch's shard are still to be done, and which older files those would replace.
struct BatchPlan: Sendable {
  /// Indices into the list, with what stands for each job in the journal.
  private(set) var due: [(index: Int, key: UInt128)] = []
  private(set) var finishedCount: Int = 0
  /// The due jobs, by the files that they would replace.
  private(set) var replacers: [FileIdentity: [Int]] = [:]
  /// Whether one of those files is other than the batch left it, and so may be the only copy.
  private(set) var replacesForeignFile: Bool = false
  /// The jobs that would replace a file which a finished job has read, with the line of that job.
  private(set) var clashes: [(index: Int, reader: Int)] = []
  let journal: Journal.Writer?

  init(jobs: JobList, settings: Settings, versions: Versions) throws {
    let shard = settings.rendering.shard
    let context = [CommandLineTool.version, FileManager.default.currentDirectoryPath, "\(settings.rendering.isStrict)"]
    let own = stride(from: shard?.index ?? 0, to: jobs.count, by: shard?.count ?? 1).map { index in
      let job = jobs[index]
      return (index: index, key: job.fault == nil ? Digest(context + job.arguments + job.sourcePaths).value : 0)
    }
    let past = try Journal(besides: settings.inputs[0], shard: shard, jobs: Set(own.map(\.key)))
    journal = past?.writer
    if let staging = past?.earlierStaging, !staging.isEmpty {
      let outputs = own.lazy.compactMap { jobs[$0.index].output }
      for folder in Set(outputs.map { UnfinishedOutput.folder(of: URL(argument: $0)) }) {
        UnfinishedOutput.remove(in: folder, withPrefixes: staging)
      }
    }

    let isForced = settings.givenOptions.contains(Option.force.name)
    var finished = [(index: Int, key: UInt128)]()
    var outputs = ExistingOutputs()
    for (index, key) in own {
      let job = jobs[index]
      let records = past?.records(of: key, as: JobRecord.self) ?? []
      let isFinished =
        !isForced
        && (records.contains { $0.holds(by: versions) }
          || past?.upgradeRecord(of: job, key: key, outputs: &outputs, versions: versions) == true)
      guard !isFinished else {
        finished.append((index, key))
        continue
      }
      due.append((index, key))
      for path in job.fault == nil ? outputs.paths(for: job.output) : [] {
        guard let file = FileIdentity(path) else { continue }
        replacers[file, default: []].append(index)
        guard shard != nil, !replacesForeignFile else { continue }
        replacesForeignFile = !records.contains { $0.outputs.values.contains(versions.content(of: path)) }
      }
    }
    finishedCount = finished.count
    for (index, key) in replacers.isEmpty ? [] : finished {
      let paths =
        (past?.records(of: key, as: JobRecord.self) ?? []).flatMap(\.readPaths)
        + (past?.records(of: key, as: DatedJobRecord.self) ?? []).flatMap(\.paths)
      clashes += replacers(ofAny: paths).map { ($0, jobs[index].line) }
    }
  }

  /// The due jobs that would replace any of some files.
  func replacers(ofAny paths: [String]) -> [Int] {
    paths.compactMap(FileIdentity.init).flatMap { replacers[$0] ?? [] }
  }
}

extension Journal {
  /// Writes a record of version 1 anew, if it shows the job to be finished.
  fileprivate func upgradeRecord(of job: Job, key: UInt128, outputs: inout ExistingOutputs, versions: Versions) -> Bool
  {
    for record in records(of: key, as: DatedJobRecord.self) {
      let written = Set(outputs.paths(for: job.output).compactMap(FileIdentity.init))
      guard let files = record.unchangedFiles(isOutput: { FileIdentity($0).map(written.contains) ?? false }),
        let settings = try? Invocation.job(job.arguments).settings
      else { continue }
      writer.finish(
        JobRecord(job: record.job, files: files, surroundings: settings.surroundings(versions), versions: versions))
      return true
    }
    return false
  }
}

/// Finds the files that an output's name stands for, among those that there are.
private struct ExistingOutputs {
  /// Many sequences often share a folder.
  private var last: (folder: URL, names: [String])?

  mutating func paths(for output: String?) -> [String] {
    guard let output else { return [] }
    guard let name = try? OutputName(URL(argument: output)), name.isSequence else { return [output] }
    let folder = URL(argument: output).deletingLastPathComponent()
    if last?.folder != folder {
      last = (folder, (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
    }
    return (last?.names ?? []).map { folder.path + "/" + $0 }.filter(name.couldWrite)
  }
}

extension Settings {
  /// What a job depends on without its trace being told: fonts, which a worker keeps from one job to the next, and which
  /// files a folder of workouts holds.
  func surroundings(_ versions: Versions) -> [Dependency: String] {
    let assetFolder = input?.assetFolder(self)
    var all = (stage.fonts.folders + (assetFolder.map { [$0.path] } ?? [])).map { Dependency(.fonts, $0) }
    if stage.fonts.usesDefaultFonts { all.append(Dependency(.installedFonts)) }
    all += inputFolders.map { Dependency(.search, $0) }
    return Dictionary(all.map { ($0, versions.version(of: $0)) }) { first, _ in first }
  }
}
