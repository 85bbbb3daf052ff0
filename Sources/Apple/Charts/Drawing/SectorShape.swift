@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A slice of a ring about the middle of its frame, with straight gaps and round corners.
struct SectorShape: Shape {
  /// The start and the end in turns from the top, the inner and the outer radius, the gap at each side, and the radius
  /// of the corners.
  var animatableData: Vector8

  func path(in rect: CGRect) -> Path {
    let (start, end) = ((animatableData[0] - 0.25) * 2 * .pi, (animatableData[1] - 0.25) * 2 * .pi)
    let (hole, radius, gap) = (max(animatableData[2], 0), animatableData[3], max(animatableData[4], 0))
    let (centre, half) = (UnitPoint.center.point(in: rect), (end - start) / 2)
    guard half > 0, radius > hole else { return Path() }
    var path = Path()
    func arc(about point: CGPoint, radius: Double, from: Double, to: Double) {
      path.addRelativeArc(center: point, radius: radius, startAngle: .radians(from), delta: .radians(to - from))
    }
    if half > .pi - 1e-6 {
      arc(about: centre, radius: radius, from: start, to: end)
      arc(about: centre, radius: hole, from: end, to: start)
      return path
    }
    // It is a smaller slice, made wider all round by the radius of the corners.
    let opening = sin(min(half, .pi / 2))
    let corner = max(min(animatableData[5], (radius - hole) / 2, (radius * opening - gap) / (1 + opening)), 0)
    let (outer, inner) = (radius - corner, max(hole + corner, (gap + corner) / opening, 1e-9))
    guard outer >= inner - 1e-9 else { return path }
    let (outerSkew, innerSkew) = (asin(min((gap + corner) / outer, 1)), asin(min((gap + corner) / inner, 1)))
    func vertex(_ radius: Double, _ angle: Double) -> CGPoint {
      CGPoint(x: centre.x + radius * cos(angle), y: centre.y + radius * sin(angle))
    }
    arc(about: vertex(outer, start + outerSkew), radius: corner, from: start - .pi / 2, to: start + outerSkew)
    arc(about: centre, radius: radius, from: start + outerSkew, to: end - outerSkew)
    arc(about: vertex(outer, end - outerSkew), radius: corner, from: end - outerSkew, to: end + .pi / 2)
    arc(about: vertex(inner, end - innerSkew), radius: corner, from: end + .pi / 2, to: end - innerSkew + .pi)
    arc(about: centre, radius: inner - corner, from: end - innerSkew, to: start + innerSkew)
    arc(about: vertex(inner, start + innerSkew), radius: corner, from: start + innerSkew + .pi, to: start + 1.5 * .pi)
    path.closeSubpath()
    return path
  }
}
