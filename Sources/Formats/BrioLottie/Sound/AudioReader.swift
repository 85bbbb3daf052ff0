import BrioFiles
import BrioMedia

/// Reads audio layers, and the bytes of each sound once. They are decoded only when they are heard.
struct AudioReader {
  /// Finding a place takes a search of the file, so any further sounds are named by their id.
  private static let mostPlaces: Int = 100

  private let container: Container
  private let context: ReadingContext
  private var files: [String: SoundFile?] = [:]
  private(set) var bytes: Int = 0

  init(container: Container, context: ReadingContext) {
    self.container = container
    self.context = context
  }

  /// A sound that cannot be found gives a warning and no content.
  @inline(never)
  mutating func content(of layer: JSONObject, id: String, asset: JSONObject) throws -> LayerModel.Content {
    if files[id] == nil { files[id] = .some(try file(of: asset, id: id)) }
    guard let file = files[id] ?? nil else { return .nothing }
    if let stretch = try layer["tm"] ?? layer["sr"].flatMap({ try $0.quantity() == 1 ? nil : $0 }) {
      context.warn("Sound is not stretched or remapped; it plays at its own speed.", at: stretch)
    }
    let level = try context.scalar(layer["au"]?.object()["lv"], else: 100)
    if case .driven = level { context.warn("A sound's level does not follow its expression.", at: layer.value) }
    return .audio(AudioModel(file: file, start: try layer["st"]?.quantity() ?? 0, level: level))
  }

  private mutating func file(of asset: JSONObject, id: String) throws -> SoundFile? {
    let (name, directory) = try (asset.required("p").string(), asset["u"]?.string() ?? "")
    let content: [UInt8]
    do {
      content = try container.read(file: name, directory: directory)
    } catch let error as BrioError where error.kind != .limitExceeded {
      let sound = DataURL.matches(name) ? "An embedded sound" : "The sound \"\((directory + name).excerpt)\""
      context.warn("\(sound) is not played. \(error.message)", at: asset.value)
      return nil
    }
    bytes += content.count
    guard bytes <= context.limits.decompressedBytes else {
      throw asset.value.error(
        "The file's sounds are over \(context.limits.decompressedBytes) bytes (Limits.decompressedBytes).",
        kind: .limitExceeded)
    }
    let place =
      files.count < Self.mostPlaces ? asset.value.location : "\(container.jsonName): asset \"\(id.excerpt)\""
    return SoundFile(bytes: content, name: place, limits: context.limits)
  }
}
