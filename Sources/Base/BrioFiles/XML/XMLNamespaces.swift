import Glibc

/// The prefixes in scope. Expat could track them, but refuses undeclared ones, which many exporters write.
final class XMLNamespaces {
  private var current: [String: String] = ["xml": "http://www.w3.org/XML/1998/namespace"]
  private var shadowed: [(depth: Int, prefix: String, namespace: String?)] = []

  /// The empty prefix stands for the default namespace.
  subscript(prefix: String) -> String? { current[prefix] }

  func enter(_ tag: XMLTag, depth: Int) {
    tag.forEachPair { name, value in
      guard let prefix = Self.prefix(declaredBy: name) else { return }
      shadowed.append((depth, prefix, current[prefix]))
      current[prefix] = value.pointee == 0 ? nil : String(cString: value)
    }
  }

  func leave(depth: Int) {
    while let last = shadowed.last, last.depth == depth {
      current[last.prefix] = last.namespace
      shadowed.removeLast()
    }
  }

  static func prefix(declaredBy attribute: UnsafePointer<CChar>) -> String? {
    guard strncmp(attribute, "xmlns", 5) == 0 else { return nil }
    return attribute[5] == 0 ? "" : attribute[5] == UInt8(ascii: ":") ? String(cString: attribute + 6) : nil
  }

  static func prefix(of name: UnsafePointer<CChar>) -> String? {
    let length = Int(strcspn(name, ":"))
    return name[length] == 0 ? nil : String(decoding: UnsafeRawBufferPointer(start: name, count: length), as: UTF8.self)
  }

  static func localName(of name: UnsafePointer<CChar>) -> String {
    let length = Int(strcspn(name, ":"))
    return String(cString: name[length] == 0 ? name : name + length + 1)
  }
}
