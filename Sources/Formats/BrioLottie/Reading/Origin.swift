import BrioFiles
import BrioLottieNames
import BrioText
import Synchronization

/// What an animation was read from, kept so that it can be read again with other values.
final class Origin: Sendable {
  struct Settings: Sendable {
    let fonts: FontSettings
    let assets: String?
    let limits: Limits
  }

  typealias Reading = (document: Document, origin: Origin)

  let container: Container
  private let settings: Settings
  /// With slots, theme and values filled in. Nil if that is the container's JSON as it is.
  private let json: StoredJSON?
  private let madeTemplate = Mutex<Template?>(nil)

  var limits: Limits { settings.limits }

  private init(container: Container, settings: Settings, json: StoredJSON?) {
    (self.container, self.settings, self.json) = (container, settings, json)
  }

  static func reading(_ container: Container, settings: Settings) throws -> Reading {
    let limits = settings.limits
    try limits.check(memory: container.loadingBytes, at: container.jsonName)
    return try JSONDocument.read(container.json, name: container.jsonName, limits: limits) { root in
      try limits.check(memory: container.loadingBytes + 2 * Cost.bytesOfValue * root.valueCount, at: root.location)
      let slotted =
        root.isObject ? try Edits(slotsOf: root.object()).applied(to: root, limits: limits) : nil
      defer { extendLifetime(slotted) }
      let themed = try container.theme.flatMap { theme in
        try JSONDocument.read(theme.json, name: theme.name, limits: limits) {
          let base = slotted?.root ?? root
          return try Theme($0, animationID: container.manifest.animationID, root: base, limits: limits).edits.applied(
            to: base, limits: limits)
        }
      }
      let json = themed ?? slotted
      return try reading(json?.root ?? root, keptAs: json, from: container, settings: settings)
    }
  }

  func reading(_ json: StoredJSON, from container: Container) throws -> Reading {
    try Self.reading(json.root, keptAs: json, from: container, settings: settings)
  }

  /// Another of its archive's animations or themes.
  ///
  /// - Parameter heldBytes: The memory that others already take.
  func reading(animation: String?, theme: String?, besides heldBytes: Int) throws -> Reading {
    var limits = limits
    limits.memoryBytes -= heldBytes
    let other = try Container(
      container.archiveBytes, name: container.name, animation: animation, theme: theme, folder: container.folder,
      limits: limits)
    return try Self.reading(other, settings: Settings(fonts: settings.fonts, assets: settings.assets, limits: limits))
  }

  private static func reading(
    _ root: JSONValue, keptAs json: StoredJSON?, from container: Container, settings: Settings
  ) throws -> Reading {
    let document = try Document(
      root, container: container, fonts: settings.fonts, assets: settings.assets, limits: settings.limits)
    var container = container
    container.decoded = document.decoded
    return (document, Origin(container: container, settings: settings, json: json))
  }

  func storedJSON() throws -> StoredJSON {
    try json
      ?? JSONDocument.read(container.json, name: container.jsonName, limits: limits) {
        try StoredJSON($0, limits: limits)
      }
  }

  /// Made when it is first asked for.
  func template() throws -> Template {
    try madeTemplate.withLock { made in
      if let made { return made }
      let template = try Template(Project(storedJSON(), limits: limits), limits: limits)
      made = template
      return template
    }
  }
}
