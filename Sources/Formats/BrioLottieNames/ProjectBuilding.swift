import BrioFiles

extension Project {
  func addLayer(_ object: JSONObject, position: Int, to composition: ProjectNode) {
    let index = (try? object["ind"]?.integer()) ?? position + 1
    let label = PropertyLabel(name: object.text("nm") ?? "Layer \(index)", index: index)
    let layer = add(.layer, label, json: object, to: composition)
    if object["shapes"] != nil {
      addShapes(object.list("shapes"), to: add(.contents, .layerContents, json: nil, to: layer))
    }
    if let text = object.part("t") {
      addText(text, to: add(.group, .text, json: nil, to: layer))
    }
    let masks = add(.group, .masks, json: nil, to: layer)
    for mask in object.list("masksProperties") where !isFull {
      add(.mask, of: mask, to: item(mask, called: "Mask", in: masks))
    }
    addEffects(object.list("ef"), to: add(.group, .effects, json: nil, to: layer))
    let transform = add(.group, .layerTransform, json: nil, to: layer)
    let placement = object.part("ks")
    add(.layerTransform, of: placement, to: transform)
    add(placement?["rz"] == nil ? .flatRotation : .spaceRotation, of: placement, to: transform)
    add([KnownProperty].layer.filter { object[$0.key] != nil }, of: object, to: layer)
    if object["layers"] == nil { addUnnamedProperties(of: object, to: layer) }
    layer.source =
      object["layers"] == nil
      ? self.composition(id: object.text("refId"), shownBy: object) : self.composition(object, shownBy: object)
  }

  private func add(_ properties: [KnownProperty], of owner: JSONObject?, to parent: ProjectNode) {
    parent.makeRoom(for: properties.count)
    for property in properties {
      let object = owner?.part(property.key)
      let isSplit = property.kind == .vector && (try? object?.flag("s")) == true
      // A gradient's stops lie one level down, beside their count.
      let json = property.kind == .gradient ? object?.part("k") : object
      add(.property(isSplit ? .splitPosition : property.kind), property.label, json: json, to: parent)
      if isSplit { add(.splitPosition, of: object, to: parent) }
    }
  }

  /// Something that the designer has added to a list, and may have named.
  private func item(_ object: JSONObject, called fallback: String, number: Int? = nil, in parent: ProjectNode)
    -> ProjectNode
  {
    add(.group, label(of: object, called: fallback, number: number, in: parent), json: object, to: parent)
  }

  private func label(of object: JSONObject, called fallback: String, number: Int? = nil, in parent: ProjectNode)
    -> PropertyLabel
  {
    let index = (try? object["ix"]?.integer()) ?? parent.children.count + 1
    return PropertyLabel(
      name: object.text("nm") ?? "\(fallback) \(number ?? index)", matchName: object.text("mn") ?? "", index: index)
  }

  private func addShapes(_ shapes: [JSONObject], to contents: ProjectNode) {
    var counts: [String: Int] = [:]
    for shape in shapes where !isFull {
      guard case let type = shape.text("ty") ?? "", type != "tr" else { continue }
      let known = [KnownProperty].shapes[type] ?? (name: "Shape", properties: [])
      counts[known.name, default: 0] += 1
      let node = item(shape, called: known.name, number: counts[known.name], in: contents)
      add(known.properties, of: shape, to: node)
      if shape["it"] != nil {
        let items = shape.list("it")
        addShapes(items, to: add(.contents, .groupContents, json: nil, to: node))
        let transform = add(.group, .groupTransform, json: nil, to: node)
        add(.groupTransform, of: items.last { $0.text("ty") == "tr" }, to: transform)
      } else if let step = shape.part("tr") {
        add(.repeaterTransform, of: step, to: add(.group, .repeaterTransform, json: nil, to: node))
      }
      addDashes(shape.list("d"), to: node)
    }
  }

  @inline(never)
  private func addDashes(_ entries: [JSONObject], to stroke: ProjectNode) {
    guard !entries.isEmpty else { return }
    let dashes = add(.group, .dashes, json: nil, to: stroke)
    for (position, entry) in entries.enumerated() where !isFull {
      let (word, turn) = (position % 2 == 0 ? "Dash" : "Gap", position / 2 + 1)
      let property =
        entry.text("n") == "o"
        ? KnownProperty("v", 7, "Offset", "Vector Stroke Offset")
        : KnownProperty("v", position + 1, turn == 1 ? word : "\(word) \(turn)", "Vector Stroke \(word) \(turn)")
      add([property], of: entry, to: dashes)
    }
  }

  private func addEffects(_ effects: [JSONObject], to parent: ProjectNode) {
    for effect in effects where !isFull {
      guard let value = effect.part("v") else {
        addEffects(effect.list("ef"), to: item(effect, called: "Effect", in: parent))
        continue
      }
      let type = try? effect["ty"]?.integer()
      let kind: ProjectNode.Kind =
        type == 2 ? .color : type == 10 ? .layerIndex : value.firstNumbers.count > 1 ? .vector : .number
      add(.property(kind), label(of: effect, called: "Value", in: parent), json: value, to: parent)
    }
  }

  private func addText(_ text: JSONObject, to parent: ProjectNode) {
    add(.sourceText, of: text, to: parent)
    add(.textPath, of: text.part("p"), to: add(.group, .pathOptions, json: nil, to: parent))
    let animators = add(.group, .animators, json: nil, to: parent)
    for object in text.list("a") where !isFull {
      let animator = item(object, called: "Animator", in: animators)
      if let range = object.part("s") {
        let selectors = add(.group, .selectors, json: nil, to: animator)
        let selector = item(range, called: "Range Selector", in: selectors)
        if range["x"]?.isString == true {
          add(.property(.selection), PropertyLabel(name: "Amount"), json: range, to: selector)
        } else {
          add(.rangeSelector, of: range, to: selector)
        }
      }
      add(
        .textAnimator, of: object.part("a"),
        to: add(.group, .animatorProperties, json: nil, to: animator))
    }
  }

  /// Gives a node to each property that has an expression but no known name, such as a layer style's.
  private func addUnnamedProperties(of object: JSONObject, to layer: ProjectNode) {
    for property in object.value.objects(having: "x")
    where property["x"]?.isString == true && property["k"] != nil && nodes[property.value.id] == nil {
      let kind: ProjectNode.Kind = property.firstNumbers.count > 1 ? .vector : .number
      add(.property(kind), PropertyLabel(name: ""), json: property, to: layer)
    }
  }
}

/// The groups that After Effects makes by itself.
extension PropertyLabel {
  fileprivate static let layerContents = group("Contents", "Root Vectors Group", 2, "content")
  fileprivate static let text = group("Text", "Text Properties", 2, "text")
  fileprivate static let masks = group("Masks", "Mask Parade", 3, "mask")
  fileprivate static let effects = group("Effects", "Effect Parade", 4, "effect")
  fileprivate static let layerTransform = group("Transform", "Transform Group", 5, "transform")
  fileprivate static let groupContents = group("Contents", "Vectors Group", 2, "content")
  fileprivate static let groupTransform = group("Transform", "Vector Transform Group", 3, "transform")
  fileprivate static let repeaterTransform = group("Transform", "Vector Repeater Transform", 4, "transform")
  fileprivate static let dashes = group("Dashes", "Vector Stroke Dashes", 9, "dash")
  fileprivate static let pathOptions = group("Path Options", "Text Path Options", 2, "pathOption")
  fileprivate static let animators = group("Animators", "Text Animators", 4, "animator")
  fileprivate static let selectors = group("Selectors", "Text Selectors", 1, "selector")
  fileprivate static let animatorProperties = group("Properties", "Text Animator Properties", 2, "property")

  private static func group(_ name: String, _ matchName: String, _ index: Int, _ attribute: String) -> PropertyLabel {
    PropertyLabel(name: name, matchName: "ADBE " + matchName, index: index, attributes: [attribute])
  }
}
