import BrioGeometry
import Foundation

/// A line on the Earth, simplified once for every zoom, so that drawing it costs only as much as can be seen of it.
public struct MapLine: Sendable {
  struct Vertex {
    let point: Point
    /// The length of the line before it, as it is drawn.
    let along: Double
  }

  private static let finestZoom: Int = 19
  /// In points. Each zoom is simplified from the next, so the errors add up to at most twice this.
  private static let tolerance: Double = 0.25

  /// For each zoom from 0, the segments. Zooms that differ little share their memory.
  private let zooms: [[[Vertex]]]
  private let length: Double
  let bounds: Rect

  /// The rectangle around it.
  public var region: MapRegion { MapRegion(bounds) }

  /// A workout's route. Nil if it cannot be projected.
  public init?(_ route: Route) { self.init(projecting: route.segments.map { $0.lazy.map(\.coordinate) }) }

  /// Segments that are not joined. Each step takes the shorter way round the Earth. Coordinates that are not finite
  /// are left out, and if there are no others the result is nil.
  public init?(segments: [[Coordinate]]) { self.init(projecting: segments) }

  private init?(projecting coordinates: [some Collection<Coordinate>]) {
    var (bounds, length, last): (Rect, Double, Point?) = (.null, 0, nil)
    var segments: [[Vertex]] = []
    for segment in coordinates {
      var vertices: [Vertex] = []
      vertices.reserveCapacity(segment.count)
      for coordinate in segment {
        guard var point = Mercator.point(coordinate) else { continue }
        point = point.wrapped(near: last ?? point)
        length += vertices.last?.point.distance(to: point) ?? 0
        vertices.append(Vertex(point: point, along: length))
        bounds.include(point)
        last = point
      }
      if !vertices.isEmpty { segments.append(vertices) }
    }
    guard !segments.isEmpty else { return nil }
    var zooms: [[[Vertex]]] = []
    for zoom in (0...Self.finestZoom).reversed() {
      let tolerance = Self.tolerance / Mercator.tileSide / exp2(Double(zoom))
      let simpler = segments.map { $0.simplified(within: tolerance) }
      if simpler.joined().count * 3 <= segments.joined().count * 2 { segments = simpler }
      zooms.append(segments)
    }
    (self.zooms, self.length, self.bounds) = (zooms.reversed(), length, bounds)
  }

  /// - Parameter window: Steps that lie to one side of it are left out.
  func add(to path: inout BezierPath, upTo share: Double, zoom: Double, window: Rect, transform: Affine) {
    let end = length * min(share, 1)
    for segment in zooms[min(max(Int(zoom.rounded(.up)), 0), Self.finestZoom)] {
      var (from, isDown) = (segment[0], false)
      guard from.along <= end else { return }
      for next in segment.dropFirst(segment.count > 1 ? 1 : 0) {
        let isLast = next.along > end
        let (a, b) = (
          from.point,
          isLast ? from.point.mixed(with: next.point, by: (end - from.along) / (next.along - from.along)) : next.point
        )
        let isSeen =
          max(a.x, b.x) >= window.minX && min(a.x, b.x) <= window.maxX && max(a.y, b.y) >= window.minY
          && min(a.y, b.y) <= window.maxY
        if isSeen {
          if !isDown { path.move(to: transform.apply(a)) }
          path.addLine(to: transform.apply(b))
        }
        if isLast { return }
        (from, isDown) = (next, isSeen)
      }
    }
  }
}

extension [MapLine.Vertex] {
  /// Douglas and Peucker's method, on a stretch at a time: on a whole line it can take quadratic time.
  fileprivate func simplified(within tolerance: Double) -> [MapLine.Vertex] {
    guard count > 2 else { return self }
    var kept = [self[0]]
    func keep(after first: Int, through last: Int) {
      let (start, chord) = (self[first].point, self[last].point - self[first].point)
      let inverse = chord.lengthSquared > 1e-30 ? 1 / chord.lengthSquared : 0
      var (farthest, worst): (Int?, Double) = (nil, tolerance * tolerance)
      for index in first + 1..<last {
        let offset = self[index].point - start
        let error = (offset - chord * (offset.dot(chord) * inverse).clampedToUnit).lengthSquared
        if error > worst { (farthest, worst) = (index, error) }
      }
      guard let farthest else { return kept.append(self[last]) }
      keep(after: first, through: farthest)
      keep(after: farthest, through: last)
    }
    for first in stride(from: 0, to: count - 1, by: 128) {
      keep(after: first, through: Swift.min(first + 128, count - 1))
    }
    return kept
  }
}
