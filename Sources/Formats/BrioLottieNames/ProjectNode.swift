import BrioFiles
import BrioGeometry

/// A composition, a layer, a group or a property, as After Effects' timeline shows it. Expressions and key paths find
/// things by these names. Nothing changes once the project is made.
package final class ProjectNode: @unchecked Sendable {
  package enum Role: Equatable {
    case composition(size: Point)
    case layer
    case group
    /// A list of shapes, which names and key paths may skip.
    case contents
    case property(Kind)
  }

  package enum Kind: Equatable {
    case number, vector, color, path, gradient, text
    /// A number that multiplies the work of drawing.
    case count
    /// A number that picks a layer.
    case layerIndex
    /// The amount of a text's expression selector, which has no keyframes.
    case selection
    /// A position whose components are properties of their own.
    case splitPosition
  }

  package let role: Role
  package let label: PropertyLabel
  /// Nil for a property that the file leaves at its default, and for a group that the file has no object for.
  package let json: JSONObject?
  /// Differs for each node, and stays the same when values are replaced.
  package let serial: Int
  package private(set) unowned var parent: ProjectNode?
  package private(set) var children: [ProjectNode] = []
  /// The composition that a layer shows.
  package internal(set) unowned var source: ProjectNode?

  init(_ role: Role, _ label: PropertyLabel, json: JSONObject?, serial: Int, in parent: ProjectNode?) {
    (self.role, self.label, self.json, self.serial, self.parent) = (role, label, json, serial, parent)
    parent?.children.append(self)
  }

  func makeRoom(for more: Int) { children.reserveCapacity(children.count + more) }

  package var name: String { label.name }

  package var kind: Kind? {
    if case .property(let kind) = role { kind } else { nil }
  }

  package var expression: JSONValue? { kind == .splitPosition ? nil : json?["x"].flatMap { $0.isString ? $0 : nil } }

  /// This node, or the nearest around it that is a layer.
  package var layer: ProjectNode { role == .layer ? self : parent?.layer ?? self }
  package var composition: ProjectNode { parent?.composition ?? self }

  package func child(attribute: String) -> ProjectNode? { children.first { $0.label.attributes.contains(attribute) } }

  package func child(named name: String) -> ProjectNode? {
    children.first { $0.name == name } ?? children.first { $0.label.matchName == name } ?? child(attribute: name)
  }

  package func child(index: Int) -> ProjectNode? { children.first { $0.label.index == index } }

  /// One of the object's plain numbers.
  package func number(_ key: StaticString) -> Double? { try? json?[key]?.quantity() }

  package func flag(_ key: StaticString) -> Bool { (try? json?.flag(key)) ?? false }
}

/// The ways in which a script can ask for a node. All the properties of a kind share one.
package final class PropertyLabel: Sendable {
  package let name: String
  /// The same in every language of After Effects.
  package let matchName: String
  /// Counted from 1.
  package let index: Int
  package let attributes: [String]
  /// The value of a property that the file leaves out.
  package let fallback: Double

  init(name: String, matchName: String = "", index: Int = 0, attributes: [String] = [], fallback: Double = 0) {
    (self.name, self.matchName, self.index, self.attributes, self.fallback) = (
      name, matchName, index, attributes, fallback
    )
  }
}
