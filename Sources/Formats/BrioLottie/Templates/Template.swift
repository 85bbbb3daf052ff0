import BrioFiles
import BrioLottieNames

/// All that can be set in an animation, by key. Nothing changes once it is made.
final class Template: @unchecked Sendable {
  struct Entry {
    let key: String
    /// The key's bytes, with 0 between names, so that a wildcard can tell that from a dot inside a name.
    let path: [UInt8]
    let isSlot: Bool
    let site: Site
  }

  let project: Project
  /// Slots come first.
  private(set) var entries: [Entry] = []
  private var entriesByKey: [String: [Entry]] = [:]
  private var visited: Set<Int> = []
  private var bytesLeft: Int

  init(_ project: Project, limits: Limits) throws {
    self.project = project
    bytesLeft = limits.decompressedBytes
    // A composition is listed once, under the first layer that shows it. One that no layer shows may hold controls.
    for composition in project.compositions where !visited.contains(composition.serial) {
      var pending: [(node: ProjectNode, path: [UInt8])] = [
        (composition, visited.isEmpty ? [] : Self.path([], composition.name))
      ]
      while let (node, path) = pending.popLast() {
        if node.parent == nil, !visited.insert(node.serial).inserted { continue }
        bytesLeft -= 2 * path.count * (node.children.count + 4)
        guard bytesLeft >= 0 else {
          throw project.json.root.error(
            "The key paths are too long to list (Limits.decompressedBytes).", kind: .limitExceeded)
        }
        addEntries(of: node, at: path)
        if let source = node.source { pending.append((source, path)) }
        pending += node.children.reversed().map { ($0, $0.role == .contents ? path : Self.path(path, $0.name)) }
      }
    }
    entries =
      entries.compactMap { entry in
        entry.site.slot.map { Entry(key: $0, path: Array($0.utf8), isSlot: true, site: entry.site) }
      } + entries
    entriesByKey = Dictionary(grouping: entries, by: \.key)
  }

  /// Those with exactly this key or, if there are none, those that it matches as a pattern.
  func entries(matching key: String) -> [Entry] {
    if let exact = entriesByKey[key] { return exact }
    guard key.contains("*") else { return [] }
    let pattern = KeyPattern(key)
    return entries.filter { pattern.matches($0.path) }
  }

  func unknown(_ key: String) -> BrioError {
    let keys = entries.map(\.key)
    let alike: [String] = Array(
      keys.lazy.filter { abs($0.utf8.count - key.utf8.count) <= 20 && $0.utf8.count < 200 }.prefix(4000))
    let nearest =
      keys.first { $0.lowercased().hasSuffix("." + key.lowercased()) } ?? Spelling.closest(
        to: String(key.prefix(200)), among: alike)
      ?? keys.first { $0.hasPrefix(key + ".") }
    let hint =
      nearest.map { "Did you mean \"\($0.split(separator: ".").map { String($0).excerpt }.joined(separator: "."))\"? " }
      ?? ""
    return BrioError(
      .badOption, "Nothing has the key \"\(key.excerpt)\". \(hint)'brio info' lists the keys.",
      at: project.json.root.location)
  }

  private static func path(_ path: [UInt8], _ name: String) -> [UInt8] { path + (path.isEmpty ? [] : [0]) + name.utf8 }

  private func add(_ site: Site, at path: [UInt8]) {
    let key = String(decoding: path.map { $0 == 0 ? UInt8(ascii: ".") : $0 }, as: UTF8.self)
    entries.append(Entry(key: key, path: path, isSlot: false, site: site))
  }

  private func addEntries(of node: ProjectNode, at path: [UInt8]) {
    guard let object = node.json, !node.name.isEmpty || node.role == .layer else { return }
    switch node.kind {
    case .number, .count: add(.property(object, .number), at: path)
    case .vector: add(.property(object, .vector), at: path)
    case .color: add(.property(object, .color), at: path)
    case .gradient: if let gradient = node.parent?.json?.part("g") { add(.gradient(gradient), at: path) }
    case nil where node.role == .layer:
      if node.number("ty") == 1 { add(.solid(object), at: Self.path(path, "Color")) }
      if node.number("ty") == 2, let asset = project.assets[object.text("refId") ?? ""] {
        add(.image(asset: asset), at: Self.path(path, "Image"))
      }
      guard let text = object.part("t")?.part("d") else { return }
      add(.text(text, member: "t", .text), at: Self.path(path, "Text"))
      add(.text(text, member: "fc", .color), at: Self.path(path, "Text Color"))
      add(.text(text, member: "s", .number), at: Self.path(path, "Text Size"))
      if text.keyframes.first?.part("s")?["sc"] != nil {
        add(.text(text, member: "sc", .color), at: Self.path(path, "Text Stroke Color"))
      }
    default: break
    }
  }
}
