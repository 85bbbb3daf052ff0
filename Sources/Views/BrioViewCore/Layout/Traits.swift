/// What an element tells its container, through any modifiers around it.
@_spi(Engine) public struct Traits {
  package enum Spacing {
    case standard, text, none
  }

  package var layoutPriority: Double = 0
  package var zIndex: Double?
  package var spacing: Spacing = .standard
  /// Whether it is in the header or the footer of a section, which takes a whole line of a grid.
  package var isSectionEdge: Bool = false
  /// Those of `LayoutValueKey`s.
  var layoutValues: [ObjectIdentifier: Any] = [:]

  package init(
    layoutPriority: Double = 0, zIndex: Double? = nil, spacing: Spacing = .standard, isSectionEdge: Bool = false,
    layoutValues: [ObjectIdentifier: Any] = [:]
  ) {
    self.layoutPriority = layoutPriority
    self.zIndex = zIndex
    self.spacing = spacing
    self.isSectionEdge = isSectionEdge
    self.layoutValues = layoutValues
  }

  package subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    get { layoutValues[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { layoutValues[ObjectIdentifier(key)] = newValue }
  }
}

extension View {
  /// Sets how early a stack offers this view space.
  public func layoutPriority(_ value: Double) -> some View {
    changingTraits { $0.layoutPriority = value }
  }

  /// Sets the order in which overlapping views are drawn. Of several on one view, the innermost counts.
  public func zIndex(_ value: Double) -> some View {
    changingTraits { $0.zIndex = $0.zIndex ?? (value.isNaN ? 0 : value) }
  }

  /// Sets a value that a custom layout can read from this view.
  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    changingTraits { $0.layoutValues[ObjectIdentifier(key)] = value }
  }

  package func changingTraits(_ change: @escaping @MainActor (inout Traits) -> Void) -> some View {
    wrapped(in: TraitElement.self, change)
  }
}

final class TraitElement: WrapperElement, ConfigurableElement {
  private var change: @MainActor (inout Traits) -> Void = { _ in }

  func configure(_ change: @escaping @MainActor (inout Traits) -> Void, in _: EnvironmentValues) {
    // The content is not asked: a custom layout would have to run before its time to answer.
    var (old, new) = (Traits(), Traits())
    self.change(&old)
    change(&new)
    self.change = change
    if new.zIndex != old.zIndex {
      graph.zIndexVersion += 1
      setNeedsDisplay()
    }
    if new.layoutPriority != old.layoutPriority || !new.layoutValues.isEmpty { setNeedsLayout() }
  }

  override var traits: Traits {
    var traits = content.traits
    change(&traits)
    return traits
  }
}
