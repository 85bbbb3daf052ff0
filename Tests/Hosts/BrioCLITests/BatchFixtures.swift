import Fixtures
import Foundation
import Testing

struct BatchSummary: Decodable {
  struct Failure: Decodable {
    let line: Int
    let error: String
  }

  let rendered: Int
  let skipped: Int
  let failures: [Failure]

  var counts: [Int] { [rendered, skipped, failures.count] }
}

extension Workspace {
  func batch(_ lines: [String]? = nil, options: String = "", launcher: [String] = []) throws -> BatchSummary {
    if let lines { try folder.add("jobs.jsonl", lines.joined(separator: "\n")) }
    let outcome = try brio("batch jobs.jsonl --json " + options, launcher: launcher)
    let summary = try JSONDecoder().decode(BatchSummary.self, from: Data(outcome.bytes))
    #expect(outcome.status == (summary.failures.isEmpty ? 0 : 1))
    return summary
  }

  /// Waits for a process to write part of an output.
  func busyWorker() async throws -> pid_t {
    var worker: pid_t?
    try await eventually("a job starts") {
      let staging = folder.names.first { (try? bytes($0 + "/0"))?.isEmpty == false }
      worker = staging?.firstMatch(of: #/^\.brio-\w+-(\d+)-/#).flatMap { pid_t($0.1) }
      return worker != nil
    }
    return try #require(worker)
  }

  func bytes(_ name: String) throws -> Data { try Data(contentsOf: folder[name]) }
}

func stills(_ count: Int) -> [String] {
  (0..<count).map { #"{"input": "in.json", "output": "\#($0).png", "frame": \#($0 % 12)}"# }
}

let badge = """
  <svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><image href="logo.png" width="4" height="4"/>
  <rect id="bar" y="4" width="8" height="4"/></svg>
  """
