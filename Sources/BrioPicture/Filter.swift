/// An effect on a layer's pixels. Lengths are in the layer's coordinates, so they scale and turn with it.
package enum Filter: Sendable {
  /// A Gaussian blur, with a standard deviation for each axis.
  case blur(sigmaX: Double, sigmaY: Double)
  /// The content over a blurred, shifted and tinted copy of its alpha; or that copy alone.
  case shadow(color: RGBA, sigma: Double, offset: Point, keepsContent: Bool = true)
  case colorMatrix(ColorTransform)
  case graph(FilterGraph)

  /// A Gaussian is below half a level of 255 beyond this many standard deviations.
  package static var blurReach: Double { 3 }

  /// Where the result can have ink, given where the content does.
  package func bounds(around content: Rect) -> Rect {
    switch self {
    case .blur(let sigmaX, let sigmaY):
      return content.outset(x: Self.reach(of: sigmaX), y: Self.reach(of: sigmaY))
    case .shadow(_, let sigma, let offset, let keepsContent):
      let shadow: Rect = offset.isFinite ? content.outset(by: Self.reach(of: sigma)).offset(by: offset) : .null
      return keepsContent ? content.union(shadow) : shadow
    case .colorMatrix:
      return content
    case .graph(let graph):
      return graph.region
    }
  }

  private static func reach(of sigma: Double) -> Double { sigma > 0 ? min(blurReach * sigma, 1e30) : 0 }

  package func add(to fingerprint: inout Fingerprint) {
    switch self {
    case .blur(let sigmaX, let sigmaY):
      fingerprint.add(1)
      fingerprint.add(sigmaX, sigmaY)
    case .shadow(let color, let sigma, let offset, let keepsContent):
      fingerprint.add(2, keepsContent ? 1 : 0)
      fingerprint.add(color)
      fingerprint.add(sigma)
      fingerprint.add(offset)
    case .colorMatrix(let matrix):
      fingerprint.add(3)
      for row in [matrix.red, matrix.green, matrix.blue, matrix.alpha, matrix.bias] {
        fingerprint.add(Double(row.x), Double(row.y))
        fingerprint.add(Double(row.z), Double(row.w))
      }
    case .graph(let graph):
      fingerprint.add(graph.fingerprint)
    }
  }
}

/// A 4 x 5 matrix on straight sRGB colours from 0 to 1, like SVG's `feColorMatrix`, except that fully transparent
/// pixels stay so. Each row holds the weights of (red, green, blue, alpha).
package struct ColorTransform: Hashable, Sendable {
  package var red: SIMD4<Float>
  package var green: SIMD4<Float>
  package var blue: SIMD4<Float>
  package var alpha: SIMD4<Float>
  package var bias: SIMD4<Float>

  package init(
    red: SIMD4<Float> = SIMD4(1, 0, 0, 0), green: SIMD4<Float> = SIMD4(0, 1, 0, 0),
    blue: SIMD4<Float> = SIMD4(0, 0, 1, 0), alpha: SIMD4<Float> = SIMD4(0, 0, 0, 1), bias: SIMD4<Float> = .zero
  ) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
    self.bias = bias
  }
}
