extension Element {
  /// This element and those that it is in, innermost first.
  package final var lineage: some Sequence<Element> { sequence(first: self, next: \.parent) }

  /// Those of a kind, here and inside, in the order in which they are drawn. The search ends at each that it finds.
  package final func outermost<Kind>(_ kind: Kind.Type, where isSearched: (Element) -> Bool = { _ in true }) -> [Kind] {
    guard isSearched(self) else { return [] }
    return (self as? Kind).map { [$0] } ?? subviews.flatMap { $0.outermost(kind, where: isSearched) }
  }

}

extension Element {
  /// The outermost node, inside its container, that stands for this element and no other.
  package final var itemNode: Node? {
    node?.lineage.prefix { !($0 is HostNode) && $0.elements.count == 1 }.reduce(nil) { $1 }
  }

  /// Its `tag`, or else its identifier in a `ForEach`.
  package final var tag: AnyHashable? { traits[TagKey.self]?.value ?? origin?.identifierInLayout }
}

extension Node {
  /// What `id` or a `ForEach` calls the view of a stack that this node is the outermost part of.
  package var identifierInLayout: AnyHashable? {
    for node in lineage.prefix(while: { !($0 is HostNode) }) {
      if let identifier = (node.parent as? any IdentifyingNode)?.identifier(of: node) { return identifier }
    }
    return nil
  }
}
