import BrioFiles

/// An upper bound on what part of an animation takes to draw, worked out while loading so that no frame can fail.
struct Cost: Sendable {
  /// What a layer, a group or a drawing counts for, in vertices.
  static let item: Double = 32
  /// The levels that a layer counts for: one for its content and one for its masks and matte.
  static let layerDepth: Int = 2

  /// In vertices. Floating point, so that multiplying repeaters cannot overflow.
  var work: Double = 0
  /// The vertices that a later style or modifier would act on.
  var vertices: Double = 0
  /// How deep evaluating and drawing recurse.
  var depth: Int = 0

  /// Adds something that is drawn beside this.
  mutating func add(_ other: Cost) {
    work += other.work
    vertices += other.vertices
    depth = max(depth, other.depth)
  }

  func check(against limits: Limits, at place: JSONValue) throws {
    guard work <= Double(limits.expandedWork) else {
      throw place.error(
        "With its repeaters, stars and precompositions expanded, a frame is more work than \(limits.expandedWork) "
          + "vertices (Limits.expandedWork).", kind: .limitExceeded)
    }
    guard depth <= limits.nesting else {
      throw place.error(
        "Precompositions, mattes, groups and modifiers are nested more than \(limits.nesting) deep (Limits.nesting).",
        kind: .limitExceeded)
    }
  }
}
