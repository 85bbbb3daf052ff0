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
  private var isObject: Bool = false
  private var inputs: [String] = []
  /// By long name. A flag has no value.
  private var options: [(name: String, value: String?)] = []

  /// Those of a file, whose blank lines are passed over.
  static func all(in path: String) throws -> [Job] {
    let bytes: [UInt8] = Array(String(savedText: try InputFile.read(path: path, limits: Limits())).utf8)
    let lineEnd: UInt8 = bytes.contains(0x0A) ? 0x0A : 0x0D
    var jobs: [Job] = []
    for (index, text) in bytes.split(separator: lineEnd, omittingEmptySubsequences: false).enumerated()
    where text.contains(where: { $0 != 0x09 && $0 != 0x0D && $0 != 0x20 }) {
      jobs.append(Job(Array(text), line: index + 1))
    }
    guard jobs.isEmpty || jobs.contains(where: \.isObject) else {
      throw BrioError(.badInput, "No line is a job; a jobs file has one whole JSON object on each line.", at: path)
    }
    refuseClashes(among: &jobs)
    return jobs
  }

  /// Jobs run in no order, so none may write a file that another names.
  private static func refuseClashes(among jobs: inout [Job]) {
    let named: [String: Int] = Dictionary(
      jobs.flatMap { job in job.inputs.map { ($0, job.line) } }, uniquingKeysWith: min)
    var uses: [String: (line: Int, verb: String)] = [:]
    for (input, line) in named.sorted(by: { $0.value > $1.value }) { uses[input.canonicalPath] = (line, "reads") }
    for index in jobs.indices where jobs[index].fault == nil {
      guard let target: String = jobs[index].output?.canonicalPath else { continue }
      jobs[index].fault = uses[target].map { "Line \($0.line) already \($0.verb) this output; choose another name." }
      if jobs[index].fault == nil { uses[target] = (jobs[index].line, "writes") }
    }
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

  private mutating func read(_ object: JSONObject) throws {
    isObject = true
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
        guard
          (Command.render.options + Command.share.options).contains(where: { $0.name == name && $0.valueName == nil })
        else { throw value.error("This is not a flag, so it cannot be true or false.") }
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
    guard ["set", "font-family", "fonts", "limit"].contains(name) else {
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
