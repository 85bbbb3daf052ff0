import BrioMap
import Foundation

struct StreetPlan {
  private typealias Street = (end: Int, cost: Double, isMain: Bool)

  private static let reach: Int = 30
  private static let side: Int = 2 * reach + 1
  private static let blockMetres: Double = 130
  /// The river runs between this row and the next, and is wider than a block.
  private static let bank: Int = 2

  private let center: Coordinate
  private let turn: Double
  private var state: UInt64
  private var phases: [Double] = []
  private var corners: [Coordinate] = []
  private var streets: [[Street]] = Array(repeating: [], count: side * side)
  private var greens: [(x: ClosedRange<Int>, y: ClosedRange<Int>)] = []

  init(center: Coordinate, turn: Double, seed: UInt64) {
    (self.center, self.turn, state) = (center, turn, seed)
    phases = (0..<6).map { _ in random() * 2 * .pi }
    greens = [(-9, -11), (5, -7), (-4, 9), (9, 12), (-17, 5), (14, -18)].map { (x: Int, y: Int) in
      let (left, top) = (x + Int(random() * 3), y + Int(random() * 2))
      return (left...left + 2 + Int(random() * 3), top...top + 2 + Int(random() * 3))
    }
    let span = -Self.reach...Self.reach
    corners = span.flatMap { y in
      span.map { x in
        let loose = y == Self.bank || y == Self.bank + 1 ? 0 : 0.22
        return coordinate(Double(x) + (random() - 0.5) * loose, Double(y) + (random() - 0.5) * loose)
      }
    }
    for y in span.dropLast() { for x in span.dropLast() { layStreets(x, y) } }
  }

  var river: [Coordinate] {
    let along = (-2 * Self.reach...2 * Self.reach).map(Double.init)
    return along.map { coordinate($0, Double(Self.bank) + 0.12) }
      + along.reversed().map { coordinate($0, Double(Self.bank) + 0.88) }
  }

  var parks: [[Coordinate]] {
    greens.map { x, y in
      let across = x.map { node($0, y.lowerBound) } + y.map { node(x.upperBound, $0) }
      let back = x.reversed().map { node($0, y.upperBound) } + y.reversed().map { node(x.lowerBound, $0) }
      return (across + back).map { corners[$0] }
    }
  }

  func ways(areMain: Bool) -> [[Coordinate]] {
    streets.indices.flatMap { start in
      streets[start].filter { $0.end > start && $0.isMain == areMain }.map { [corners[start], corners[$0.end]] }
    }
  }

  /// Loops from home through two or three favourite spots, by ways that are nearly the best.
  mutating func runs(count: Int) -> [[Coordinate]] {
    let spots = (0..<19).map { index in
      let (angle, far) = (
        Double(index) / 19 * 2 * .pi, index % 3 == 1 ? 0.3 + 0.2 * random() : 0.7 + 0.3 * random()
      )
      return node(Int(cos(angle) * far * 15), Int(sin(angle) * far * 20))
    }
    let stops = spots + [node(1, -2)]
    let costs = stops.map(costs(to:))
    return (0..<count).map { run in
      let first: Int = run * 5 % spots.count
      let visits: [Int] = (0..<2 + Int(random() * 1.6)).map { (first + $0 * (1 + run % 2)) % spots.count }
      var way: [Int] = [stops[spots.count]]
      for left in (run % 3 == 0 ? visits.reversed() : visits).map({ costs[$0] }) + [costs[spots.count]] {
        while let here = way.last {
          let choices: [(end: Int, cost: Double)] = streets[here].filter { left[$0.end] < left[here] }
            .map { ($0.end, left[$0.end] + $0.cost + 1.5 * random() * random()) }
          guard let best = choices.min(by: { $0.cost < $1.cost }) else { break }
          way.append(best.end)
        }
      }
      // A watch is never quite on the street.
      return way.map { corner in
        Coordinate(
          latitude: corners[corner].latitude + (random() - 0.5) * 1.5e-4,
          longitude: corners[corner].longitude + (random() - 0.5) * 2e-4)
      }
    }
  }

  private mutating func layStreets(_ x: Int, _ y: Int) {
    func isInPark(_ x: Double, _ y: Double) -> Bool {
      greens.contains {
        x > Double($0.x.lowerBound) && x < Double($0.x.upperBound) && y > Double($0.y.lowerBound)
          && y < Double($0.y.upperBound)
      }
    }
    let isQuay = y == Self.bank || y == Self.bank + 1
    let ways: [(east: Int, south: Int, isMain: Bool, isLaid: Bool)] = [
      (1, 0, isQuay || y % 8 == 0 && y != 0, true), (0, 1, x % 6 == 0, y != Self.bank),
      (1, 1, y != Self.bank && (x - y == 9 || x - y == -13), false),
      (-1, 1, y != Self.bank && x > -Self.reach && (x + y == -5 || x + y == 17), false),
    ]
    for way in ways {
      let isOpen = !isInPark(Double(x) + Double(way.east) / 2, Double(y) + Double(way.south) / 2)
      guard way.isMain || way.isLaid && isOpen && random() > 0.16 else { continue }
      let cost = hypot(Double(way.east), Double(way.south)) * (way.isMain ? isQuay ? 0.6 : 0.8 : 1)
      let (start, end) = (node(x, y), node(x + way.east, y + way.south))
      streets[start].append((end, cost, way.isMain))
      streets[end].append((start, cost, way.isMain))
    }
  }

  private func costs(to goal: Int) -> [Double] {
    var costs: [Double] = Array(repeating: .infinity, count: streets.count)
    costs[goal] = 0
    var (queue, next) = ([goal], 0)
    while next < queue.count {
      let here = queue[next]
      next += 1
      for street in streets[here] where costs[here] + street.cost < min(costs[street.end] - 0.25, 36) {
        costs[street.end] = costs[here] + street.cost
        queue.append(street.end)
      }
    }
    return costs
  }

  private func node(_ x: Int, _ y: Int) -> Int { (y + Self.reach) * Self.side + x + Self.reach }

  private func coordinate(_ x: Double, _ y: Double) -> Coordinate {
    let across = min(max(y - Double(Self.bank), 0), 1) - 0.5
    let bend = 2.6 * sin(x / 5.5 + phases[0]) * exp(-y * y / 160) + 1.6 * sin(x / 11 + y / 13 + phases[1])
    let u = x + 1.8 * sin(y / 8 + phases[2]) + 0.7 * sin(x / 2.9 + phases[3])
    let v = y + bend + across * (1.3 + 0.4 * sin(x / 7 + phases[4])) + 0.6 * sin(y / 2.3 + phases[5])
    let degrees = Self.blockMetres / 111_195
    return Coordinate(
      latitude: center.latitude - (u * sin(turn) + v * cos(turn)) * degrees,
      longitude: center.longitude + (u * cos(turn) - v * sin(turn)) * degrees / cos(center.latitude * .pi / 180))
  }

  /// From 0 to 1, and the same on every stage.
  private mutating func random() -> Double {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Double(state >> 40) / Double(1 << 24)
  }
}
