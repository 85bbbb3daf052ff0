import Foundation

/// Takes out of lines what lies in a hidden area, between their points as well as at them.
struct RouteCutter {
  /// A map draws a step as another curve than a plan does. Over so many metres, they part by no more than a few.
  private static let longestNearStep: Double = 10_000

  private let area: HiddenArea
  private var pieces: [[Route.Point]] = []
  private var piece: [Route.Point] = []
  private var isPieceCut: Bool = false
  /// How far the line can go on before it may meet the area's edge. It saves looking at every circle for every step.
  private var room: Double = 0
  private var spareVertices: Int = 100_000

  /// Distances are counted anew, along what is left.
  static func cut(_ lines: [[Route.Point]], outside area: HiddenArea) -> [[Route.Point]] {
    var cutter = RouteCutter(area: area)
    for line in lines { cutter.follow(line) }
    var shown: Double = 0
    return cutter.pieces.map { piece in
      let shift = shown - piece[0].distance
      shown = piece[piece.count - 1].distance + shift
      return piece.map {
        Route.Point(coordinate: $0.coordinate, elevation: $0.elevation, distance: $0.distance + shift)
      }
    }
  }

  private init(area: HiddenArea) { self.area = area }

  private mutating func follow(_ line: [Route.Point]) {
    let clearance = area.clearance(at: line[0].coordinate)
    (piece, isPieceCut, room) = (clearance > 0 ? [line[0]] : [], false, abs(clearance))
    for (from, to) in zip(line, line.dropFirst()) { step(from: from, to: to) }
    endPiece()
  }

  /// Advances by as much as is known to be on one side of the edge, and bisects where it has crossed.
  private mutating func step(from a: Route.Point, to b: Route.Point) {
    let (from, to) = (a.coordinate, b.coordinate)
    let widest =
      from.latitude * to.latitude < 0 ? 1 : cos(min(abs(from.latitude), abs(to.latitude)) * .pi / 180)
    let length =
      Coordinate.metresPerDegree * hypot(to.latitude - from.latitude, (to.longitude - from.longitude) * widest)
    func clearance(_ share: Double) -> Double { area.clearance(at: a.mixed(with: b, by: share).coordinate) }
    var (share, lastVertex): (Double, Double) = (0, 0)
    while room < (1 - share) * length {
      // The least advance cuts a corner of the area by under a ten-thousandth of its radius.
      let next = min(share + max(room, area.radius / 50) / length, 1)
      let found = clearance(next)
      if (found > 0) == piece.isEmpty {
        var (shown, hidden) = piece.isEmpty ? (next, share) : (share, next)
        while abs(shown - hidden) * length > 0.001 {
          let middle = (shown + hidden) / 2
          if clearance(middle) > 0 { shown = middle } else { hidden = middle }
        }
        piece.append(a.mixed(with: b, by: shown))
        isPieceCut = true
        if found <= 0 { endPiece() }
      } else if found > 0, next < 1, (next - lastVertex) * length > Self.longestNearStep, spareVertices > 0 {
        piece.append(a.mixed(with: b, by: next))
        (lastVertex, spareVertices) = (next, spareVertices - 1)
      }
      (share, room) = (next, abs(found))
    }
    room -= (1 - share) * length
    if !piece.isEmpty { piece.append(b) }
  }

  /// A route that skirts the edge would leave specks.
  private mutating func endPiece() {
    if let first = piece.first, let last = piece.last, !isPieceCut || last.distance - first.distance >= area.radius / 4
    {
      pieces.append(piece)
    }
    piece = []
  }
}

extension Route.Point {
  fileprivate func mixed(with other: Route.Point, by share: Double) -> Route.Point {
    func mix(_ from: Double, _ to: Double) -> Double { from + (to - from) * share }
    return Route.Point(
      coordinate: Coordinate(
        latitude: mix(coordinate.latitude, other.coordinate.latitude),
        longitude: mix(coordinate.longitude, other.coordinate.longitude)),
      elevation: elevation.map { mix($0, other.elevation ?? $0) }, distance: mix(distance, other.distance))
  }
}
