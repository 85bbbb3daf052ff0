import BrioFiles
import BrioGeometry

/// A file's tree of named things. It is made only for a file that has expressions or is used as a template.
///
/// It forgives what is malformed: the readers that draw report that, where it matters.
package final class Project: @unchecked Sendable {
  /// An expression's look-up of a key counts as one step, so it must not be long.
  private static let mostKeys: Int = 256
  /// In vertices.
  private static let workOfNode: Int = 4

  package let json: StoredJSON
  package let frameRate: Double
  /// Of the main composition, in frames.
  package let times: ClosedRange<Double>
  /// The main one is first.
  package private(set) var compositions: [ProjectNode] = []
  package private(set) var assets: [String: JSONObject] = [:]
  /// Those that may have an expression, by the id of each one's object.
  package private(set) var nodes: [Int: ProjectNode] = [:]
  private var compositionsByID: [String: ProjectNode] = [:]
  private var count: Int = 0
  private var crowded: JSONValue?
  private let limits: Limits

  /// Once it is, no more items are added, and the file is refused.
  var isFull: Bool { count > limits.expandedWork / Self.workOfNode }

  package init(_ json: StoredJSON, limits: Limits) throws {
    (self.json, self.limits) = (json, limits)
    let root = try json.root.object()
    frameRate = try root.required("fr").quantity()
    let first = try root["ip"]?.quantity() ?? 0
    times = first...max(first, try root.required("op").quantity())
    for asset in root.list("assets").reversed() { assets[asset.text("id") ?? ""] = asset }
    _ = composition(root, shownBy: root)
    // The list grows as layers show further compositions. Those that no layer shows come last.
    var unshown = root.list("assets").filter { $0["layers"] != nil }[...]
    var finished = 0
    while finished < compositions.count || !unshown.isEmpty {
      if finished == compositions.count, let asset = unshown.popFirst() {
        _ = composition(id: asset.text("id"), shownBy: root)
        continue
      }
      for (position, layer) in (compositions[finished].json?.list("layers") ?? []).enumerated() {
        addLayer(layer, position: position, to: compositions[finished])
        guard isFull else { continue }
        throw layer.value.error(
          "Its layers, shapes and properties are more work than \(limits.expandedWork) vertices (Limits.expandedWork).",
          kind: .limitExceeded)
      }
      finished += 1
    }
    guard let crowded else { return }
    throw crowded.error("This has over \(Self.mostKeys) keys, which no exporter writes.")
  }

  @discardableResult
  func add(_ role: ProjectNode.Role, _ label: PropertyLabel, json: JSONObject?, to parent: ProjectNode?) -> ProjectNode
  {
    count += 1
    let node = ProjectNode(role, label, json: json, serial: count, in: parent)
    if let json, json["x"] != nil { nodes[json.value.id] = node }
    if let json, json.count > Self.mostKeys { crowded = json.value }
    return node
  }

  func composition(id: String?, shownBy layer: JSONObject) -> ProjectNode? {
    guard let id, let asset = assets[id], asset["layers"] != nil else { return nil }
    if compositionsByID[id] == nil { compositionsByID[id] = composition(asset, shownBy: layer) }
    return compositionsByID[id]
  }

  /// Many files give a precomposition's name and size only in the layers that show it.
  func composition(_ object: JSONObject, shownBy layer: JSONObject) -> ProjectNode {
    func side(_ key: StaticString) -> Double { (try? (object[key] ?? layer[key])?.quantity()) ?? 0 }
    let label = PropertyLabel(name: object.text("nm") ?? layer.text("nm") ?? "")
    let node = add(.composition(size: Point(side("w"), side("h"))), label, json: object, to: nil)
    compositions.append(node)
    return node
  }
}
