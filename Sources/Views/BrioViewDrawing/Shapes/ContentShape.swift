import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

extension AnimatedShape {
  /// Whether the fill or the stroke reaches a point, with the shape in the element's frame.
  mutating func contains(_ point: CGPoint, for element: Element, _ moment: inout Moment) -> Bool {
    let frame = element.presentedFrame(&moment)
    let local = Point(point.x - frame.minX, point.y - frame.minY)
    let outline = outline(size: frame.size, for: element, &moment)
    guard CGRect(outline.bounds).contains(CGPoint(local)) else { return false }
    var polygons = Polygons()
    switch outline.style {
    case .fill(let rule):
      polygons.addFill(of: outline.path, tolerance: 0.1)
      if rule == .evenOdd { return !polygons.winding(around: local).isMultiple(of: 2) }
    case .stroke(let pen):
      var stroker = Stroker()
      stroker.stroke(outline.path, with: pen, tolerance: 0.1, into: &polygons)
    }
    return polygons.winding(around: local) != 0
  }
}

extension View {
  /// Sets the area in which the view takes input, whatever it draws.
  public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View {
    wrapped(in: ContentShapeElement.self, .init(shape: shape, isEvenOdd: eoFill, isLimit: true))
  }

  /// Takes input in all of its frame, as well as wherever it draws.
  package func touchableThroughout() -> some View {
    wrapped(in: ContentShapeElement.self, .init(shape: Rectangle(), isEvenOdd: false, isLimit: false))
  }

}

private final class ContentShapeElement: WrapperElement, ConfigurableElement {
  struct Settings {
    let shape: any Shape
    let isEvenOdd: Bool
    let isLimit: Bool
  }

  private var shape = AnimatedShape()
  private var isLimit: Bool = true

  func configure(_ settings: Settings, in _: EnvironmentValues) {
    _ = shape.set(settings.shape, fill: FillStyle(eoFill: settings.isEvenOdd), for: self)
    isLimit = settings.isLimit
  }

  override var drawsInItsFrame: Bool { true }
  override func admits(_ point: CGPoint, _ moment: inout Moment) -> Bool { !isLimit || covers(point, &moment) }
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { shape.contains(point, for: self, &moment) }
}
