import Foundation

/// A shape that animates, and its outline, which is kept while neither it nor its size changes.
@MainActor
struct AnimatedShape {
  private(set) var target: (any Shape)?
  private var animated: AnimatedValue<any Shape> = AnimatedValue()
  private var rule: FillRule = .nonZero
  private var cached: (size: CGSize, outline: Outline)?

  /// - Returns: Whether the shape has changed, in which case the element is also redrawn.
  mutating func set(_ given: any Shape, fill: FillStyle, for element: Element) -> Bool {
    let shape: any Shape = (given as? AnyShape)?.base ?? given
    let newRule: FillRule = fill.rule(in: element.graph)
    if let target, newRule == rule, !element.hasStaleReads, areEquivalent(shape, target) { return false }
    (target, rule, cached) = (shape, newRule, nil)
    animated.set(shape, transaction: element.transaction, time: element.graph.time)
    element.setNeedsDisplay()
    return true
  }

  /// In a frame at the origin.
  mutating func outline(size: CGSize, for element: Element, _ moment: inout Moment) -> Outline {
    if let cached, cached.size == size { return cached.outline }
    let shape: any Shape = moment.sample(animated) ?? Path()
    let frame: CGRect = CGRect(size: size)
    let outline: Outline = element.trackingReads { [rule] in
      (shape as? any StrokeOutlining)?.outline(in: frame) ?? Outline(shape.path(in: frame).bezier, .fill(rule))
    }
    cached = animated.isMoving(at: moment.time) ? nil : (size, outline)
    return outline
  }
}

final class ShapeElement: Element, ConfigurableElement {
  private var shape: AnimatedShape = AnimatedShape()
  private var style: AnimatedStyle = AnimatedStyle()

  func configure(
    _ settings: (shape: any Shape, style: AnyShapeStyle, fill: FillStyle), in environment: EnvironmentValues
  ) {
    if shape.set(settings.shape, fill: settings.fill, for: self), hasBeenPlaced, measure(proposal) != frame.size {
      setNeedsLayout()
    }
    style.set(settings.style.resolved(in: environment), for: self)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { shape.target?.sizeThatFits(proposal) ?? .zero }

  override func draw(_ moment: inout Moment) -> Picture {
    let frame: CGRect = presentedFrame(&moment)
    let outline: Outline = shape.outline(size: frame.size, for: self, &moment)
    let paint: Paint = style.paint(in: CGRect(size: frame.size), &moment)
    return Picture(Drawing(outline, paint: paint, transform: .translation(frame.minX, frame.minY)))
  }

  /// As in SwiftUI, touches pass through a clear colour.
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool {
    if case .color(let color) = style.target, color.alpha == 0 { return false }
    return shape.contains(point, for: self, &moment)
  }
}

extension View {
  /// Shows only the part of the view that lies inside a shape.
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
    wrapped(in: ClipElement.self, (shape, style))
  }

  /// Shows only the part of the view that lies inside its frame. The edge is always antialiased.
  public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }

  /// Clips the view to its frame, with rounded corners.
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius), style: FillStyle(antialiased: antialiased))
  }
}

private final class ClipElement: WrapperElement, ConfigurableElement {
  private var shape: AnimatedShape = AnimatedShape()

  func configure(_ settings: (shape: any Shape, fill: FillStyle), in _: EnvironmentValues) {
    _ = shape.set(settings.shape, fill: settings.fill, for: self)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let frame: CGRect = presentedFrame(&moment)
    let clip: Layer.Clip = Layer.Clip(shape.outline(size: frame.size, for: self, &moment))
    let local: Picture = Picture(Layer(content.picture(&moment), transform: .translation(-frame.minX, -frame.minY)))
    return Picture(Layer(local, transform: .translation(frame.minX, frame.minY), clip: clip))
  }

  override var drawsInItsFrame: Bool { true }
  override func admits(_ point: CGPoint, _ moment: inout Moment) -> Bool { shape.contains(point, for: self, &moment) }
}
