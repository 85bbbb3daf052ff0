@_spi(Reflection) import Swift

/// A value that never changes, and is made anew in each update with boxes that make its bytes differ.
package protocol SelfComparing {
  /// True only if both are surely the same.
  @MainActor func isEquivalent(to other: Self) -> Bool
}

extension Optional: SelfComparing where Wrapped: SelfComparing {
  package func isEquivalent(to other: Self) -> Bool {
    guard let self, let other else { return self == nil && other == nil }
    return self.isEquivalent(to: other)
  }
}

/// What the engine needs to know about a type's stored properties, found once for each type.
///
/// Swift has no safe way to reach a stored property that is private or a closure, so this file alone in the view engine
/// works with addresses.
@MainActor
package struct TypeLayout {
  private enum Comparison {
    case equatable(any Equatable.Type)
    case own(any SelfComparing.Type)
    /// Closures, references and enumerations. Equal bytes mean equal values; the reverse need not hold.
    case bytes(count: Int)
  }

  private static var known: [ObjectIdentifier: TypeLayout] = [:]

  private var comparisons: [(offset: Int, comparison: Comparison)] = []
  /// Innermost first, so that a custom property is updated after those inside it.
  private var properties: [(offset: Int, type: any DynamicProperty.Type)] = []
  /// Whether one of its own fields is a property that works only once it is installed.
  package private(set) var hasSelfContainedProperty: Bool = false

  package static func of(_ type: Any.Type) -> TypeLayout {
    if let layout = known[ObjectIdentifier(type)] { return layout }
    var layout = TypeLayout()
    layout.addComparisons(for: type, at: 0)
    layout.addProperties(of: type, at: 0)
    layout.hasSelfContainedProperty = fields(of: type).contains { $0.type is any SelfContainedProperty.Type }
    known[ObjectIdentifier(type)] = layout
    return layout
  }

  package var propertyCount: Int { properties.count }

  /// True only if the values are surely the same.
  package func areEquivalent<Value>(_ first: Value, _ second: Value) -> Bool {
    withUnsafePointer(to: first) { first in
      withUnsafePointer(to: second) { second in
        comparisons.allSatisfy { offset, comparison in
          let left = UnsafeRawPointer(first) + offset
          let right = UnsafeRawPointer(second) + offset
          switch comparison {
          case .equatable(let type):
            return type.areEqual(left, right)
          case .own(let type):
            return type.areEquivalent(at: left, right)
          case .bytes(let count):
            return left.hasSameBytes(as: right, count: count)
          }
        }
      }
    }
  }

  /// Connects each dynamic property to its storage, and says whether any has something new to show.
  package func install<Value>(in value: inout Value, storage: inout [AnyObject?], node: Node) -> Bool {
    withUnsafeMutablePointer(to: &value) { start in
      var hasChanged = false
      for (index, property) in properties.enumerated() {
        let address = UnsafeMutableRawPointer(start) + property.offset
        if let type = property.type as? any NodeProperty.Type {
          if type.install(at: address, storage: &storage[index], node: node) { hasChanged = true }
        } else {
          property.type.update(at: address)
        }
      }
      return hasChanged
    }
  }

  private mutating func addComparisons(for type: Any.Type, at offset: Int) {
    if type is any SelfContainedProperty.Type { return }
    if let own = type as? any SelfComparing.Type { return comparisons.append((offset, .own(own))) }
    if !(type is AnyClass), let equatable = type as? any Equatable.Type {
      return comparisons.append((offset, .equatable(equatable)))
    }
    let fields = Self.fields(of: type)
    guard fields.isEmpty || fields.contains(where: { $0.type == Void.self }) else {
      for field in fields { addComparisons(for: field.type, at: offset + field.offset) }
      return
    }
    func size<Value>(_: Value.Type) -> Int { MemoryLayout<Value>.size }
    comparisons.append((offset, .bytes(count: _openExistential(type, do: size))))
  }

  private mutating func addProperties(of type: Any.Type, at offset: Int) {
    for field in Self.fields(of: type) {
      guard let property = field.type as? any DynamicProperty.Type, !(field.type is AnyClass) else { continue }
      if !(property is any NodeProperty.Type) { addProperties(of: property, at: offset + field.offset) }
      properties.append((offset + field.offset, property))
    }
  }

  /// Of a struct or a tuple. A field whose type cannot be looked up is reported as `Void`.
  private static func fields(of type: Any.Type) -> [(offset: Int, type: Any.Type)] {
    // Asked about an existential, the runtime looks into a value that is not there. The kinds are part of Swift's ABI.
    let (structKind, tupleKind) = (0x200, 0x301)
    let kind = unsafeBitCast(type, to: UnsafePointer<Int>.self).pointee
    guard kind == structKind || kind == tupleKind else { return [] }
    var fields: [(offset: Int, type: Any.Type)] = []
    _forEachField(of: type) { _, offset, type, _ in
      fields.append((offset, type))
      return true
    }
    return fields
  }
}

/// True only if two values of any types are surely the same.
@MainActor
package func areEquivalent<Value>(_ first: Value, _ second: Any) -> Bool {
  guard let second = second as? Value else { return false }
  return TypeLayout.of(Value.self).areEquivalent(first, second)
}

extension Equatable {
  fileprivate static func areEqual(_ first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> Bool {
    first.assumingMemoryBound(to: Self.self).pointee == second.assumingMemoryBound(to: Self.self).pointee
  }
}

extension SelfComparing {
  @MainActor
  fileprivate static func areEquivalent(at first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> Bool {
    first.hasSameBytes(as: second, count: MemoryLayout<Self>.size)
      || first.assumingMemoryBound(to: Self.self).pointee.isEquivalent(
        to: second.assumingMemoryBound(to: Self.self).pointee)
  }
}

extension UnsafeRawPointer {
  fileprivate func hasSameBytes(as other: UnsafeRawPointer, count: Int) -> Bool {
    UnsafeRawBufferPointer(start: self, count: count).elementsEqual(UnsafeRawBufferPointer(start: other, count: count))
  }
}

extension DynamicProperty {
  fileprivate static func update(at address: UnsafeMutableRawPointer) {
    address.assumingMemoryBound(to: Self.self).pointee.update()
  }
}

extension NodeProperty {
  @MainActor
  fileprivate static func install(at address: UnsafeMutableRawPointer, storage: inout AnyObject?, node: Node) -> Bool {
    address.assumingMemoryBound(to: Self.self).pointee.install(storage: &storage, node: node)
  }
}
