import BrioGeometry
@_spi(Engine) import BrioViewCore
import Foundation

extension Element {
  /// The frontmost element that covers a point, and then those around it, out to this one. Views are found where they
  /// are shown at that time, also partway through an animation and outside their parent's frame.
  package final func path(to point: CGPoint, at time: Double) -> [Element]? {
    var moment = Moment(time: time)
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
    let unmoved = reference.toStage.inverse?.apply(Point(point)).map(CGPoint.init) ?? point
    return CGPoint(x: unmoved.x - reference.frame.minX, y: unmoved.y - reference.frame.minY)
  }

}

extension View {
  /// With false, input passes through the view to those behind it.
  public func allowsHitTesting(_ enabled: Bool) -> some View { wrapped(in: HitSwitchElement.self, enabled) }

}

private final class HitSwitchElement: WrapperElement, ConfigurableElement {
  private var isOn: Bool = true

  func configure(_ isOn: Bool, in _: EnvironmentValues) { self.isOn = isOn }
  override var isReachable: Bool { isOn }
}
