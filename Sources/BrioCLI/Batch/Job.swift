import Brio
import BrioActivity
import Foundation

/// One line of a jobs file, as the command line that would do the same.
struct Job: Sendable {
  /// Counted from 1.
  let line: Int
  private(set) var output: String? = nil
  /// Why the line is no job.
  private(set) var fault: String? = nil
  private var inputs: [String] = []
  /// By long name. A flag has no value.
  private var options: [(name: String, value: String?)] = []

  /// Those of a file, whose blank lines are passed over.
  static func all(in path: String) throws -> [Job] {
    let bytes: [UInt8] = Array(String(savedText: try InputFile.read(path: path, limits: Limits())).utf8)
    let lineEnd: UInt8 = bytes.contains(0x0A) ? 0x0A : 0x0D
    var (jobs, writers): ([Job], [String: Int]) = ([], [:])
    for (index, text) in bytes.split(separator: lineEnd, omittingEmptySubsequences: false).enumerated()
    where text.contains(where: { $0 != 0x09 && $0 != 0x0D && $0 != 0x20 }) {
      var job: Job = Job(Array(text), line: index + 1)
      if job.fault == nil, let target: String = job.target {
        job.fault = writers[target].map { "Line \($0) already writes this output; choose another name." }
        if job.fault == nil { writers[target] = job.line }
      }
      jobs.append(job)
    }
    return jobs
  }

  private init(_ text: [UInt8], line: Int) {
    self.line = line
    do {
      try JSONDocument.read(text, name: "", limits: Limits()) { try read($0.object()) }
      fault = inputs.isEmpty ? #"The job has no "input"."# : output == nil ? #"The job has no "output"."# : nil
    } catch {
      let error: BrioError = error as? BrioError ?? BrioError(.badInput, "\(error)")
      let place: Substring = (error.location ?? "").trimmingPrefix(": ").trimmingPrefix("line 1, ")
      fault = place.isEmpty ? error.message : "\(place): \(error.message)"
    }
  }

  /// What follows `brio`. A workout is shared unless an option says that `render` is meant.
  func arguments(adding more: [String]) -> [String] {
    func suits(_ command: Command) -> Bool { options.allSatisfy { command.options.map(\.name).contains($0.name) } }
    let isSharing: Bool =
      options.contains { $0.name == "map" }
      || (Workout.isWorkout(at: URL(argument: inputs[0])) && (suits(.share) || !suits(.render)))
    let words: [String] = options.map { name, value in value.map { "--\(name)=\($0)" } ?? "--\(name)" }
    return [isSharing ? "share" : "render"] + more + words + ["--"] + inputs
  }

  /// The Swift files in its folders, to which one may be added without any other changing.
  var sourcePaths: [String] { SourceFile.search(inputs.filter { URL(argument: $0).isFolder }).files }

  /// Equal for jobs that would write the same file. Those of a sequence may each write some of its frames.
  private var target: String? {
    guard let url: URL = output.map(URL.init(argument:)) else { return nil }
    let frames: [String] = options.filter { ["shard", "frames", "frame", "marker"].contains($0.name) }.compactMap(
      \.value)
    return url.standardizedFileURL.path + (url.lastPathComponent.contains("%") ? "\(frames)" : "")
  }

  private mutating func read(_ object: JSONObject) throws {
    var names: Set<String> = []
    for (name, value) in object.members.sorted(by: { $0.name < $1.name }) where !value.isNull {
      guard names.insert(name).inserted else { throw value.error("This is given twice.") }
      guard name != "help", !name.isEmpty, !name.contains("=") else { throw value.error("This is no option of a job.") }
      if name == "input" {
        inputs = try value.isArray ? value.array().map { try $0.string() } : [value.string()]
      } else if name == "output" {
        output = try value.string()
        options.append((name, output))
      } else if let isOn: Bool = Self.flag(value) {
        if isOn { options.append((name, nil)) }
      } else {
        options += try Self.values(of: name, in: value).map { (name, $0) }
      }
    }
    // The system would take it for the end of a path.
    guard !(inputs + options.compactMap(\.value)).contains(where: { $0.utf8.contains(0) }) else {
      throw object.value.error("A value holds a null character.")
    }
  }

  private static func flag(_ value: JSONValue) -> Bool? { value.isNumber ? nil : try? value.boolean() }

  private static func values(of name: String, in value: JSONValue) throws -> [String] {
    guard ["set", "font-family", "fonts"].contains(name) else {
      return [try text(of: value, by: name == "size" ? "x" : ",")]
    }
    if value.isArray { return try value.array().map { try $0.string() } }
    guard value.isObject, name != "fonts" else { return [try value.string()] }
    return try value.object().members.filter { !$0.value.isNull }.sorted { $0.name < $1.name }.map { key, value in
      guard !key.contains("=") else { throw value.error("A key cannot hold '='; write '*' for that step of its path.") }
      return try key + "=" + text(of: value, by: ",")
    }
  }

  private static func text(of value: JSONValue, by separator: String) throws -> String {
    if value.isArray { return try value.array().map { try text(of: $0, by: separator) }.joined(separator: separator) }
    guard value.isNumber else { return try flag(value).map(String.init) ?? value.string() }
    let number: Double = try value.number()
    guard abs(number) < 0x1p53 else { throw value.error("So large a number would be rounded; put it in quotes.") }
    return Int(exactly: number).map(String.init) ?? String(number)
  }
}
