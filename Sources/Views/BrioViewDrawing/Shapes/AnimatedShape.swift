import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// A shape that animates, and its outline, which is kept while neither it nor its size changes.
@MainActor
struct AnimatedShape {
  private(set) var target: (any Shape)?
  private var animated = AnimatedValue<any Shape>()
  private var rule: FillRule = .nonZero
  private var cached: (size: CGSize, outline: Outline)?

  /// - Returns: Whether the shape has changed, in which case the element is also redrawn.
  mutating func set(_ given: any Shape, fill: FillStyle, for element: Element) -> Bool {
    let shape = (given as? AnyShape)?.base ?? given
    let newRule = fill.rule(in: element.graph)
    if let target, newRule == rule, !element.hasStaleReads, areEquivalent(shape, target) { return false }
    (target, rule, cached) = (shape, newRule, nil)
    animated.set(shape, transaction: element.transaction, time: element.graph.time)
    element.setNeedsDisplay()
    return true
  }

  /// In a frame at the origin.
  mutating func outline(size: CGSize, for element: Element, _ moment: inout Moment) -> Outline {
    if let cached, cached.size == size { return cached.outline }
    let shape = moment.sample(animated) ?? Path()
    let frame = CGRect(size: size)
    let outline = element.trackingReads { [rule] in
      (shape as? any StrokeOutlining)?.outline(in: frame) ?? Outline(shape.path(in: frame).bezier, .fill(rule))
    }
    cached = animated.isMoving(at: moment.time) ? nil : (size, outline)
    return outline
  }
}
