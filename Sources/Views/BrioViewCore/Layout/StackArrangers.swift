import BrioGeometry
import Foundation

/// The rule of `HStack` and `VStack`.
package struct LineArranger: Arranger {
  package let direction: Axis
  package let alignment: AlignmentKey
  package let spacing: CGFloat?

  package init(direction: Axis, alignment: AlignmentKey, spacing: CGFloat?) {
    self.direction = direction
    self.alignment = alignment
    self.spacing = spacing
  }

  package var axis: Axis? { direction }

  package func gap(between first: Traits.Spacing, and second: Traits.Spacing) -> CGFloat {
    spacing ?? first.distance(to: second, along: direction)
  }

  package func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let traits = children.map(\.traits)
    let gaps = zip(traits, traits.dropFirst()).map { gap(between: $0.spacing, and: $1.spacing) }
    let across = proposal[direction.other]
    let offers =
      proposal[direction].map { share($0 - gaps.reduce(0, +), among: children, traits: traits, across: across) }
      ?? children.map { _ in nil }

    var slots: [Arrangement.Slot] = []
    var length: CGFloat = 0
    var extent: (before: CGFloat, after: CGFloat) = (-.infinity, -.infinity)
    for (index, child) in children.enumerated() {
      let offer = direction.proposal(along: offers[index], across: across)
      let dimensions = child.dimensions(for: offer)
      let guide = dimensions[alignment]
      slots.append(Arrangement.Slot(origin: direction.point(along: length, across: -guide), proposal: offer))
      length += dimensions.size[direction] + (index < gaps.count ? gaps[index] : 0)
      extent = (max(extent.before, guide), max(extent.after, dimensions.size[direction.other] - guide))
    }
    for index in slots.indices {
      if direction == .horizontal {
        slots[index].origin.y += extent.before
      } else {
        slots[index].origin.x += extent.before
      }
    }
    return Arrangement(size: direction.size(along: length, across: max(extent.before + extent.after, 0)), slots: slots)
  }

  /// Serves the priorities from the highest, keeping back the least that the lower ones need. Within a priority the
  /// least flexible child goes first, and is offered an even share of what is left.
  private func share(_ space: CGFloat, among children: [Element], traits: [Traits], across: CGFloat?) -> [CGFloat?] {
    guard children.count > 1, space.isFinite else { return children.map { _ in max(space, 0) } }
    func length(_ index: Int, offered: CGFloat) -> CGFloat {
      children[index].size(for: direction.proposal(along: offered, across: across))[direction]
    }
    let minimums = children.indices.map { length($0, offered: 0) }
    let flexibilities = children.indices.map { length($0, offered: .infinity) - minimums[$0] }
    let priorities = traits.map(\.layoutPriority)
    // Of two without bound, the one that needs more goes first.
    let order: [Int] = children.indices.sorted {
      (-priorities[$0], flexibilities[$0], flexibilities[$0].isFinite ? 0 : -minimums[$0])
        < (-priorities[$1], flexibilities[$1], flexibilities[$1].isFinite ? 0 : -minimums[$1])
    }
    var offers: [CGFloat?] = children.map { _ in nil }
    var remaining = space - minimums.reduce(0, +)
    var waiting = order[...]
    while let first = waiting.first {
      let group = waiting.prefix { $0 == first || priorities[$0] == priorities[first] }
      waiting = waiting.dropFirst(group.count)
      remaining += group.reduce(0) { $0 + minimums[$1] }
      for (served, index) in group.enumerated() {
        let offer = max(remaining / CGFloat(group.count - served), 0)
        offers[index] = offer
        remaining -= length(index, offered: offer)
      }
    }
    return offers
  }
}

extension Traits.Spacing {
  /// A line of text carries its own leading, so two of them need nothing between.
  package func distance(to next: Traits.Spacing, along axis: Axis) -> CGFloat {
    self == .none || next == .none || (self == .text && next == .text && axis == .vertical) ? 0 : 8
  }
}

/// The rule of `ZStack`.
struct OverlapArranger: Arranger {
  let alignment: Alignment

  func size(of children: [Element], proposal: ProposedViewSize) -> CGSize {
    let bounds = bounds(of: children, proposal: proposal)
    return bounds.isNull ? .zero : CGSize(width: bounds.width, height: bounds.height)
  }

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let size = size(of: children, proposal: proposal)
    let offer = ProposedViewSize(size)
    let bounds = bounds(of: children, proposal: offer)
    // The children may choose another size for this second offer, and are then aligned as a block.
    let block = ViewDimensions(size: CGSize(width: bounds.width, height: bounds.height))[alignment]
    let own = ViewDimensions(size: size)[alignment]
    let pin = CGPoint(x: own.x - block.x - bounds.minX, y: own.y - block.y - bounds.minY)
    return Arrangement(
      size: size,
      slots: children.map { child in
        let guide = child.dimensions(for: offer)[alignment]
        return Arrangement.Slot(origin: CGPoint(x: pin.x - guide.x, y: pin.y - guide.y), proposal: offer)
      })
  }

  /// Of the children of the highest priority, with their guides at the origin.
  private func bounds(of children: [Element], proposal: ProposedViewSize) -> Rect {
    var bounds: Rect = .null
    var highest: Double = -.infinity
    for child in children {
      let priority = child.traits.layoutPriority
      guard priority >= highest else { continue }
      if priority > highest { (bounds, highest) = (.null, priority) }
      let dimensions = child.dimensions(for: proposal)
      let guide = dimensions[alignment]
      bounds = bounds.union(Rect(x: -guide.x, y: -guide.y, width: dimensions.width, height: dimensions.height))
    }
    return bounds
  }
}
