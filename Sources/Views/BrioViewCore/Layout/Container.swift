import BrioPicture
import Foundation

/// Where a container puts its children, from its own top left.
package struct Arrangement {
  package struct Slot {
    package var origin: CGPoint
    package var proposal: ProposedViewSize

    package init(origin: CGPoint, proposal: ProposedViewSize) { (self.origin, self.proposal) = (origin, proposal) }
  }

  package var size: CGSize
  package var slots: [Slot]

  package init(size: CGSize, slots: [Slot]) {
    self.size = size
    self.slots = slots
  }
}

/// A rule of layout.
@MainActor
package protocol Arranger {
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
  package var axis: Axis? { nil }
  package var runsSceneCode: Bool { false }
  package func size(of children: [Element], proposal: ProposedViewSize) -> CGSize {
    arrange(children, proposal: proposal).size
  }
  package func spacing(around children: [Element]) -> Traits.Spacing { .standard }
  package func guide(_ key: AlignmentKey, of children: [Element], proposal: ProposedViewSize) -> CGFloat? { nil }

  /// A view that lays out the content by this rule.
  package func callAsFunction(_ content: any View) -> ElementView<ContainerElement> {
    ElementView(ContainerElement.self, (self, content))
  }
}

/// Lays out its children by an arranger. They keep their identity when the arranger changes.
package final class ContainerElement: Element, ConfigurableElement {
  private lazy var children = ChildList(owner: self)
  private var arranger: any Arranger = OverlapArranger(alignment: .center)
  /// Nil while the scene's code has yet to be asked.
  private var spacing: Traits.Spacing? = .standard
  private var runsSceneCode: Bool = false

  package func configure(_ settings: (arranger: any Arranger, content: any View), in environment: EnvironmentValues) {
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

  package override func childNeedsLayout() {
    if runsSceneCode { spacing = nil }
    super.childNeedsLayout()
  }

  package override var traits: Traits {
    if let spacing { return Traits(spacing: spacing) }
    let asked = arranger.spacing(around: children.elements)
    spacing = asked
    return Traits(spacing: asked)
  }

  package override func measure(_ proposal: ProposedViewSize) -> CGSize {
    arranger.size(of: children.elements, proposal: proposal)
  }

  package override func placeContent() {
    let elements = children.elements
    let arrangement =
      runsSceneCode
      ? trackingReads { arranger.arrange(elements, proposal: proposal) }
      : arranger.arrange(elements, proposal: proposal)
    for (index, slot) in arrangement.slots.enumerated() {
      let origin = CGPoint(x: frame.minX + slot.origin.x, y: frame.minY + slot.origin.y)
      children.place(index, at: origin, proposal: slot.proposal)
    }
  }

  package override func explicitAlignment(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    if runsSceneCode, let own = arranger.guide(key, of: children.elements, proposal: proposal) { return own }
    let slots = arranger.arrange(children.elements, proposal: proposal).slots
    return key.combine(
      zip(children.elements, slots).compactMap { child, slot in
        child.explicitAlignment(key, proposal: slot.proposal).map { $0 + slot.origin[key.axis] }
      })
  }

  package override func draw(_ moment: inout Moment) -> Picture { children.picture(&moment) }
  package override var drawsInItsFrame: Bool { false }
  package override var stackAxis: Axis? { arranger.axis }
}

extension Element {
  fileprivate func stackAxisDidChange() {
    setNeedsLayout()
    (self as? WrapperElement)?.content.stackAxisDidChange()
  }
}
