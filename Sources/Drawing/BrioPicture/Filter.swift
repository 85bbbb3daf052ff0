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
      let shadow = offset.isFinite ? content.outset(by: Self.reach(of: sigma)).offset(by: offset) : .null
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
