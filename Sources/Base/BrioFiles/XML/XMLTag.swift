import Glibc

/// An element's start tag. It is lent to a handler for one call, and may not be kept.
package struct XMLTag {
  package struct Attribute: Hashable, Sendable {
    /// Nil if it has no prefix, or one that was never declared.
    package let namespace: String?
    package let name: String
    package let value: String
  }

  let qualifiedName: UnsafePointer<CChar>
  /// Names and values in turn, up to a nil.
  let pairs: UnsafePointer<UnsafePointer<CChar>?>
  let namespaces: XMLNamespaces

  /// Without its prefix.
  package var name: String { XMLNamespaces.localName(of: qualifiedName) }

  /// Nil if there is none, or if the prefix was never declared.
  package var namespace: String? { namespaces[XMLNamespaces.prefix(of: qualifiedName) ?? ""] }

  /// In the order written, without the declarations of namespaces.
  package var attributes: [Attribute] {
    var attributes: [Attribute] = []
    forEachPair { name, value in
      guard XMLNamespaces.prefix(declaredBy: name) == nil else { return }
      attributes.append(
        Attribute(
          namespace: XMLNamespaces.prefix(of: name).flatMap { namespaces[$0] },
          name: XMLNamespaces.localName(of: name), value: String(cString: value)))
    }
    return attributes
  }

  /// The value of an attribute that has no prefix.
  package subscript(attribute: String) -> String? {
    var found: String?
    forEachPair { name, value in
      if strcmp(name, attribute) == 0 { found = String(cString: value) }
    }
    return found
  }

  func forEachPair(_ body: (UnsafePointer<CChar>, UnsafePointer<CChar>) -> Void) {
    var next = pairs
    while let name = next[0], let value = next[1] {
      body(name, value)
      next += 2
    }
  }
}
