import Foundation

/// Where a container puts its children, from its own top left.
struct Arrangement {
  struct Slot {
    var origin: CGPoint
    var proposal: ProposedViewSize
  }

  var size: CGSize
  var slots: [Slot]
}

/// A rule of layout.
@MainActor
protocol Arranger {
  /// The axis that spacers and dividers among the children follow.
  var axis: Axis? { get }
  var runsSceneCode: Bool { get }
  func size(of children: [Element], proposal: ProposedViewSize) -> CGSize
  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement
}

extension Arranger {
  var axis: Axis? { nil }
  var runsSceneCode: Bool { false }
  func size(of children: [Element], proposal: ProposedViewSize) -> CGSize { arrange(children, proposal: proposal).size }

  /// A view that lays out the content by this rule.
  func callAsFunction(_ content: any View) -> ElementView<ContainerElement> {
    ElementView(ContainerElement.self, (self, content))
  }
}

/// Lays out its children by an arranger. They keep their identity when the arranger changes.
final class ContainerElement: Element, ConfigurableElement {
  private lazy var children: ChildList = ChildList(owner: self)
  private var arranger: any Arranger = OverlapArranger(alignment: .center)

  func configure(_ settings: (arranger: any Arranger, content: any View), in environment: EnvironmentValues) {
    if hasStaleReads || !areEquivalent(settings.arranger, arranger) {
      if settings.arranger.axis != arranger.axis, hasBeenPlaced {
        for child in children.elements { child.stackAxisDidChange() }
      }
      arranger = settings.arranger
      setNeedsLayout()
    }
    children.update(settings.content, in: environment)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    arranger.size(of: children.elements, proposal: proposal)
  }

  override func placeContent() {
    let elements: [Element] = children.elements
    let arrangement: Arrangement =
      arranger.runsSceneCode
      ? trackingReads { arranger.arrange(elements, proposal: proposal) }
      : arranger.arrange(elements, proposal: proposal)
    for (index, slot) in arrangement.slots.enumerated() {
      let origin: CGPoint = CGPoint(x: frame.minX + slot.origin.x, y: frame.minY + slot.origin.y)
      children.place(index, at: origin, proposal: slot.proposal)
    }
  }

  override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    let slots: [Arrangement.Slot] = arranger.arrange(children.elements, proposal: proposal).slots
    return key.combine(
      zip(children.elements, slots).compactMap { child, slot in
        child.explicitAlignment(key, proposal: slot.proposal).map { $0 + slot.origin[key.axis] }
      })
  }

  override func draw(_ moment: inout Moment) -> Picture { children.picture(&moment) }
  override var drawsInItsFrame: Bool { false }
  override var stackAxis: Axis? { arranger.axis }
}

extension Element {
  fileprivate func stackAxisDidChange() {
    setNeedsLayout()
    (self as? WrapperElement)?.content.stackAxisDidChange()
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
