/// What an element tells its container, through any modifiers around it.
struct Traits {
  enum Spacing {
    case standard, text, none
  }

  /// With the scope and the environment of the modifier that set it, whose animation it uses.
  struct Transition {
    let value: AnyTransition
    let scope: TransactionScope?
    let environment: EnvironmentValues
  }

  var layoutPriority: Double = 0
  var zIndex: Double = 0
  var spacing: Spacing = .standard
  var transition: Transition?
  /// Those of `LayoutValueKey`s.
  var layoutValues: [ObjectIdentifier: Any] = [:]

  subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
    layoutValues[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue
  }
}

extension View {
  /// Sets how early a stack offers this view space.
  public func layoutPriority(_ value: Double) -> some View {
    changingTraits { $0.layoutPriority = value }
  }

  /// Sets the order in which overlapping views are drawn.
  public func zIndex(_ value: Double) -> some View {
    changingTraits { $0.zIndex = value.isNaN ? 0 : value }
  }

  /// Sets a value that a custom layout can read from this view.
  public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    changingTraits { $0.layoutValues[ObjectIdentifier(key)] = value }
  }

  func changingTraits(_ change: @escaping @MainActor (inout Traits) -> Void) -> some View {
    wrapped(in: TraitElement.self, change)
  }
}

private final class TraitElement: WrapperElement, ConfigurableElement {
  private var change: @MainActor (inout Traits) -> Void = { _ in }

  func configure(_ change: @escaping @MainActor (inout Traits) -> Void, in _: EnvironmentValues) {
    // The content is not asked: a custom layout would have to run before its time to answer.
    var (old, new): (Traits, Traits) = (Traits(), Traits())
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
    var traits: Traits = content.traits
    change(&traits)
    return traits
  }
}
