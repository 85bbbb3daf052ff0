import BrioModels
import Fixtures

/// A square from -1 to 1 that faces the camera, with no normals. Its texture coordinates run from 0 to `tiles`.
func square(material: String = "{}", tiles: Float = 1, buffer: String? = nil, more: String = "") -> String {
  let uri = buffer ?? "data:application/octet-stream;base64," + squareBuffer(tiles: tiles).base64EncodedString()
  return """
    {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], \(more)
     "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
     "materials": [\(material)], "buffers": [{"byteLength": 80, "uri": "\(uri)"}],
     "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 32}],
     "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                   {"bufferView": 1, "componentType": 5126, "count": 4, "type": "VEC2"}]}
    """
}

func squareBuffer(tiles: Float = 1) -> Data {
  let numbers: [Float] = [-1, 1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, 0, 0, 0, tiles, tiles, 0, tiles, tiles]
  return numbers.withUnsafeBytes { Data($0) }
}

/// Red and green above blue and white.
let quarters: Bitmap = {
  var bitmap = Bitmap(width: 32, height: 32)
  let colors: [UInt32] = [0xFF00_00FF, 0xFF00_FF00, 0xFFFF_0000, 0xFFFF_FFFF]
  bitmap.withMutablePixels { pixels in
    for index in pixels.indices { pixels[index] = colors[index / 512 * 2 + index % 32 / 16] }
  }
  return bitmap
}()

/// A PNG of one green pixel whose alpha is 0.
let clearGreen = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGNg+M/AAAADAgEAmZs7lAAAAABJRU5ErkJggg=="

/// The square from -1 to 1 at z = 0 fills it.
@MainActor func picture(of node: Node3D) async throws -> Bitmap {
  let scene = Scene3D(camera: Camera3D(position: SIMD3(0, 0, 2), focalLength: 24)) { node }
  return try await ImageRenderer(content: scene.frame(width: 80, height: 80)).bitmap()
}

extension Bitmap {
  /// The initial of the nearest of red, green, blue and white, at each of some places.
  func initials(_ places: [(Int, Int)]) -> String {
    places.map { x, y in
      let color = self[x, y]
      return color.red > 0.5 ? (color.green > 0.5 ? "w" : "r") : color.green > 0.5 ? "g" : color.blue > 0.5 ? "b" : "?"
    }.joined()
  }

  var levels: [Int] { withUnsafeBytes { $0.map(Int.init) } }
}

extension Model3D {
  var materials: [Material3D] {
    node.leaves(in: .identity).compactMap { if case .object(_, let material) = $0.content { material } else { nil } }
  }
}
