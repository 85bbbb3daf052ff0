import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

final class ShapeElement: Element, ConfigurableElement {
  private var shape = AnimatedShape()
  private var style = AnimatedStyle()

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
    let frame = presentedFrame(&moment)
    let outline = shape.outline(size: frame.size, for: self, &moment)
    let paint = style.paint(in: CGRect(size: frame.size), &moment)
    return Picture(Drawing(outline, paint: paint, transform: .translation(frame.minX, frame.minY)))
  }

  /// As in SwiftUI, touches pass through a clear colour.
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool {
    if case .color(let color) = style.target, color.alpha == 0 { return false }
    return shape.contains(point, for: self, &moment)
  }
}
