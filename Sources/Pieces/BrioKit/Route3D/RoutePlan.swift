import BrioActivity
import Foundation

/// A route as seen from above, in evenly spaced points.
struct RoutePlan: Sendable {
  /// East and south run from -0.5 to 0.5 along the longer side, in true proportion. The third value is the elevation.
  let lines: [[SIMD3<Double>]]
  /// The width and depth, of which the larger is 1, unless the route is one point.
  let extent: SIMD2<Double>

  /// - Parameter pointCount: About so many are kept, however many the route has.
  init(_ route: Route, pointCount: Int) {
    let (low, high) = (route.southWest, route.northEast)
    let middle = SIMD2(low.longitude + high.longitude, low.latitude + high.latitude) / 2
    // A degree of longitude is shorter than one of latitude by the cosine of the latitude.
    let stretch = SIMD2(cos(middle.y * .pi / 180), -1)
    let span = SIMD2((high.longitude - low.longitude) * stretch.x, high.latitude - low.latitude)
    let scale = span.max() > 1e-9 ? 1 / span.max() : 0
    let length = route.segments.map(Self.length).reduce(0, +)
    extent = span * scale
    lines = route.segments.map { segment in
      let steps = length > 0 ? Int((Self.length(of: segment) / length * Double(pointCount - 1)).rounded(.up)) : 0
      let samples = segment.map { point in
        let place = SIMD2(point.coordinate.longitude, point.coordinate.latitude)
        return (point.distance, SIMD3((place - middle) * stretch * scale, point.elevation ?? 0))
      }
      return evenlySpaced(samples, steps: steps)
    }
  }

  private static func length(of segment: [Route.Point]) -> Double {
    segment[segment.count - 1].distance - segment[0].distance
  }
}
