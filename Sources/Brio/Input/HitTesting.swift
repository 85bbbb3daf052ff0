import Foundation

extension Element {
  /// The frontmost element that covers a point, and then those around it, out to this one. Views are found where they
  /// are shown at that time, also partway through an animation and outside their parent's frame.
  final func path(to point: CGPoint, at time: Double) -> [Element]? {
    var moment: Moment = Moment(time: time)
    guard isReachable, admits(point, &moment) else { return nil }
    var inner: CGPoint? = point
    if let transform = presentedTransform(&moment) { inner = transform.inverse?.apply(Point(point)).map(CGPoint.init) }
    if let inner, !catchesTouches {
      for subview in subviews.reversed() {
        guard var path = subview.path(to: inner, at: time) else { continue }
        path.append(self)
        return path
      }
    }
    return covers(point, &moment) ? [self] : nil
  }

  /// A point on the stage in some space, once animations have ended.
  final func convert(_ point: CGPoint, to space: CoordinateSpace) -> CGPoint {
    guard let reference = space == .local ? self : ancestor(defining: space) else { return point }
    let unmoved: CGPoint = reference.toStage.inverse?.apply(Point(point)).map(CGPoint.init) ?? point
    return CGPoint(x: unmoved.x - reference.frame.minX, y: unmoved.y - reference.frame.minY)
  }

  /// This element and those that it is in, innermost first.
  final var lineage: some Sequence<Element> { sequence(first: self, next: \.parent) }

  /// Those of a kind, here and inside, in the order in which they are drawn. The search ends at each that it finds.
  final func outermost<Kind>(_ kind: Kind.Type, where isSearched: (Element) -> Bool = { _ in true }) -> [Kind] {
    guard isSearched(self) else { return [] }
    return (self as? Kind).map { [$0] } ?? subviews.flatMap { $0.outermost(kind, where: isSearched) }
  }
}

extension AnimatedShape {
  /// Whether the fill or the stroke reaches a point, with the shape in the element's frame.
  mutating func contains(_ point: CGPoint, for element: Element, _ moment: inout Moment) -> Bool {
    let frame: CGRect = element.presentedFrame(&moment)
    let local: Point = Point(point.x - frame.minX, point.y - frame.minY)
    let outline: Outline = outline(size: frame.size, for: element, &moment)
    guard CGRect(outline.bounds).contains(CGPoint(local)) else { return false }
    var polygons: Polygons = Polygons()
    switch outline.style {
    case .fill(let rule):
      polygons.addFill(of: outline.path, tolerance: 0.1)
      if rule == .evenOdd { return !polygons.winding(around: local).isMultiple(of: 2) }
    case .stroke(let pen):
      var stroker: Stroker = Stroker()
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

  /// With false, input passes through the view to those behind it.
  public func allowsHitTesting(_ enabled: Bool) -> some View { wrapped(in: HitSwitchElement.self, enabled) }

  /// Takes input in all of its frame, as well as wherever it draws.
  func touchableThroughout() -> some View {
    wrapped(in: ContentShapeElement.self, .init(shape: Rectangle(), isEvenOdd: false, isLimit: false))
  }
}

private final class ContentShapeElement: WrapperElement, ConfigurableElement {
  struct Settings {
    let shape: any Shape
    let isEvenOdd: Bool
    let isLimit: Bool
  }

  private var shape: AnimatedShape = AnimatedShape()
  private var isLimit: Bool = true

  func configure(_ settings: Settings, in _: EnvironmentValues) {
    _ = shape.set(settings.shape, fill: FillStyle(eoFill: settings.isEvenOdd), for: self)
    isLimit = settings.isLimit
  }

  override var drawsInItsFrame: Bool { true }
  override func admits(_ point: CGPoint, _ moment: inout Moment) -> Bool { !isLimit || covers(point, &moment) }
  override func covers(_ point: CGPoint, _ moment: inout Moment) -> Bool { shape.contains(point, for: self, &moment) }
}

private final class HitSwitchElement: WrapperElement, ConfigurableElement {
  private var isOn: Bool = true

  func configure(_ isOn: Bool, in _: EnvironmentValues) { self.isOn = isOn }
  override var isReachable: Bool { isOn }
}
