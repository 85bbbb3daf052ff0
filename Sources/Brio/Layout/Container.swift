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
  /// The space that the container likes to have around it. Asked only if it runs the scene's code.
  func spacing(around children: [Element]) -> Traits.Spacing
  /// A guide that it sets itself, in place of those of the children.
  func guide(_ key: AlignmentKey, of children: [Element], proposal: ProposedViewSize) -> CGFloat?
}

extension Arranger {
  var axis: Axis? { nil }
  var runsSceneCode: Bool { false }
  func size(of children: [Element], proposal: ProposedViewSize) -> CGSize { arrange(children, proposal: proposal).size }
  func spacing(around children: [Element]) -> Traits.Spacing { .standard }
  func guide(_ key: AlignmentKey, of children: [Element], proposal: ProposedViewSize) -> CGFloat? { nil }

  /// A view that lays out the content by this rule.
  func callAsFunction(_ content: any View) -> ElementView<ContainerElement> {
    ElementView(ContainerElement.self, (self, content))
  }
}

/// Lays out its children by an arranger. They keep their identity when the arranger changes.
final class ContainerElement: Element, ConfigurableElement {
  private lazy var children: ChildList = ChildList(owner: self)
  private var arranger: any Arranger = OverlapArranger(alignment: .center)
  /// Nil while the scene's code has yet to be asked.
  private var spacing: Traits.Spacing? = .standard
  private var runsSceneCode: Bool = false

  func configure(_ settings: (arranger: any Arranger, content: any View), in environment: EnvironmentValues) {
    if hasStaleReads || !areEquivalent(settings.arranger, arranger) {
      if settings.arranger.axis != arranger.axis, hasBeenPlaced {
        for child in children.elements { child.stackAxisDidChange() }
      }
      arranger = settings.arranger
      runsSceneCode = arranger.runsSceneCode
      spacing = runsSceneCode ? nil : .standard
      setNeedsLayout()
    }
    children.update(settings.content, in: environment)
  }

  override func childNeedsLayout() {
    if runsSceneCode { spacing = nil }
    super.childNeedsLayout()
  }

  override var traits: Traits {
    if let spacing { return Traits(spacing: spacing) }
    let asked: Traits.Spacing = arranger.spacing(around: children.elements)
    spacing = asked
    return Traits(spacing: asked)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    arranger.size(of: children.elements, proposal: proposal)
  }

  override func placeContent() {
    let elements: [Element] = children.elements
    let arrangement: Arrangement =
      runsSceneCode
      ? trackingReads { arranger.arrange(elements, proposal: proposal) }
      : arranger.arrange(elements, proposal: proposal)
    for (index, slot) in arrangement.slots.enumerated() {
      let origin: CGPoint = CGPoint(x: frame.minX + slot.origin.x, y: frame.minY + slot.origin.y)
      children.place(index, at: origin, proposal: slot.proposal)
    }
  }

  override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    if runsSceneCode, let own = arranger.guide(key, of: children.elements, proposal: proposal) { return own }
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
