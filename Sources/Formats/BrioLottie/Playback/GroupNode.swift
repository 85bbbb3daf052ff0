import BrioPicture

/// A shape group, or one copy of a repeater, in playback.
///
/// Making the nodes settles once which paths each style paints and which modifiers they pass through. A frame then
/// only pulls on the styles that show.
final class GroupNode {
  enum Child {
    case style(StyleNode)
    case group(GroupNode)
  }

  /// From front to back.
  private(set) var children: [Child] = []
  private(set) var placer: Placer?
  private(set) var blend: Blend = .normal
  private(set) var name: String = ""
  private var content = Cached<Picture>()
  private var placed = Cached<Placed>()

  private init() {}

  /// The root of a shape layer.
  convenience init(_ group: ShapeGroup) {
    var paths: [PlacedPath] = []
    self.init(group, modifiers: [], paths: &paths)
  }

  /// `modifiers` are those of outer groups, the last to act first. The group's paths are added to `paths`.
  private convenience init(_ group: ShapeGroup, modifiers outer: [ModifierNode], paths: inout [PlacedPath]) {
    self.init()
    (blend, name) = (group.blend, group.name)
    placer = group.transform.map { Placer(.transform($0)) }
    var modifiers = outer
    for case .modifier(let modifier) in group.items.reversed() { modifiers.append(ModifierNode(modifier)) }
    let first = paths.count
    for item in group.items {
      switch item {
      case .path(let source):
        paths.append(PlacedPath(node: modifiers.reversed().reduce(PathNode(source)) { $1.apply(to: $0) }))
      case .style(let style):
        if paths.count > first { children.append(.style(StyleNode(style, paths: Array(paths[first...])))) }
      case .modifier:
        modifiers.removeLast()
      case .group(let inner):
        let start = paths.count
        add(GroupNode(inner, modifiers: modifiers, paths: &paths))
        for index in start..<paths.count { paths[index].joinsPrevious = index > start }
      case .merge(let combination, let content, let findings):
        var operands: [PlacedPath] = []
        _ = GroupNode(content, modifiers: [], paths: &operands)
        let merged = PathNode(merging: operands, by: combination, findings: findings)
        paths.append(PlacedPath(node: modifiers.reversed().reduce(merged) { $1.apply(to: $0) }))
      case .repeater(let repeater, let content):
        addCopies(of: content, by: repeater, modifiers: modifiers, paths: &paths)
      }
    }
    if let placer, !placer.neverMoves {
      for index in first..<paths.count { paths[index].placers.append(placer) }
    }
  }

  func draw(at moment: inout Moment) -> Placed {
    placed.value(at: &moment) { moment in
      guard let placement = placer.map({ $0.placement(at: &moment) }) ?? Placement(), placement.opacity > 0,
        placement.matrix.determinant != 0
      else { return .nothing }
      return Placed(picture(at: &moment), placement: placement, blend: blend)
    }
  }

  /// In the group's own coordinates.
  private func picture(at moment: inout Moment) -> Picture {
    content.value(at: &moment) { moment in
      var inside = Picture()
      if children.count > 1 { inside.reserveCapacity(children.count) }
      for child in children.reversed() {
        switch child {
        case .style(let style): inside.append(style.draw(at: &moment))
        case .group(let group): inside.append(group.draw(at: &moment))
        }
      }
      return inside
    }
  }

  private func add(_ group: GroupNode) {
    if !group.children.isEmpty { children.append(.group(group)) }
  }

  /// Copies share their nodes, and so their outlines, unless a later trim treats each of them differently.
  @inline(never)
  private func addCopies(
    of content: ShapeGroup, by repeater: Repeater, modifiers: [ModifierNode], paths: inout [PlacedPath]
  ) {
    let indices: [Int] = Array(0..<Int(repeater.mostCopies))
    let copiesDiffer = modifiers.contains(where: \.isSequential)
    var original: GroupNode?
    var originalPaths: [PlacedPath] = []
    for index in repeater.laterCopiesAreInFront ? indices.reversed() : indices {
      let placer = Placer(.copy(repeater, index: index))
      if original == nil || copiesDiffer {
        originalPaths = []
        for modifier in modifiers { modifier.enclosingCopies.append(placer) }
        original = GroupNode(content, modifiers: modifiers, paths: &originalPaths)
        for modifier in modifiers { modifier.enclosingCopies.removeLast() }
      }
      paths += originalPaths.map {
        PlacedPath(node: $0.node, placers: $0.placers + [placer], joinsPrevious: $0.joinsPrevious)
      }
      let copy = GroupNode()
      copy.placer = placer
      if let original { copy.add(original) }
      add(copy)
    }
  }
}
