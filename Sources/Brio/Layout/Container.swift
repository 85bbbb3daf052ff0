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
