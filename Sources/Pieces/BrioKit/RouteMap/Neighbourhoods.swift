import BrioActivity
import Foundation

/// Numbers the places that points fall in. They are filed in cubes of space, which have no seam and no poles, so each
/// point is compared only with the few places around it.
struct Neighbourhoods {
  private let radius: Double
  private var cubes: [SIMD3<Int>: [(number: Int, center: Coordinate)]] = [:]
  private var count: Int = 0

  init(radius: Double) { self.radius = max(1, radius) }

  mutating func number(of point: Coordinate) -> Int {
    let (north, east) = (point.latitude * .pi / 180, point.longitude * .pi / 180)
    let direction = SIMD3(cos(north) * cos(east), cos(north) * sin(east), sin(north))
    let cube = SIMD3<Int>(direction * (6_371_000 / radius), rounding: .down)
    let near = (0..<27).flatMap { (index: Int) in
      cubes[cube &+ SIMD3<Int>(index % 3, index / 3 % 3, index / 9) &- 1] ?? []
    }
    if let nearest = near.min(by: { $0.center.distance(to: point) < $1.center.distance(to: point) }),
      nearest.center.distance(to: point) <= radius
    {
      return nearest.number
    }
    cubes[cube, default: []].append((count, point))
    count += 1
    return count - 1
  }
}
