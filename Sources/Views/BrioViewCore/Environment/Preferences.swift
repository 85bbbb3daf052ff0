/// The key of a value that views hand up the tree.
public protocol PreferenceKey {
  /// The type of the value.
  associatedtype Value
  /// The value where no view has set one.
  static var defaultValue: Value { get }
  /// Combines the values of neighbouring views, in their order.
  static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
  /// Nil, for a key that declares no default of its own.
  public static var defaultValue: Value { nil }
}

extension View {
  /// Sets a preference, replacing any from the views inside.
  public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
    transformPreference(key) { $0 = value }
  }

  /// Changes the preference that comes from the views inside.
  public func transformPreference<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, _ callback: @escaping (inout Key.Value) -> Void
  ) -> some View {
    PreferenceWriter<Key>(content: self) { value, _ in callback(&value) }
  }

  /// Sets a preference from the view's geometry.
  public func anchorPreference<Measure, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Measure>.Source, transform: @escaping (Anchor<Measure>) -> Key.Value
  ) -> some View {
    transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
  }

  /// Changes a preference, given the view's geometry.
  public func transformAnchorPreference<Measure, Key: PreferenceKey>(
    key: Key.Type = Key.self, value source: Anchor<Measure>.Source,
    transform: @escaping (inout Key.Value, Anchor<Measure>) -> Void
  ) -> some View {
    PreferenceWriter<Key>(content: self) { value, node in
      for element in node.elements { transform(&value, Anchor(source, of: element)) }
    }
  }

  /// Runs an action with the preference from the views inside, at first and whenever it changes.
  public func onPreferenceChange<Key: PreferenceKey>(
    _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void
  ) -> some View where Key.Value: Equatable {
    PreferenceReader<Key> { _ in
      self
    } didChange: {
      action($0)
    }
  }

  /// Lays a view over this one, made from the preference of the views inside.
  public func overlayPreferenceValue<Key: PreferenceKey>(
    _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> some View
  ) -> some View {
    PreferenceReader<Key> { value in
      PreferenceSource(content: self).overlay(alignment: alignment) { value.map(transform) }
    }
  }

  /// Lays a view under this one, made from the preference of the views inside.
  public func backgroundPreferenceValue<Key: PreferenceKey>(
    _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> some View
  ) -> some View {
    PreferenceReader<Key> { value in
      PreferenceSource(content: self).background(alignment: alignment) { value.map(transform) }
    }
  }
}

extension Node {
  /// Nil if no view here sets it.
  func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? { preference(of: PreferenceWriterNode<Key>.self) }

  /// The writers' type is handed down, since looking it up would take most of a node's time.
  private func preference<Key>(of writers: PreferenceWriterNode<Key>.Type) -> Key.Value? {
    var combined: Key.Value? = .none
    forEachDescendant { child in
      guard let next = child.preference(of: writers) else { return }
      var value = combined ?? next
      if combined != nil { Key.reduce(value: &value) { next } }
      combined = .some(value)
    }
    guard type(of: self) == writers, let writer = self as? PreferenceWriterNode<Key> else { return combined }
    var value = combined ?? Key.defaultValue
    writer.view.change(&value, self)
    return .some(value)
  }
}

private struct PreferenceWriter<Key: PreferenceKey>: PrimitiveView {
  let content: any View
  let change: (inout Key.Value, Node) -> Void

  func makeNode(at site: NodeSite) -> Node { PreferenceWriterNode(self, at: site) }
}

private final class PreferenceWriterNode<Key: PreferenceKey>: ViewNode<PreferenceWriter<Key>> {
  override func update() {
    setChild(view.content)
    graph.preferenceDidChange(Key.self)
  }

  override func presenceDidChange() { graph.preferenceDidChange(Key.self) }
}

/// Marks the part of a reader's content that it reads, which keeps its own overlay out of it.
private struct PreferenceSource: IdentifiedView {
  let content: any View
  var identity: Bool { true }
}

/// Shows content that is made from a preference, which is nil until the first layout is over.
package struct PreferenceReader<Key: PreferenceKey>: PrimitiveView {
  package let content: (Key.Value?) -> any View
  package var didChange: ((Key.Value) -> Void)?

  /// Whether the value is also read before layout, so that no layout is made without it and then animated.
  let readsEarly: Bool

  package init(
    readsEarly: Bool = false, content: @escaping (Key.Value?) -> any View, didChange: ((Key.Value) -> Void)? = nil
  ) {
    self.readsEarly = readsEarly
    self.content = content
    self.didChange = didChange
  }

  package func makeNode(at site: NodeSite) -> Node { PreferenceReaderNode(self, at: site) }
}

private final class PreferenceReaderNode<Key: PreferenceKey>: ViewNode<PreferenceReader<Key>>, LayoutObserver {
  private var value: Key.Value? = .none
  private var version: Int = -1

  override func update() {
    if children.isEmpty { graph.addLayoutObserver(self) }
    let isNew = children.isEmpty
    setChild(trackingReads { view.content(value) })
    if isNew, view.readsEarly { layoutDidFinish() }
  }

  func layoutDidFinish() {
    guard isMounted, version != graph.preferenceVersion(Key.self) else { return }
    let source = children[0].children.first as? IdentifiedNode<PreferenceSource> ?? self
    let new = source.preference(Key.self) ?? Key.defaultValue
    let isSame = value.map { TypeLayout.of(Key.Value.self).areEquivalent($0, new) } ?? false
    value = .some(new)
    if !isSame {
      if let action = view.didChange { graph.afterUpdate { action(new) } } else { refresh(in: environment) }
    }
    // Read last: showing the content again writes the same preferences again.
    version = graph.preferenceVersion(Key.self)
  }
}
