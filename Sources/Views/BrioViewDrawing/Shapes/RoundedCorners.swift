import BrioGeometry
@_spi(Engine) import BrioViewCore
import Foundation

/// The curve of a rounded corner.
public enum RoundedCornerStyle: Hashable, Sendable {
  /// A quarter circle.
  case circular
  /// A longer curve that eases into the sides.
  case continuous
}

/// A radius for each corner.
public struct RectangleCornerRadii: Equatable, Animatable, Sendable {
  /// At the top left, in points.
  public var topLeading: CGFloat
  /// At the bottom left, in points.
  public var bottomLeading: CGFloat
  /// At the bottom right, in points.
  public var bottomTrailing: CGFloat
  /// At the top right, in points.
  public var topTrailing: CGFloat

  /// A corner that is left out is square, as is one with a negative radius.
  public init(
    topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0
  ) {
    (self.topLeading, self.bottomLeading) = (topLeading, bottomLeading)
    (self.bottomTrailing, self.topTrailing) = (bottomTrailing, topTrailing)
  }

  package init(all radius: CGFloat) {
    self.init(topLeading: radius, bottomLeading: radius, bottomTrailing: radius, topTrailing: radius)
  }

  public var animatableData: AnimatablePair<AnimatablePair<CGFloat, CGFloat>, AnimatablePair<CGFloat, CGFloat>> {
    get { AnimatablePair(AnimatablePair(topLeading, bottomLeading), AnimatablePair(bottomTrailing, topTrailing)) }
    set {
      (topLeading, bottomLeading) = (newValue.first.first, newValue.first.second)
      (bottomTrailing, topTrailing) = (newValue.second.first, newValue.second.second)
    }
  }

  /// Clockwise from the bottom right, all reduced alike until neighbours do not overlap.
  package func fitted(in size: CGSize) -> [Point] {
    let radii: [Double] = [bottomTrailing, bottomLeading, topLeading, topTrailing].map { max($0.finite, 0) }
    var scale: Double = 1
    for index in 0..<4 where radii[index] + radii[(index + 1) % 4] > 0 {
      scale = min(
        scale, abs(index.isMultiple(of: 2) ? size.width : size.height) / (radii[index] + radii[(index + 1) % 4]))
    }
    return radii.map { Point($0, $0) * scale }
  }
}

extension BezierPath {
  /// How far along a side a continuous corner begins, in radii.
  private static let continuousReach: Double = 1.528665

  /// Clockwise on screen from the middle of the right side. The radii start at the bottom right, and fit.
  package init(roundedRect rect: Rect, radii: [Point], style: RoundedCornerStyle) {
    self.init()
    reserveCapacity(segments: 17)
    move(to: Point(rect.maxX, min(max(rect.center.y, rect.minY + radii[3].y), rect.maxY - radii[0].y)))
    let corners = rect.corners
    var back = Point(0, -1)
    for index in 0..<4 {
      let ahead = -back.perpendicular
      let corner = corners[(index + 2) % 4]
      func along(_ direction: Point, _ radius: Point) -> Double { abs(direction.dot(radius)) }
      // Where there is no room for the long curve, it shrinks toward the circular one.
      func room(_ direction: Point, neighbour: Int) -> Double {
        let needed = along(direction, radii[index]) + along(direction, radii[neighbour % 4])
        let side = along(direction, Point(rect.width, rect.height))
        return ((side / needed - 1) / (Self.continuousReach - 1)).clampedToUnit
      }
      let axes = Affine(
        a: back.x * radii[index].x, b: back.y * radii[index].y, c: ahead.x * radii[index].x,
        d: ahead.y * radii[index].y,
        tx: corner.x, ty: corner.y)
      if radii[index].x <= 0 || radii[index].y <= 0 {
        addLine(to: corner)
      } else if style == .circular {
        addLine(to: axes.apply(Point(1, 0)))
        let near = 1 - Self.circleHandle
        addCubic(
          control1: axes.apply(Point(near, 0)), control2: axes.apply(Point(0, near)), to: axes.apply(Point(0, 1)))
      } else {
        addContinuousCorner(
          axes, roomBefore: room(back, neighbour: index + 3), roomAfter: room(ahead, neighbour: index + 1))
      }
      back = -ahead
    }
    close()
  }

  /// In radii from the corner: x runs back along the side that arrives, and y along the side that leaves.
  private mutating func addContinuousCorner(_ axes: Affine, roomBefore: Double, roomAfter: Double) {
    func easing(_ room: Double) -> SIMD3<Double> {
      SIMD3(1, 0.96, 0.82) * (1 - room) + SIMD3(Self.continuousReach, 1.088493, 0.868407) * room
    }
    func add(_ first: Point, _ second: Point, _ end: Point) {
      addCubic(control1: axes.apply(first), control2: axes.apply(second), to: axes.apply(end))
    }
    let before = easing(roomBefore)
    let after = easing(roomAfter)
    addLine(to: axes.apply(Point(before.x, 0)))
    add(Point(before.y, 0), Point(before.z, 0), Point(0.631494, 0.074911))
    add(Point(0.372824, 0.169059), Point(0.169059, 0.372824), Point(0.074911, 0.631494))
    add(Point(0, after.z), Point(0, after.y), Point(0, after.x))
  }
}
