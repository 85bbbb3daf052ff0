import Brio3D
import SwiftUI

/// Builds the running shoe on its last. Both sides have the same part of the texture.
struct RunnerMesh {
  private typealias Last = RunnerLast
  private typealias Atlas = RunnerAtlas

  static let whole: Mesh3D = {
    var shoe = RunnerMesh()
    shoe.addSole()
    shoe.addTread()
    shoe.addUpper()
    shoe.addCollar()
    shoe.addTongue()
    shoe.addLaces()
    shoe.addBow()
    return shoe.loft.moved(by: Last.shod).mesh()
  }()

  private var loft = Loft()

  /// A band round the shoe, from one side's columns, each of which runs downward.
  private mutating func addBand(steps: Int = 48, column: (_ station: Double) -> [Loft.Corner]) {
    let near = (0...steps).map { column(Last.stations * Double($0) / Double(steps)) }
    let far = near[1..<steps].reversed().map {
      $0.map { Loft.Corner($0.place * Last.otherSide, $0.texture) }
    }
    let columns = near + far
    loft.add(near[0].indices.map { row in columns.map { $0[row] } }, isClosed: true)
  }

  private mutating func addSole() {
    addBand { station in
      let (welt, out) = (Last.welt[station], Last.outward(at: station))
      let flare = Last.flare(at: station)
      func corner(_ height: Double, reach: Double) -> Loft.Corner {
        var place = welt + out * reach
        place.y = welt.y * height + Last.tread(at: place.x) * (1 - height)
        return Loft.Corner(place, Atlas.sole.place(station, height))
      }
      let wall = (0...18).reversed().map { row in
        let height = Double(row) / 18
        let belly = flare * sin(.pi * (0.3 + 0.7 * height)) + 0.009 * pow(sin(.pi * height), 0.5)
        let groove = exp(-pow((height - Atlas.groove(at: station)) / 0.1, 2))
        return corner(height, reach: 0.005 + belly - (0.003 + 0.3 * flare) * groove)
      }
      let edge = wall[18].place
      let underside = [0.94, 0].map {
        Loft.Corner(SIMD3(edge.x, edge.y - 0.003, edge.z * $0), Atlas.sole.place(station, -0.04))
      }
      return [corner(1.01, reach: -0.012)] + wall + underside
    }
  }

  /// Chevrons across the forefoot and the heel.
  private mutating func addTread() {
    for station in [1.7, 2.3, 2.8, 3.3, 3.8, 4.3, 5.9, 6.35, 6.8, 7.25, 7.7, 8.15, 8.6, 9.1, 9.6, 10.2] {
      let edge = Last.welt[station] + Last.outward(at: station) * (0.8 * Last.flare(at: station) + 0.003)
      let bar = [-1, -0.95, -0.5, 0, 0.5, 0.95, 1].map { (share: Double) in
        let x = edge.x + 0.035 * (1 - abs(share))
        return SIMD3(x, Last.tread(at: x) - 0.001, edge.z * share)
      }
      loft.addCord(along: bar, texture: Atlas.Swatch.lug.place) { _ in [0.02, 0.012] }
    }
  }

  private mutating func addUpper() {
    addBand(steps: 60) { station in
      let rib = Last.rib(at: station)
      return (0...14).reversed().map { Loft.Corner(rib(Double($0) / 14), Atlas.upper.place(station, Double($0) / 14)) }
    }
    // The lining, from the middle of the insole up.
    addBand(steps: 24) { station in
      let rib = Last.rib(at: station)
      let inward = Last.outward(at: station) * -0.01 - SIMD3(0, station > 5 ? 0.008 : 0, 0)
      let wall = [0.1, 0.35, 0.6, 0.8, 1].map {
        Loft.Corner(rib($0) + inward, Atlas.lining.place(6, $0))
      }
      return [Loft.Corner(wall[0].place * [1, 1, 0], Atlas.lining.place(6, 0))] + wall
    }
  }

  /// Padding round the ankle that thins to a binding beside the laces, and a loop to pull the heel by.
  private mutating func addCollar() {
    func padding(_ station: Double) -> Double { 0.0045 + 0.0125 / (1 + exp(3.2 * (station - 4.5))) }
    let half = (0...48).map { step in
      let station = Double(step) / 4
      return Last.opening[station] - Last.outward(at: station) * (0.5 * padding(station))
    }
    let edge = half.dropFirst().reversed().map { $0 * Last.otherSide } + half
    loft.addCord(along: edge, sides: 10, texture: Atlas.Swatch.collar.place) {
      SIMD2(repeating: padding(abs(2 * $0 - 1) * Last.stations))
    }
    let loop = Spline([
      [0.03, 0.3, 0], [0.028, 0.35, 0], [0.008, 0.41, 0], [0.002, 0.452, 0], [0.018, 0.46, 0], [0.036, 0.42, 0],
    ])
    loft.addCord(along: loop.samples(20), facing: [-1, 0, 0], texture: Atlas.Swatch.tab.place) { _ in [0.017, 0.004] }
  }

  /// A pillow that lies under the laces and stands up before the ankle.
  private mutating func addTongue() {
    let spine = Spline([
      [0.322, 0.452, 0], [0.385, 0.4, 0], [0.47, 0.347, 0], [0.57, 0.292, 0], [0.66, 0.25, 0], [0.75, 0.212, 0],
    ])
    let shares = [0, 0.004, 0.015, 0.035, 0.06] + (1...10).map { Double($0) / 10 }
    loft.add(
      shares.map { share in
        let rounding = (1 - pow(max(1 - share / 0.12, 0), 2)).squareRoot()
        let (middle, thickness) = (spine[5 * share], 0.013 - 0.01 * share)
        return (0..<20).map { side in
          let (across, up) = (cos(.pi * Double(side) / 10), sin(.pi * Double(side) / 10))
          let lift = thickness * up * rounding.squareRoot() - 0.034 * pow(across * rounding, 2) - 0.004
          return Loft.Corner(
            middle + SIMD3(0.5 * lift, 0.87 * lift, 0.074 * across * rounding),
            Atlas.tongue.place(6 - 6 * across, 1 - share))
        }
      }, isClosed: true)
  }

  private mutating func addLaces() {
    let eyelets = Atlas.eyelets.map { Last.rib(at: $0)(Atlas.eyeletHeight) }
    func lace(from: SIMD3<Double>, to: SIMD3<Double>, lift: Double) {
      let (start, end) = (from, to * Last.otherSide)
      let up: SIMD3<Double> = [0.42, 0.9, 0]
      func point(_ share: Double, _ height: Double) -> SIMD3<Double> { start + (end - start) * share + up * height }
      let arch = Spline([
        point(0.01, -0.006), point(0.03, 0.011), point(0.2, 0.025), point(0.5, 0.027 + lift), point(0.8, 0.025),
        point(0.97, 0.011), point(0.99, -0.006),
      ]).samples(12)
      for path in lift == 0 ? [arch] : [arch, arch.map { $0 * Last.otherSide - up * (0.6 * lift) }] {
        loft.addCord(along: path, facing: up, texture: Atlas.Swatch.lace.place) { _ in [0.0095, 0.0038] }
      }
    }
    for (upper, lower) in zip(eyelets, eyelets.dropFirst()) { lace(from: upper, to: lower, lift: 0.006) }
    for eyelet in [eyelets[0], eyelets[eyelets.count - 1]] { lace(from: eyelet, to: eyelet, lift: 0) }
  }

  private mutating func addBow() {
    let knot: SIMD3<Double> = [0.412, 0.398, 0]
    let loop: [SIMD3<Double>] = [
      .zero, [-0.014, 0.014, 0.045], [-0.018, -0.004, 0.1], [0.008, -0.046, 0.132], [0.04, -0.046, 0.116],
      [0.034, -0.01, 0.062], .zero,
    ]
    let end: [SIMD3<Double>] = [
      .zero, [0.04, -0.004, 0.03], [0.082, -0.034, 0.076], [0.104, -0.09, 0.122], [0.11, -0.15, 0.148],
    ]
    for side in [SIMD3<Double>.one, Last.otherSide] {
      loft.addCord(along: Spline(loop.map { knot + $0 * side }).samples(24), texture: Atlas.Swatch.lace.place) {
        [0.005 + 0.004 * sin(.pi * $0), 0.0038]
      }
      loft.addCord(along: Spline(end.map { knot + $0 * side }).samples(20), texture: Atlas.Swatch.lace.place) {
        $0 > 0.86 ? [0.0036, 0.0036] : [0.008, 0.0038]
      }
    }
    let wrap = (-3...3).map { knot + SIMD3(0.005, -0.002, 0) * Double($0) }
    loft.addCord(along: wrap, sides: 8, texture: Atlas.Swatch.lace.place) {
      SIMD2(repeating: 0.005 + 0.008 * sin(.pi * $0))
    }
  }
}
