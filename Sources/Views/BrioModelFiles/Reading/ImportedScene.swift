import BrioFiles
import BrioGeometry
import BrioViewCore
import CAssimp
import Foundation

/// What Assimp made of a file. The layout of the records is that of `import.c`.
struct ImportedScene {
  struct Mesh {
    let material: Int
    let positions: ArraySlice<UInt8>
    let normals: ArraySlice<UInt8>
    let colors: ArraySlice<UInt8>
    let coordinateSets: [ArraySlice<UInt8>]
    let pointsAndLines: Int
    let indices: ArraySlice<UInt8>
  }

  /// With the default `Limits.expandedWork`.
  private static let processorSeconds: UInt32 = 4
  /// Assimp warns of these in files that it reads as they were meant.
  private static let harmless: [String] = ["UVs are declared to be 3D", "No object detected"]

  let heldBytes: Int
  private(set) var images: [ArraySlice<UInt8>] = []
  private(set) var materials: [ImportedMaterial] = []
  private(set) var meshes: [Mesh] = []
  private(set) var instances: [(mesh: Int, transform: Affine3D)] = []
  private(set) var warnings: [String] = []

  init(_ source: ModelSource) throws {
    let records = try Self.records(of: source)
    heldBytes = records.count
    var reader = WordReader(
      records[...],
      failure: BrioError(
        .badInput,
        "The model is damaged, or takes too long (Limits.expandedWork) or too much memory (Limits.memoryBytes) to "
          + "read; export it again.", at: source.name))
    while case let record = try reader.word(), record != BrioRecordEnd {
      switch record {
      case BrioRecordWarning: note(try reader.text())
      case BrioRecordScene: try readScene(&reader, source: source)
      default:
        let reason = try reader.text().trimmingCharacters(in: CharacterSet(charactersIn: ". \n"))
        guard !reason.contains("bad_alloc") else {
          throw BrioError(
            .limitExceeded, "Reading the model takes too much memory (Limits.memoryBytes).",
            at: source.name)
        }
        throw BrioError(.badInput, "The model cannot be read (\(reason.excerpt)); export it again.", at: source.name)
      }
    }
  }

  private mutating func note(_ line: String) {
    guard !Self.harmless.contains(where: { line.contains($0) }) else { return }
    warnings.append("Assimp says: " + line.trimmingCharacters(in: .whitespacesAndNewlines).excerpt)
  }

  private mutating func readScene(_ reader: inout WordReader, source: ModelSource) throws {
    images = try reader.list { try $0.block() }
    materials = try reader.list { try ImportedMaterial(&$0) }
    meshes = try reader.list {
      try Mesh(
        material: $0.word(), positions: $0.block(), normals: $0.block(), colors: $0.block(),
        coordinateSets: $0.list { try $0.block() }, pointsAndLines: $0.word(), indices: $0.block())
    }
    var parents: [(transform: Affine3D, childrenLeft: Int)] = [(.identity, 1)]
    while let parent = parents.popLast() {
      guard parent.childrenLeft > 0 else { continue }
      let rows = try reader.block().floats
      guard rows.count == 16 else { throw reader.failure }
      func column(_ index: Int) -> SIMD3<Double> { SIMD3(rows[index], rows[index + 4], rows[index + 8]) }
      let whole = Affine3D(x: column(0), y: column(1), z: column(2), origin: column(3)).then(parent.transform)
      instances += try reader.block().words.map { (Int($0), whole) }
      try source.check(work: instances.count * ModelBuilder.objectWork)
      parents += [(parent.transform, parent.childrenLeft - 1), (whole, try reader.word())]
    }
    guard instances.allSatisfy({ $0.mesh < meshes.count }), meshes.allSatisfy({ $0.material < materials.count }) else {
      throw reader.failure
    }
  }

  private static func records(of source: ModelSource) throws -> [UInt8] {
    #if Models
      let files = source.files.map {
        BrioModelFile(name: copy(Array($0.name.utf8CString)), bytes: copy($0.bytes), size: $0.bytes.count)
      }
      defer {
        for file in files {
          file.name.deallocate()
          file.bytes.deallocate()
        }
      }
      // The files are held twice, and the child's results are about half as large as its own model.
      let memory = max((min(source.limits.memoryBytes, 1 << 40) - 2 * source.heldBytes) * 2 / 3, 64 << 20)
      let share = max(source.limits.expandedWork / Limits().expandedWork, 1)
      let descriptor = brio_import_model(
        files, files.count, source.isGLTF ? "glTF2" : "Wavefront", memory, processorSeconds * UInt32(min(share, 10_000))
      )
      guard descriptor >= 0 else {
        let message =
          Int(descriptor) == BrioImportNoLibrary
          ? "Reading a model needs Assimp; install libassimp-dev." : "No process can be started to read the model."
        throw BrioError(.badInput, message, at: source.name)
      }
      return Array(try FileHandle(fileDescriptor: descriptor, closeOnDealloc: true).readToEnd() ?? Data())
    #else
      throw BrioError(
        .badInput, "Brio was built without the package trait Models, so it reads no models; build it with that trait.",
        at: source.name)
    #endif
  }

  private static func copy<Element>(_ elements: [Element]) -> UnsafePointer<Element> {
    let start: UnsafeMutablePointer<Element> = .allocate(capacity: elements.count + 1)
    start.initialize(from: elements, count: elements.count)
    return UnsafePointer(start)
  }
}
