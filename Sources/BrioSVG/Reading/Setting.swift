import BrioFiles
import BrioPicture

/// Changes that a user of a template makes by id.
extension Tree {
  private static let geometry: [String] = ["href", "d", "points", "x1", "y1", "x2", "y2", "offset", "startOffset"]

  func index(ofID id: String, file: String) throws -> Int {
    if let index = indices[id] { return index }
    let hint: String =
      Spelling.closest(to: id, among: indices.keys.sorted()).map { "; did you mean \"\($0.excerpt)\"?" } ?? "."
    throw BrioError(.badOption, "No element has the id \"\(id.excerpt)\"\(hint)", at: file)
  }

  mutating func set(_ key: String, to value: String, file: String) throws {
    guard let dot = key.lastIndex(of: ".") else {
      throw BrioError(
        .badOption, "The key \"\(key.excerpt)\" must be an id and a property, such as sky.fill.", at: file)
    }
    let (index, name): (Int, String) = (
      try self.index(ofID: String(key[..<dot]), file: file), String(key[dot...].dropFirst())
    )
    let element: Element = elements[index]
    if name == "text", element.holdsText, element.name != "style" { return setText(value, of: index) }
    let attributes: [String] =
      Self.geometry + element.attributes.keys.filter { !["id", "class", "style"].contains($0) }.sorted()
    guard Property.named[name] != nil || attributes.contains(name) else {
      let known: [String] = Property.allCases.map(\.rawValue) + attributes + (element.holdsText ? ["text"] : [])
      let hint: String = Spelling.closest(to: name, among: known).map { "; did you mean \"\($0.excerpt)\"?" } ?? "."
      throw BrioError(.badOption, "A <\(element.name.excerpt)> has no \"\(name.excerpt)\" to set\(hint)", at: file)
    }
    if let expected = Property.named[name]?.complaint(about: value.trimmed) {
      throw BrioError(.badOption, "\(key.excerpt) takes \(expected), not \"\(value.excerpt)\".", at: file)
    }
    elements[index].attributes[name] = value
    elements[index].declare(Declaration(name: name, value: value.trimmed))
    elements[index].readPathData()
  }

  /// Design tools put a text's position and style on a span inside it, so the first span that holds text is kept.
  private mutating func setText(_ text: String, of index: Int) {
    let ownText: Bool = elements[index].content.contains {
      if case .text(let own) = $0 { !own.trimmed.isEmpty } else { false }
    }
    guard !ownText, let inner = elements[index].children.first(where: { elements[$0].holdsText }) else {
      elements[index].content = [.text(text)]
      return
    }
    elements[index].content = [.element(inner)]
    setText(text, of: inner)
  }
}

extension Property {
  /// What a value should have been, if it is not valid.
  fileprivate func complaint(about value: String) -> String? {
    switch self {
    case .fill, .stroke, .color, .stopColor, .floodColor, .lightingColor: PaintChoice(value) == nil ? "a colour" : nil
    case .opacity, .fillOpacity, .strokeOpacity, .stopOpacity, .floodOpacity: value.amount == nil ? "a number" : nil
    case .strokeWidth, .strokeDashoffset, .fontSize, .x, .y, .width, .height, .cx, .cy, .r, .rx, .ry:
      Length(value) == nil ? "a length" : nil
    case .transform:
      Affine(transformList: value, ruler: Ruler(viewport: .zero, rootViewport: .zero)) == nil ? "a transform" : nil
    default: nil
    }
  }
}
