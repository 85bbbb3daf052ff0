/// An XML format of workouts. Elements are known by their name and their parent, in whatever namespace, since
/// exporters disagree on those.
protocol XMLFormat {
  /// What an element means.
  associatedtype Role

  static var root: Role { get }

  init(recording: Recording)
  /// Nil skips the element and all within it.
  mutating func open(_ tag: XMLTag, in parent: Role, reader: XMLReader) -> Role?
  mutating func close(_ role: Role, content: XMLField) throws
  func finish()
}

/// Picks the format by the root element.
final class WorkoutXML: XMLHandler {
  private let recording: Recording
  private var walker: (any XMLHandler)?
  private var finish: () -> Void = {}

  private init(recording: Recording) {
    self.recording = recording
  }

  /// Whether the first character, in any encoding, is a bracket.
  static func mayMatch(_ bytes: [UInt8]) -> Bool { bytes.first { (0x21..<0x80).contains($0) } == UInt8(ascii: "<") }

  /// Whether the start of a file reaches a workout's root element.
  static func matches(_ head: [UInt8]) -> Bool {
    let recording = Recording(name: "", limits: Limits())
    try? read(head, into: recording)
    return !recording.format.isEmpty
  }

  static func read(_ bytes: [UInt8], into recording: Recording) throws {
    let handler = WorkoutXML(recording: recording)
    let end = try XMLReader.read(
      bytes, name: recording.name, limits: recording.limits, mayBeCutShort: true, into: handler)
    handler.finish()
    if let end { try recording.stopEarly(at: end) }
  }

  func start(_ tag: XMLTag, in reader: XMLReader) throws {
    if let walker { return try walker.start(tag, in: reader) }
    recording.noteMaker(tag["creator"])
    switch tag.name {
    case "gpx": begin(GPXReader.self, named: "gpx")
    case "TrainingCenterDatabase": begin(TCXReader.self, named: "tcx")
    default: throw reader.error("This is XML, but not GPX or TCX: its root is <\(tag.name.excerpt)>.")
    }
  }

  func text(_ piece: UnsafeRawBufferPointer) { walker?.text(piece) }

  func end(in reader: XMLReader) throws { try walker?.end(in: reader) }

  private func begin<Format: XMLFormat>(_: Format.Type, named name: String) {
    let walker = Walker<Format>(recording: recording)
    (self.walker, finish, recording.format) = (walker, { walker.format.finish() }, name)
  }
}

private final class Walker<Format: XMLFormat>: XMLHandler {
  /// No value that is read is longer, in bytes.
  private static var longestText: Int { 4096 }

  private(set) var format: Format
  private let recording: Recording
  private var path: [Format.Role?] = [Format.root]
  private var content: [UInt8] = []

  init(recording: Recording) {
    (self.recording, format) = (recording, Format(recording: recording))
  }

  func start(_ tag: XMLTag, in reader: XMLReader) {
    path.append(path[path.count - 1].flatMap { format.open(tag, in: $0, reader: reader) })
    content.removeAll(keepingCapacity: true)
  }

  func text(_ piece: UnsafeRawBufferPointer) {
    if content.count < Self.longestText { content += piece }
  }

  func end(in reader: XMLReader) throws {
    guard let role = path.removeLast() else { return }
    try format.close(role, content: XMLField(content, recording: recording, reader: reader))
  }
}
