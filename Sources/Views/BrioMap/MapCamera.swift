import BrioGeometry
import BrioMotion
import BrioViewCore
import Foundation

/// What a map shows. When a change is animated, the camera flies: it rises, crosses by the shorter way, and descends.
public struct MapCamera: Hashable, Sendable {
  private static let zooms: ClosedRange<Double> = -4...22
  /// The points across a typical view. With it, a flight rises until both ends are about to be seen.
  private static let flightSpan: Double = 250

  let middle: Point
  /// The world is 256 points wide at 0, and twice as wide with each step, up to 22.
  public let zoom: Double

  /// A centre or a zoom that is not a number counts as 0.
  public init(center: Coordinate, zoom: Double) {
    self.init(middle: Mercator.point(center) ?? Point(0.5, 0.5), zoom: zoom)
  }

  /// The nearest camera that shows all of a region within the insets of a view of some size.
  public init(fitting region: MapRegion, in size: CGSize, insets: EdgeInsets = EdgeInsets(), maximumZoom: Double = 16) {
    let room = Point(
      max(1, size.width - insets.leading - insets.trailing), max(1, size.height - insets.top - insets.bottom))
    let fitted = min(room.x / region.rect.width, room.y / region.rect.height)
    let centred = MapCamera(
      middle: region.rect.center, zoom: min(log2(fitted / Mercator.tileSide), maximumZoom))
    let shift = Point(insets.trailing - insets.leading, insets.bottom - insets.top) * (0.5 / centred.scale)
    self.init(middle: centred.middle + (shift.isFinite ? shift : .zero), zoom: centred.zoom)
  }

  private init(middle: Point, zoom: Double) {
    self.middle = Point(middle.x - middle.x.rounded(.down), min(max(middle.y, -100), 100))
    self.zoom = zoom.isNaN ? 0 : min(max(zoom, Self.zooms.lowerBound), Self.zooms.upperBound)
  }

  /// The place in the middle of the view.
  public var center: Coordinate { Mercator.coordinate(middle) }

  /// The world's width in points.
  var scale: Double { Mercator.tileSide * exp2(zoom) }

  /// Van Wijk and Nuij's path, along which the picture seems to move at an even speed. It is a geodesic of the
  /// hyperbolic plane whose height is the width of ground in view.
  fileprivate func flown(to end: MapCamera, by share: Double) -> MapCamera {
    let way = end.middle.wrapped(near: middle) - middle
    let (from, to, length) = (
      Self.flightSpan / scale, Self.flightSpan / end.scale, way.length
    )
    guard length > 1e-6 * min(from, to) else {
      return MapCamera(middle: middle + way * share, zoom: zoom + (end.zoom - zoom) * share)
    }
    let first = -asinh((to * to - from * from + length * length) / (2 * from * length))
    let last = -asinh((to * to - from * from - length * length) / (2 * to * length))
    let gone = (last - first) * share
    return MapCamera(
      middle: middle + way * (from / length * sinh(gone) / cosh(first + gone)),
      zoom: zoom + log2(cosh(first + gone) / cosh(first)))
  }
}

extension MapCamera: Animatable {
  /// Shares of whole cameras. A flight is no straight line in any of a camera's numbers, but it is one in these, so
  /// any animation can drive it and a second can take over midway.
  public struct AnimatableData: VectorArithmetic, Sendable {
    fileprivate var shares: [MapCamera: Double]

    public static var zero: Self { Self(shares: [:]) }
    public static func + (lhs: Self, rhs: Self) -> Self {
      Self(shares: lhs.shares.merging(rhs.shares, uniquingKeysWith: +).filter { $0.value != 0 })
    }
    public static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs.scaled(by: -1) }
    public mutating func scale(by rhs: Double) { shares = shares.mapValues { $0 * rhs } }
    public var magnitudeSquared: Double { shares.values.map { $0 * $0 }.sorted().reduce(0, +) }
  }

  public var animatableData: AnimatableData {
    get { AnimatableData(shares: [self: 1]) }
    set {
      let parts: [(key: MapCamera, value: Double)] = newValue.shares.filter { $0.value > 0 }.sorted {
        ($0.key.zoom, $0.key.middle.x, $0.key.middle.y) < ($1.key.zoom, $1.key.middle.x, $1.key.middle.y)
      }
      var total: Double = 0
      for (camera, share) in parts where share.isFinite {
        self = total == 0 ? camera : flown(to: camera, by: share / (total + share))
        total += share
      }
    }
  }
}
