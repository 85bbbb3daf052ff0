import BrioFiles

/// Changes to an animation's JSON. Slots, themes and templates all come down to these, so the readers see one plain
/// document, and check what is put in as they check the rest.
struct Edits {
  private var members: [Int: [JSONMember]] = [:]

  mutating func set(_ new: [JSONMember], in object: JSONObject) { members[object.value.id, default: []] += new }

  /// Nil if there are no changes.
  func applied(to root: JSONValue, limits: Limits) throws -> StoredJSON? {
    members.isEmpty ? nil : try StoredJSON(root, adding: members, limits: limits)
  }
}

extension Edits {
  /// Gives each property, text and image that names a slot the members of that slot's value.
  init(slotsOf root: JSONObject) throws {
    var slots: [String: [JSONMember]] = [:]
    for (id, slot) in try root["slots"]?.object().members ?? [] where slot.isObject {
      slots[id] = try slot.object()["p"]?.object().members.map { ($0.name, .copy($0.value)) }
    }
    guard !slots.isEmpty else { return }
    for object in root.value.objects(having: "sid") {
      // Not copied here: a large slot that is named often must meet the limits before it takes the memory.
      if let slot = slots[object.text("sid") ?? ""] { members[object.value.id] = slot }
    }
  }
}

extension JSONLiteral {
  init(_ numbers: some Sequence<Double>) { self = .array(numbers.map(JSONLiteral.number)) }
}
