import BrioKit
import BrioMap
import SwiftUI

/// An invented town on a river, and a year of runs through it. Its streets are a bent lattice with gaps and avenues.
struct Town {
  let place: RoutePlace
  let center: Coordinate
  let kilometres: Double
  let streets: MapLine
  let avenues: MapLine
  let river: [Coordinate]
  let parks: [[Coordinate]]

  init?(_ name: String, at center: Coordinate, runs: Int, turn: Double, seed: UInt64) {
    var plan = StreetPlan(center: center, turn: turn, seed: seed)
    let routes = plan.runs(count: runs)
    guard let place = RoutePlace(name: name, lines: routes.compactMap { MapLine(segments: [$0]) }),
      let streets = MapLine(segments: plan.ways(areMain: false)),
      let avenues = MapLine(segments: plan.ways(areMain: true))
    else { return nil }
    (self.place, self.center, self.streets, self.avenues) = (place, center, streets, avenues)
    (river, parks) = (plan.river, plan.parks)
    kilometres = routes.flatMap { zip($0, $0.dropFirst()).map { $0.distance(to: $1) } }.reduce(0, +) / 1000
  }
}
