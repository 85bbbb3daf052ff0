import BrioGeometry
import Foundation

extension Mesh3D {
  /// A rectangle around the origin that faces along z, with a whole texture on it.
  public static func plane(width: Double = 1, height: Double = 1) -> Mesh3D {
    surface(columns: 1, rows: 1) { SIMD3(($0 - 0.5) * width, (0.5 - $1) * height, 0) }
  }

  /// A box around the origin, with a whole texture on each face.
  public static func box(width: Double = 1, height: Double = 1, depth: Double = 1) -> Mesh3D {
    let sides: [Affine3D] =
      [0, 1, 2, 3].map { .rotation(radians: $0 * .pi / 2, about: SIMD3(0, 1, 0)) }
      + [-1, 1].map { .rotation(radians: $0 * .pi / 2, about: SIMD3(1, 0, 0)) }
    let corners: [SIMD2<Double>] = [SIMD2(0, 0), SIMD2(0, 1), SIMD2(1, 1), SIMD2(1, 0)]
    return Mesh3D(
      checked: sides.flatMap { side in
        corners.map { side.apply(SIMD3($0.x - 0.5, 0.5 - $0.y, 0.5)) * SIMD3(width, height, depth) }
      },
      indices: (0..<6).flatMap { side in [0, 1, 2, 0, 2, 3].map { 4 * side + $0 } },
      normals: sides.flatMap { Array(repeating: $0.z, count: 4) },
      textureCoordinates: sides.flatMap { _ in corners })
  }

  /// A ball around the origin. A texture wraps it as a map of the world does, with its middle facing along z.
  public static func sphere(radius: Double = 0.5, segments: Int = 64) -> Mesh3D {
    surface(columns: max(segments, 3), rows: max(segments / 2, 2)) { u, v in
      SIMD3(-sin(2 * .pi * u) * sin(.pi * v), cos(.pi * v), -cos(2 * .pi * u) * sin(.pi * v)) * radius
    }
  }

  /// A smooth surface from a formula, sampled on a grid of up to 2048 by 2048 cells.
  ///
  /// - Parameter position: The place for texture coordinates u and v from 0 to 1. The front is the side from which u
  ///   runs right and v down.
  public static func surface(columns: Int, rows: Int, position: (_ u: Double, _ v: Double) -> SIMD3<Double>) -> Mesh3D {
    let (columns, rows) = (min(max(columns, 1), 2048), min(max(rows, 1), 2048))
    let grid = (0...rows).flatMap { row in
      (0...columns).map { SIMD2(Double($0) / Double(columns), Double(row) / Double(rows)) }
    }
    // From the formula's own slopes, a little way in from the edges, so that seams and poles are smooth too.
    let normals = grid.map { place in
      let (u, v) = (min(max(place.x, 2e-5), 1 - 2e-5), min(max(place.y, 2e-5), 1 - 2e-5))
      return (position(u, v + 1e-5) - position(u, v - 1e-5)).cross(position(u + 1e-5, v) - position(u - 1e-5, v))
    }
    return Mesh3D(
      checked: grid.map { position($0.x, $0.y) }, indices: gridIndices(columns: columns, rows: rows), normals: normals,
      textureCoordinates: grid)
  }

  /// A pipe with round ends along some points. Points that repeat, or are not finite, are left out.
  public static func tube(along points: [SIMD3<Double>], radius: Double, sides: Int = 12) -> Mesh3D {
    var path: [SIMD3<Double>] = []
    for point in points where (point * 0).sum() == 0 && path.last.map({ (point - $0).direction != nil }) ?? true {
      path.append(point)
    }
    let sides = min(max(sides, 3), 256)
    let steps = zip(path, path.dropFirst()).compactMap { ($1 - $0).direction }
    let headings: [SIMD3<Double>] = path.indices.map { index in
      guard !steps.isEmpty else { return SIMD3(0, 1, 0) }
      return (steps[max(index - 1, 0)] + steps[min(index, steps.count - 1)]).direction ?? steps[max(index - 1, 0)]
    }
    // Each ring is a point of the path and a latitude, which is 0 except on the two ends.
    let cap: [Double] = [1, 2, 3].map { $0 * .pi / 6 }
    let rings: [(index: Int, latitude: Double)] =
      path.isEmpty
      ? [] : cap.reversed().map { (0, -$0) } + path.indices.map { ($0, 0) } + cap.map { (path.count - 1, $0) }
    var across = SIMD3(0.6, 0.8, 0)
    var (positions, normals, coordinates): ([SIMD3<Double>], [SIMD3<Double>], [SIMD2<Double>]) = ([], [], [])
    for (row, ring) in rings.enumerated() {
      let heading = headings[ring.index]
      // Carried on from the last ring, so that the pipe does not twist.
      across =
        (across - heading * across.dot(heading)).direction ?? heading.cross(SIMD3(heading.y, heading.z, -heading.x))
        .direction ?? across
      for column in 0...sides {
        let angle = 2 * .pi * Double(column) / Double(sides)
        let outward = across * cos(angle) + across.cross(heading) * sin(angle)
        normals.append(outward * cos(ring.latitude) + heading * sin(ring.latitude))
        positions.append(path[ring.index] + normals[normals.count - 1] * radius)
        coordinates.append(SIMD2(Double(column) / Double(sides), Double(row) / Double(rings.count - 1)))
      }
    }
    return Mesh3D(
      checked: positions, indices: gridIndices(columns: sides, rows: max(rings.count - 1, 0)), normals: normals,
      textureCoordinates: coordinates)
  }

  private static func gridIndices(columns: Int, rows: Int) -> [Int] {
    (0..<rows * columns).flatMap { cell in
      let (top, bottom) = (cell + cell / columns, cell + cell / columns + columns + 1)
      return [top, bottom, bottom + 1, top, bottom + 1, top + 1]
    }
  }
}
