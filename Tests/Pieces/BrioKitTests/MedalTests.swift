import Brio3D
import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct MedalTests {
  /// The face is first and the back second.
  private func materials(of medal: Medal) -> [Material3D] {
    var found: [Material3D] = []
    _ = medal.node.withMaterials { found.append($0) }
    return found
  }

  private func image(_ texture: Texture3D?) throws -> Bitmap {
    guard case .bitmap(let bitmap) = try #require(texture).source else { throw CancellationError() }
    return bitmap
  }

  /// A disc with a radius of 200 pixels, in the middle of 800.
  private func spot(_ color: Color, on ground: Color) -> Medal {
    Medal { Circle().fill(color).padding(100).background(ground) }
  }

  @Test func rimHasTheBordersColour() {
    let rim = spot(.white, on: Color(red: 0.8, green: 0.4, blue: 0.2))
    let color = rim.rimColor.resolve(in: EnvironmentValues())
    #expect(abs(color.red - 0.8) < 0.01 && abs(color.green - 0.4) < 0.01 && abs(color.blue - 0.2) < 0.01)
    #expect(materials(of: rim)[2].color == rim.rimColor)
  }

  @Test func brightArtworkIsRaisedMetalAndAllOfItGlows() throws {
    let face = materials(of: spot(.white, on: Color(red: 0, green: 0, blue: 0.6)))[0]
    let (metal, normals) = (try image(face.metalnessMap), try image(face.normalMap))
    #expect(metal[400, 400].blue > 0.99 && metal[100, 400].blue < 0.01)
    #expect(normals[200, 400].red < 0.3 && normals[600, 400].red > 0.7 && normals[400, 200].green > 0.7)
    #expect(try face.emission == .white.opacity(0.15) && image(face.emissionMap) == image(face.colorMap))
  }

  @Test func roughnessIsInvertedOnBlack() throws {
    let onBlack = try image(materials(of: spot(.white, on: .black))[0].roughnessMap)
    let onWhite = try image(materials(of: spot(.black, on: .white))[0].roughnessMap)
    #expect(onBlack[400, 400].green < onBlack[100, 400].green - 0.1)
    #expect(onWhite[100, 400].green > onWhite[400, 400].green + 0.1)
  }

  @Test(arguments: [0.9, 0.1]) func engravingStandsOutFromTheBack(level: Double) throws {
    func inked(_ initials: String, _ date: Date?) throws -> Int {
      let back = try image(materials(of: Medal(initials: initials, date: date) { Color(white: level) })[1].colorMap)
      return (250..<550).count { y in (300..<500).contains { abs(back[$0, y].red - level) > 0.5 } }
    }
    #expect(try inked("", nil) == 0)
    #expect(try inked("AK", nil) > 100)
    #expect(try (20..<50).contains(inked("", Date(timeIntervalSinceReferenceDate: 0))))
  }

  @Test func isSevenCentimetresAcrossWhateverItIsGiven() throws {
    let medal = Medal(initials: String(repeating: "W", count: 300), date: Date(timeIntervalSince1970: .nan)) {}
    let (low, high) = try #require(medal.node.bounds)
    #expect(abs(high.x - low.x - 0.07) < 1e-4 && abs(high.y - low.y - 0.07) < 1e-4)
    #expect(try #require(Medal(ribbon: [.red]) {}.node.bounds).high.y > 0.06)
  }
}
