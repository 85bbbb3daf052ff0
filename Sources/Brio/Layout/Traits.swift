/// What an element tells its container, through any modifiers around it.
struct Traits {
  enum Spacing {
    case standard, text, none
  }

  var layoutPriority: Double = 0
  var zIndex: Double = 0
  var spacing: Spacing = .standard
  /// With the scope of the modifier that set it, whose animation it uses.
  var transition: (value: AnyTransition, scope: TransactionScope?)?
  /// Those of `LayoutValueKey`s.
  var layoutValues: [ObjectIdentifier: Any] = [:]

  subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    layoutValues[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue
  }
}

extension View {
  /// Sets how early a stack offers this view space.
  public func layoutPriority(_ value: Double) -> some View {
    changingTraits { traits, _ in traits.layoutPriority = value }
  }

  /// Sets the order in which overlapping views are drawn.
  public func zIndex(_ value: Double) -> some View {
    changingTraits { traits, _ in traits.zIndex = value.isNaN ? 0 : value }
  }

  /// Sets a value that a custom layout can read from this view.
  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    changingTraits { traits, _ in traits.layoutValues[ObjectIdentifier(key)] = value }
  }

  func changingTraits(_ change: @escaping @MainActor (inout Traits, Element) -> Void) -> some View {
    wrapped(in: TraitElement.self, change)
  }
}

private final class TraitElement: WrapperElement, ConfigurableElement {
  private var change: @MainActor (inout Traits, Element) -> Void = { _, _ in }

  func configure(_ change: @escaping @MainActor (inout Traits, Element) -> Void, in _: EnvironmentValues) {
    let old: Traits = traits
    self.change = change
    let new: Traits = traits
    if new.zIndex != old.zIndex {
      graph.zIndexVersion += 1
      setNeedsDisplay()
    }
    if new.layoutPriority != old.layoutPriority || !new.layoutValues.isEmpty { setNeedsLayout() }
  }

  override var traits: Traits {
    var traits: Traits = content.traits
    change(&traits, self)
    return traits
  }
}
