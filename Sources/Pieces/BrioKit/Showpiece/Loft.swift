import Brio3D
import SwiftUI

/// Gathers sheets, each stretched over rows of corners, into one mesh.
struct Loft {
  struct Corner {
    let place: SIMD3<Double>
    let texture: SIMD2<Double>

    init(_ place: SIMD3<Double>, _ texture: SIMD2<Double> = .zero) { (self.place, self.texture) = (place, texture) }
  }

  private(set) var corners: [Corner] = []
  private(set) var indices: [Int] = []

  /// The front is the side from which each row runs right and the rows follow downward.
  ///
  /// - Parameter isClosed: Joins each row's end to its start.
  mutating func add(_ rows: [[Corner]], isClosed: Bool = false) {
    let width = rows[0].count
    for row in 0..<rows.count - 1 {
      let (top, bottom) = (corners.count + row * width, corners.count + (row + 1) * width)
      for left in 0..<(isClosed ? width : width - 1) {
        let right = (left + 1) % width
        indices += [top + left, bottom + left, bottom + right, top + left, bottom + right, top + right]
      }
    }
    corners += rows.joined()
  }

  /// A cord of oval section with closed ends.
  ///
  /// - Parameters:
  ///   - facing: Roughly where its flat side looks.
  ///   - radii: Half its width and half its thickness, at a share of its length.
  mutating func addCord(
    along path: [SIMD3<Double>], facing: SIMD3<Double> = [0, 1, 0], sides: Int = 6, texture: SIMD2<Double>,
    radii: (Double) -> SIMD2<Double>
  ) {
    var up = facing
    let rings = path.indices.map { index in
      let ahead = path[min(index + 1, path.count - 1)] - path[max(index - 1, 0)]
      let across = Self.perpendicular(to: ahead, and: up)
      up = Self.perpendicular(to: across, and: ahead)
      let size = radii(Double(index) / Double(path.count - 1))
      return (0..<sides).map { side in
        let angle = 2 * .pi * Double(side) / Double(sides)
        return Corner(path[index] + across * (size.x * cos(angle)) + up * (size.y * sin(angle)), texture)
      }
    }
    let ends = [path[0], path[path.count - 1]].map { Array(repeating: Corner($0, texture), count: sides) }
    add([ends[0]] + rings + [ends[1]], isClosed: true)
  }

  func moved(by change: (SIMD3<Double>) -> SIMD3<Double>) -> Loft {
    Loft(corners: corners.map { Corner(change($0.place), $0.texture) }, indices: indices)
  }

  /// - Parameter normal: For a place. By default, those of the triangles around it are averaged.
  func mesh(normal: ((SIMD3<Double>) -> SIMD3<Double>)? = nil) -> Mesh3D {
    let places = corners.map(\.place)
    do {
      return try Mesh3D(
        positions: places, indices: indices, normals: normal.map { places.map($0) },
        textureCoordinates: corners.map(\.texture))
    } catch {
      preconditionFailure("The rows of a sheet differ in length: \(error)")
    }
  }

  /// Of length 1.
  private static func perpendicular(to a: SIMD3<Double>, and b: SIMD3<Double>) -> SIMD3<Double> {
    let (x, y, z) = (a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
    let length = max((x * x + y * y + z * z).squareRoot(), 1e-12)
    return SIMD3(x / length, y / length, z / length)
  }
}
