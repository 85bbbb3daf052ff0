import Brio

/// Makes the first finger on a touch screen the pointer, and the first two a pinch.
struct Fingers {
  private var touching: [(id: Int64, point: CGPoint)] = []
  /// Where the pointer is down. After a pinch it rests there until every finger has lifted.
  private var pointer: CGPoint?
  private var hasPinched: Bool = false
  private var pinch: (distance: Double, angle: Double, radians: Double)?

  mutating func events(for id: Int64, at point: CGPoint, _ phase: DesktopEvent.FingerPhase) -> [InputEvent] {
    if phase == .down { return press(id, at: point) }
    guard let index = touching.firstIndex(where: { $0.id == id }) else { return [] }
    touching[index].point = point
    if !hasPinched { pointer = point }
    if phase == .move { return hasPinched ? pinchEvents() : [.move(point)] }
    touching.remove(at: index)
    if pinch.take() != nil { return [.pinchEnd] }
    hasPinched = false
    return [.up(pointer.take() ?? point), .leave]
  }

  private mutating func press(_ id: Int64, at point: CGPoint) -> [InputEvent] {
    guard touching.count < 2, !touching.contains(where: { $0.id == id }) else { return [] }
    touching.append((id, point))
    guard touching.count == 2 else {
      pointer = point
      return [.down(point)]
    }
    (hasPinched, pinch) = (true, (span.distance, span.angle, 0))
    return pinchEvents()
  }

  private var span: (distance: Double, angle: Double) {
    let (x, y): (Double, Double) = (
      touching[1].point.x - touching[0].point.x, touching[1].point.y - touching[0].point.y
    )
    return (max(hypot(x, y), 1), atan2(y, x))
  }

  private mutating func pinchEvents() -> [InputEvent] {
    guard let last = pinch else { return [] }
    // Adding up small turns lets the fingers go round more than half a circle.
    let radians = last.radians + (span.angle - last.angle).remainder(dividingBy: 2 * .pi)
    pinch = (last.distance, span.angle, radians)
    let centre = CGPoint(
      x: (touching[0].point.x + touching[1].point.x) / 2, y: (touching[0].point.y + touching[1].point.y) / 2)
    return [.tidyPinch(at: centre, scale: span.distance / last.distance, radians: radians)]
  }
}

extension InputEvent {
  static func tidyPinch(at centre: CGPoint, scale: Double, radians: Double) -> InputEvent {
    .pinch(at: centre.tidied, scale: min(max(scale, 0.001), 1000).tidied(to: 10000), radians: radians.tidied(to: 10000))
  }
}

extension CGPoint {
  var tidied: CGPoint { CGPoint(x: Double(x).tidied(to: 100), y: Double(y).tidied(to: 100)) }
}
