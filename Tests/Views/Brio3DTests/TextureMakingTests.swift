import Brio3D
import Testing

@MainActor @Suite struct TextureMakingTests {
  @Test func viewIsDrawnAtOnceAtItsScale() {
    let bitmap = Bitmap(size: CGSize(width: 20, height: 10), scale: 2) {
      GeometryReader { Color(red: 1, green: 0, blue: 0).frame(width: $0.size.width / 2) }
    }
    #expect(bitmap.width == 40 && bitmap.height == 20)
    #expect(bitmap[19, 10] == RGBA(red: 1, green: 0, blue: 0) && bitmap[20, 10] == .clear)
  }

  @Test(arguments: [0, -1, Double.nan]) func sizeThatIsNoSizeGivesOnePixel(side: Double) {
    #expect(Bitmap(size: CGSize(width: side, height: side)) { Color.red }.width == 1)
  }

  /// A ramp that rises 48 in 64 pixels has the normal (-0.6, 0.8).
  @Test(arguments: [true, false]) func normalLeansAwayFromTheBrightSide(isAcross: Bool) {
    let ramp = Bitmap(width: 64, height: 64) { 0xFF00_0000 | UInt32(4 * (isAcross ? $0 : $1)) * 0x01_0101 }
    let found = ramp.normalMap(depth: 48, bevel: 4)[32, 32]
    #expect(abs(found.red - (isAcross ? 0.2 : 0.5)) < 0.01 && abs(found.green - (isAcross ? 0.5 : 0.8)) < 0.01)
    #expect(abs(found.blue - 0.9) < 0.01)
  }

  @Test func changeOfMaterialsReachesNestedObjectsAndKeepsTheirPlaces() async throws {
    let node = Node3D { Node3D { Node3D(.box()).scaled(by: 2) }.moved(x: 1) }.withMaterials { $0 = .unlit(.black) }
    #expect(node.bounds?.low == SIMD3(0, -1, -1) && node.bounds?.high == SIMD3(2, 1, 1))
    #expect(try await draw { node }[120, 100] == .black)
    #expect(Node3D {}.bounds == nil)
  }
}
