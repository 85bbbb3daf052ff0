import BrioKernelInterface

/// Takes objects to triangles on a bitmap: transformed, cut to what the camera can see, and in the order of drawing.
struct SceneAssembly {
  /// How far outside the bitmap a corner may lie, in pixels. Within it, 256ths of a pixel are exact in a float.
  private static let guardBand: Double = 30_000

  private(set) var vertices: [SceneJob.Vertex] = []
  private(set) var triangles: [SceneJob.Triangle] = []
  /// The `PaintingCost` of drawing the triangles.
  private(set) var work: Double = 0
  /// How many bands of rows they touch in all.
  private var bands: Double = 0
  /// It stops once it takes more bytes than this.
  private let room: Double
  /// From a place as the camera sees it to x and y in pixels, each times the depth.
  private let (toX, toY): (SIMD3<Double>, SIMD3<Double>)
  /// A place is kept where its dot product with the first three, plus the fourth, is not negative.
  private let planes: [SIMD4<Double>]
  private let size: SIMD2<Float>
  private let isMirrored: Bool

  /// - Parameter toPixels: From the scene's plane.
  init(_ scene: ScenePaint, toPixels: Affine, width: Int, height: Int, room: Double) {
    self.room = room
    let centre = toPixels.apply(scene.centre)
    toX = SIMD3(toPixels.a * scene.focalLength, -toPixels.c * scene.focalLength, -centre.x)
    toY = SIMD3(toPixels.b * scene.focalLength, -toPixels.d * scene.focalLength, -centre.y)
    let (before, beyond) = (Self.guardBand, Self.guardBand + Double(max(width, height)))
    planes =
      [SIMD4(0, 0, -1, -scene.near)]
      + [toX, toY].flatMap { [SIMD4($0 - SIMD3(0, 0, before), 0), SIMD4(-$0 - SIMD3(0, 0, beyond), 0)] }
    (size, isMirrored) = (SIMD2(Float(width), Float(height)) * 256, toPixels.determinant < 0)
  }

  /// With what growing and sorting its lists takes.
  var bytes: Double { Double(128 * vertices.count + 64 * triangles.count) + 8 * bands }

  /// Opaque objects come nearest first, so that a cut-out which is hidden is not shaded. Blended triangles follow, farthest first.
  mutating func add(_ objects: [ScenePaint.Object]) {
    let depths = objects.map { -$0.transform.apply($0.mesh.bounds.centre).z }
    let order: [Int] = objects.indices.filter { depths[$0].isFinite }.sorted { depths[$0] < depths[$1] }
    for index in order where objects[index].material.coverage != .blend { add(objects[index], material: Int32(index)) }
    let opaque = triangles.count
    for index in order.reversed() where objects[index].material.coverage == .blend {
      add(objects[index], material: Int32(index))
    }
    let blended: [(z: Float, triangle: SceneJob.Triangle)] = triangles[opaque...].map {
      (vertices[Int($0.x)][2] + vertices[Int($0.y)][2] + vertices[Int($0.z)][2], $0)
    }
    triangles.replaceSubrange(opaque..., with: blended.sorted { $0.z < $1.z }.map(\.triangle))
  }

  private mutating func add(_ object: ScenePaint.Object, material: Int32) {
    let base = Int32(vertices.count)
    let normals = object.transform.forNormals
    // A bit for each plane that a vertex is outside.
    var outside: [UInt8] = []
    for source in object.mesh.vertices {
      guard bytes <= room else { return }
      let place = object.transform.apply(SIMD3(source.position))
      let normal = normals.applyToVector(SIMD3(source.normal)).direction ?? SIMD3(0, 0, 1)
      var vertex: SceneJob.Vertex = .zero
      vertex.lowHalf = SIMD8(
        Float(place.x), Float(place.y), Float(place.z), Float(normal.x), Float(normal.y), Float(normal.z), source.uv.x,
        source.uv.y)
      vertex.highHalf.lowHalf = source.color
      var bits: UInt8 = 0
      for index in planes.indices where !(distance(of: vertex, from: planes[index]) >= 0) { bits |= 1 << UInt8(index) }
      vertices.append(projected(vertex))
      outside.append(bits)
    }
    let flips = (object.transform.determinant < 0) != isMirrored
    for triangle in object.mesh.triangles where bytes <= room {
      let (a, b, c) = (
        outside[Int(triangle.x)], outside[Int(triangle.y)], outside[Int(triangle.z)]
      )
      guard a & b & c == 0 else { continue }
      guard a | b | c != 0 else {
        add(triangle &+ base, material: material, flips: flips, keepsBacks: object.material.isDoubleSided)
        continue
      }
      let first = Int32(vertices.count)
      work += 20_000
      vertices += clipped((0..<3).map { vertices[Int(triangle[$0] + base)] }).map(projected)
      for last in stride(from: first + 2, to: Int32(vertices.count), by: 1) {
        add(SIMD3(first, last - 1, last), material: material, flips: flips, keepsBacks: object.material.isDoubleSided)
      }
    }
  }

  private mutating func add(_ corners: SIMD3<Int32>, material: Int32, flips: Bool, keepsBacks: Bool) {
    func place(_ index: Int32) -> Point { Point(Double(vertices[Int(index)][12]), Double(vertices[Int(index)][13])) }
    let (a, b, c) = (place(corners.x), place(corners.y), place(corners.z))
    let area = (b - a).cross(c - a)
    let isFront = (area < 0) != flips
    guard area.isNormal, isFront || keepsBacks, max(a.x, b.x, c.x) > 0, max(a.y, b.y, c.y) > 0,
      min(a.x, b.x, c.x) < Double(size.x),
      min(a.y, b.y, c.y) < Double(size.y)
    else { return }
    let across = (min(max(a.x, b.x, c.x), Double(size.x)) - max(min(a.x, b.x, c.x), 0)) / 256 + 4
    let down = (min(max(a.y, b.y, c.y), Double(size.y)) - max(min(a.y, b.y, c.y), 0)) / 256 + 4
    // All of its box is tested, and the tiles that it touches are shaded.
    work += 8 * across * down + 200 * min(abs(area) / 131_072 + 4 * max(across, down), across * down)
    bands += down / 16 + 1
    triangles.append(SIMD4(area > 0 ? corners : SIMD3(corners.x, corners.z, corners.y), isFront ? material : ~material))
  }

  private func distance(of vertex: SceneJob.Vertex, from plane: SIMD4<Double>) -> Double {
    plane.x * Double(vertex[0]) + plane.y * Double(vertex[1]) + plane.z * Double(vertex[2]) + plane.w
  }

  private func projected(_ vertex: SceneJob.Vertex) -> SceneJob.Vertex {
    let place = SIMD3(Double(vertex[0]), Double(vertex[1]), Double(vertex[2]))
    func snapped(_ value: Double) -> Float {
      Float(min(max((value * 256 / -place.z).rounded(), -16_777_216), 16_777_216))
    }
    var result = vertex
    (result[12], result[13], result[14]) = (snapped(toX.dot(place)), snapped(toY.dot(place)), Float(-1 / place.z))
    return result
  }

  /// Sutherland and Hodgman. A crossing is found from its inner end, so that neighbours find the same one.
  private func clipped(_ corners: [SceneJob.Vertex]) -> [SceneJob.Vertex] {
    planes.reduce(corners) { polygon, plane in
      var kept: [SceneJob.Vertex] = []
      for (index, vertex) in polygon.enumerated() {
        let next = polygon[(index + 1) % polygon.count]
        let (here, there) = (distance(of: vertex, from: plane), distance(of: next, from: plane))
        if here >= 0 { kept.append(vertex) }
        if here >= 0, there < 0 { kept.append(vertex + (next - vertex) * Float(here / (here - there))) }
        if here < 0, there >= 0 { kept.append(next + (vertex - next) * Float(there / (there - here))) }
      }
      return kept
    }
  }
}
