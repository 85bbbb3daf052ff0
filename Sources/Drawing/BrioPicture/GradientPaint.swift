/// Colours that blend from stop to stop, in sRGB.
package struct GradientPaint: Sendable {
  package struct Stop: Hashable, Sendable {
    /// From 0 to 1. A stop that lies before an earlier one is moved up to it; equal offsets make a hard edge.
    package var offset: Double
    package var color: RGBA

    package init(offset: Double, color: RGBA) {
      self.offset = offset
      self.color = color
    }
  }

  package enum Geometry: Hashable, Sendable {
    case linear(start: Point, end: Point)
    /// Circles that run from the focal circle (offset 0) to the outer one (offset 1), as in SVG 2.
    case radial(center: Point, radius: Double, focus: Point, focusRadius: Double)
    /// A clockwise sweep between two angles, in radians from the x axis.
    case angular(center: Point, startAngle: Double, endAngle: Double)
  }

  /// What lies beyond offsets 0 and 1.
  package enum Spread: UInt8, Sendable {
    case pad, `repeat`, reflect
  }

  package var geometry: Geometry
  package var stops: [Stop]
  package var spread: Spread
  /// From the gradient's coordinates to the shape's.
  package var transform: Affine
  /// Lottie and SVG mix colour and alpha apart. Mixing premultiplied colours instead keeps a fade to clear from greying.
  package var mixesPremultiplied: Bool

  package init(
    _ geometry: Geometry, stops: [Stop], spread: Spread = .pad, transform: Affine = .identity,
    mixesPremultiplied: Bool = false
  ) {
    self.geometry = geometry
    self.stops = stops
    self.spread = spread
    self.transform = transform
    self.mixesPremultiplied = mixesPremultiplied
  }

  func add(to fingerprint: inout Fingerprint) {
    switch geometry {
    case .linear(let start, let end):
      fingerprint.add(1, stops.count)
      fingerprint.add(start)
      fingerprint.add(end)
    case .radial(let center, let radius, let focus, let focusRadius):
      fingerprint.add(2, stops.count)
      fingerprint.add(center)
      fingerprint.add(focus)
      fingerprint.add(radius, focusRadius)
    case .angular(let center, let startAngle, let endAngle):
      fingerprint.add(3, stops.count)
      fingerprint.add(center)
      fingerprint.add(startAngle, endAngle)
    }
    fingerprint.add(Int(spread.rawValue), mixesPremultiplied ? 1 : 0)
    fingerprint.add(transform)
    for stop in stops {
      fingerprint.add(stop.offset)
      fingerprint.add(stop.color)
    }
  }
}
