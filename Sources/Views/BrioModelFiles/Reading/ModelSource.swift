import BrioFiles
import Foundation

/// A model file and the files that it links to, which are all that Assimp gets to see.
struct ModelSource {
  let name: String
  let limits: Limits
  let isGLTF: Bool
  /// The model is first, under a name that picks its importer.
  private(set) var files: [(name: String, bytes: [UInt8])] = []
  private(set) var warnings: [String] = []
  private let folder: AssetFolder
  private var linkedBytes: Int = 0

  init(_ url: URL, folder: AssetFolder, limits: Limits) throws {
    let bytes = try InputFile.read(path: url.path, limits: limits)
    (name, self.folder, self.limits) = (url.relativePath, folder, limits)
    isGLTF = bytes.starts(with: GLB.magic) || url.pathExtension.lowercased() != "obj"
    try isGLTF ? addGLTF(bytes) : addOBJ(bytes)
  }

  var heldBytes: Int { files.reduce(0) { $0 + $1.bytes.count } }

  /// The bytes that a link in the model names.
  func read(_ link: String) throws -> [UInt8] {
    let path = isGLTF ? link.removingPercentEncoding ?? link : link.replacing("\\", with: "/")
    return try folder.read(path.trimmingCharacters(in: .whitespaces), limits: limits)
  }

  /// - Parameter work: In corners of triangles.
  func check(work: Int) throws {
    guard work > limits.expandedWork else { return }
    throw BrioError(
      .limitExceeded,
      "The model has more than the limit of \(limits.expandedWork / 3) triangles (Limits.expandedWork).",
      at: name)
  }

  private mutating func addGLTF(_ bytes: [UInt8]) throws {
    let isBinary = bytes.starts(with: GLB.magic)
    let (json, binary) = isBinary ? try GLB.split(bytes, name: name) : (bytes, [])
    let survey = try JSONDocument.read(json, name: name, limits: limits) {
      // Assimp parses it again, into a larger form.
      try limits.check(memory: 4 * bytes.count + 64 * $0.valueCount, at: name)
      return try GLTFSurvey($0.object(), limits: limits)
    }
    // Assimp offers a glTF that it cannot place to its other importers, which look for their signs near the start.
    let padded =
      [UInt8](repeating: 32, count: 4096) + (try json.withoutByteOrderMark(name: name) ?? json)
    files = [isBinary ? ("model.glb", GLB.join(json: padded, binary: binary)) : ("model.gltf", padded)]
    warnings = survey.warnings
    for link in survey.buffers.distinct {
      do {
        try add(link)
      } catch let error as BrioError {
        throw BrioError(error.kind, error.message, at: "\(name): buffer \(link.excerpt)")
      }
    }
  }

  private mutating func addOBJ(_ bytes: [UInt8]) throws {
    files = [("model.obj", bytes)]
    var (links, work): ([String], Int) = ([], 0)
    // A list of all the lines could take many times the file's size.
    var rest = bytes.drop { $0 <= 32 }
    while !rest.isEmpty {
      let line = rest.prefix { $0 != 10 && $0 != 13 }
      rest = rest[line.endIndex...].drop { $0 <= 32 }
      if line.first == UInt8(ascii: "f") {
        let corners = zip(line, line.dropFirst()).count { $0 <= 32 && $1 > 32 }
        // Cutting a polygon into triangles takes time by the square of its corners.
        work += 3 * max(corners - 2, 0) + corners * (corners / 32)
        try check(work: work)
      }
      guard line.starts(with: "mtllib".utf8) else { continue }
      links.append(String(decoding: line.dropFirst(6).drop { $0 <= 32 }, as: UTF8.self))
    }
    for link in links.distinct {
      do {
        try add(link)
      } catch let error as BrioError where error.kind == .badInput {
        warnings.append("The materials in \(link.excerpt) are left out. \(error.message)")
        files.append((link, Array("# Empty, or Assimp would guess at another name.\n".utf8)))
      }
    }
  }

  private mutating func add(_ link: String) throws {
    let bytes = try read(link)
    linkedBytes += bytes.count
    guard linkedBytes <= limits.decompressedBytes else {
      throw BrioError(
        .limitExceeded, "The linked files have over \(limits.decompressedBytes) bytes (Limits.decompressedBytes).",
        at: name)
    }
    files.append((link, bytes))
    try limits.check(memory: 3 * heldBytes, at: name)
  }
}
