import Brio
import Foundation

/// Which jobs are finished, and with which files. It is a hidden folder beside the jobs file, with a file for each shard,
/// since machines that share a disk cannot append to one. A line that cannot be read only has a job rendered again.
final class Journal: Sendable {
  private struct Header: Codable {
    var version: Int = 1
    /// How the names of the writer's unfinished outputs start.
    let staging: String
  }

  private struct Entry: Codable {
    let job: String
    /// Versions by path, of what it read and of what it wrote.
    let files: [String: String]
  }

  /// The `staging` of this shard's last run, which has ended.
  let earlierStaging: String?
  private let finished: [String: [Entry]]
  private let file: FileHandle

  /// Nil if it cannot be written. Throws if the same shard is running.
  /// - Parameter jobs: The keys of the shard's jobs. Entries for any others are dropped from its file.
  init?(besides path: String, shard: Shard?, jobs: Set<String>) throws {
    let url: URL = URL(argument: path)
    let folder: URL = url.deletingLastPathComponent().appending(path: ".\(url.lastPathComponent).finished")
    let own: String = shard.map { "\($0.index)-of-\($0.count)" } ?? "all"
    mkdir(folder.path, 0o777)
    let descriptor: Int32 = open(folder.path + "/" + own, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { return nil }
    file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
      throw BrioError(.outputFailed, "These jobs are being rendered already; to share them out, use --shard.", at: path)
    }
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    let (header, kept): (Header?, [Entry]) = Self.read(folder.appending(path: own), jobs: jobs)
    let others: [Entry] = names.filter { $0 != own }.flatMap {
      Self.read(folder.appending(path: $0), jobs: jobs).entries
    }
    finished = Dictionary(grouping: kept + others, by: \.job)
    earlierStaging = header.flatMap { $0.staging.wholeMatch(of: #/\.brio-\w+-\d+-/#) == nil ? nil : $0.staging }

    let start: Data = Self.line(Header(staging: StagedFiles.folderPrefix(ofProcess: getpid())))
    let text: Data = kept.reduce(into: start) { $0 += Self.line($1) }
    guard ftruncate(descriptor, 0) == 0, (try? file.write(contentsOf: text)) != nil else { return nil }
  }

  /// Whether the job was done, and nothing that it read or wrote has changed since.
  func isFinished(_ job: String) -> Bool {
    finished[job, default: []].contains { $0.files.allSatisfy { FileTrace.version(of: $0) == $1 } }
  }

  /// Any thread may call this, since the system appends a line in one step.
  func finish(_ job: String, trace: FileTrace) {
    try? file.write(contentsOf: Self.line(Entry(job: job, files: trace.inputs.merging(trace.outputs) { $1 })))
  }

  /// The last entry of each job.
  private static func read(_ url: URL, jobs: Set<String>) -> (header: Header?, entries: [Entry]) {
    let lines: [ArraySlice<UInt8>] = ((try? InputFile.read(path: url.path, limits: Limits())) ?? []).split(
      separator: 10)
    let decoder: JSONDecoder = JSONDecoder()
    guard let first = lines.first, let header = try? decoder.decode(Header.self, from: Data(first)), header.version == 1
    else { return (nil, []) }
    var wanted: Set<String> = jobs
    let entries: [Entry] = lines.dropFirst().reversed().compactMap { try? decoder.decode(Entry.self, from: Data($0)) }
    return (header, entries.filter { wanted.remove($0.job) != nil })
  }

  private static func line(_ value: some Encodable) -> Data { ((try? JSONEncoder().encode(value)) ?? Data()) + [10] }
}
