import BrioKernelInterface
import Glibc

extension FilterRun {
  /// The Phong model, with normals from a Sobel filter that is cut short at the area's edges.
  func lit(_ source: Pixmap, by lighting: PixelOperation.Lighting, isLinear: Bool, in area: PixelArea) -> Bitmap {
    let tint = isLinear ? LinearLight.color(of: lighting.color) : lighting.color
    let color = SIMD3(tint.red, tint.green, tint.blue) * lighting.strength
    let light = onGrid(lighting.source)
    return bitmap(in: area) { x, y in
      func height(_ x: Int, _ y: Int) -> Double { Double(source[x, y] >> 24) * lighting.height / 255 }
      let (left, right) = (max(x - 1, area.columns.lowerBound), min(x + 1, area.columns.upperBound - 1))
      let (top, bottom) = (max(y - 1, area.rows.lowerBound), min(y + 1, area.rows.upperBound - 1))
      var slope: SIMD2<Double> = .zero
      for row in top...bottom { slope.x += (height(right, row) - height(left, row)) * (row == y ? 2 : 1) }
      for column in left...right { slope.y += (height(column, bottom) - height(column, top)) * (column == x ? 2 : 1) }
      slope.x *= 2 / Double((bottom - top + 2) * max(right - left, 1))
      slope.y *= 2 / Double((right - left + 2) * max(bottom - top, 1))
      let normal = SIMD3(-slope.x, -slope.y, 1).direction
      let ray = light.ray(at: SIMD3(Double(x), Double(y), height(x, y)))
      guard let shininess = lighting.shininess else {
        return UInt32(premultiplied: SIMD4(SIMD3<Float>(color * (ray.strength * (normal * ray.direction).sum())), 1))
      }
      let halfway = (ray.direction + SIMD3(0, 0, 1)).direction
      let glint = SIMD3<Float>(color * (ray.strength * pow(max((normal * halfway).sum(), 0), shininess)))
      return UInt32(premultiplied: SIMD4(glint, glint.max()))
    }
  }

  private func onGrid(_ source: PixelOperation.Lighting.Source) -> PixelOperation.Lighting.Source {
    func placed(_ position: SIMD3<Double>) -> SIMD3<Double> {
      let point = toGrid.apply(Point(position.x, position.y))
      return SIMD3(point.x, point.y, position.z * Point(toGrid.a, toGrid.d).length / 2.0.squareRoot())
    }
    return switch source {
    case .distant: source
    case .point(let position): .point(placed(position))
    case .spot(let position, let target, let exponent, let cone):
      .spot(placed(position), target: placed(target), exponent: exponent, cone: cone)
    }
  }
}

extension PixelOperation.Lighting.Source {
  /// The way to the light from a point, and the share of it that arrives.
  fileprivate func ray(at point: SIMD3<Double>) -> (direction: SIMD3<Double>, strength: Double) {
    switch self {
    case .distant(let direction):
      return (direction, 1)
    case .point(let position):
      return ((position - point).direction, 1)
    case .spot(let position, let target, let exponent, let cone):
      let direction = (position - point).direction
      let cosine = (direction * (position - target).direction).sum()
      // The specification asks for a smooth edge to the cone. This one is about two degrees wide.
      return (direction, cosine > 0 ? pow(cosine, exponent) * ((cosine - cone) / 0.016).clampedToUnit : 0)
    }
  }
}

extension SIMD3<Double> {
  fileprivate var direction: SIMD3<Double> { self / Swift.max((self * self).sum().squareRoot(), 1e-100) }
}
