import Brio3D
import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct SneakerTests {
  private let primaries = [(1.0, 0.0, 0.0), (0, 1, 0), (0, 0, 1), (1, 1, 0), (0, 1, 1), (1, 0, 1)]
    .map { RGBA(red: $0.0, green: $0.1, blue: $0.2) }
  private var colorway: Sneaker.Colorway {
    Sneaker.Colorway(base: Color(primaries[0]), tints: primaries.dropFirst().map { Color($0) })
  }

  /// Each mask covers a tenth less than the last, on black and on clear in turn.
  private func striped() -> Sneaker {
    let masks = (1...5).map { layer in
      Bitmap(size: CGSize(width: 60, height: 4)) {
        Color.white.padding(.leading, 10 * CGFloat(layer)).background(layer % 2 == 0 ? Color.black : .clear)
      }
    }
    return Sneaker(model: Node3D(.plane(), material: .unlit(.gray)), masks: masks)
  }

  @Test func eachMaskHasItsOwnTintOverTheOnesBelow() {
    let texture = striped().texture(in: colorway)
    #expect((0..<6).map { texture[10 * $0 + 5, 2] } == primaries)
  }

  @Test func greyMaskMixesAndMissingTintsAreLeftOut() {
    let masks = [0.5, 1].map { level in Bitmap(size: CGSize(width: 2, height: 2)) { Color(white: level) } }
    let texture = Sneaker(model: Node3D {}, masks: masks).texture(in: .init(base: .black, tints: [.white]))
    #expect(abs(texture[0, 0].red - 0.5) < 0.01)
    #expect(Sneaker(model: Node3D {}, masks: []).texture(in: colorway)[0, 0] == primaries[0])
  }

  @Test func recentColourwaysAreNotMergedAgain() {
    let sneaker = striped()
    let first = sneaker.texture(in: colorway)
    func tryOthers(_ count: Int) {
      for step in 0..<count { _ = sneaker.texture(in: .init(base: Color(white: Double(step) / 20), tints: [])) }
    }
    tryOthers(11)
    #expect(sneaker.texture(in: colorway).serial == first.serial)
    tryOthers(12)
    #expect(sneaker.texture(in: colorway).serial != first.serial)
  }

  @Observable final class Choice { var base = Color.black }

  @Test func changeOfColourwayShowsAtOnceOnACallersModel() async throws {
    struct Screen: View {
      let sneaker: Sneaker
      let choice: Choice
      var body: some View { Showpiece(sneaker.node(in: .init(base: choice.base, tints: []))) }
    }
    let (sneaker, choice) = (striped(), Choice())
    let stage = try await TestStage { Screen(sneaker: sneaker, choice: choice) }
    #expect(try stage.shows(.black, at: "showpiece"))
    try await stage.change { choice.base = Color(primaries[2]) }
    #expect(try stage.shows(Color(primaries[2]), at: "showpiece"))
  }

  @Test func runnerHasAShoesSizeAndItsPartsInOrder() throws {
    let shoe = Sneaker.runner.node(in: colorway).withMaterials { $0.isLit = false }
    let (low, high) = try #require(shoe.bounds)
    #expect(abs(high.x - low.x - 0.29) < 0.01 && abs(low.y) < 0.002 && (0.09...0.12).contains(high.z - low.z))
    let side = Bitmap(size: CGSize(width: 400, height: 400)) { Showpiece(shoe, glows: false) }
    let heights = primaries.map { color in
      let rows = (0..<160_000).filter { side[$0 % 400, $0 / 400].isClose(to: color) }.map { 400 - $0 / 400 }
      return rows.count > 100 ? rows.reduce(0, +) / rows.count : -1
    }
    let (knit, midsole, outsole, laces) = (heights[0], heights[3], heights[4], heights[5])
    #expect(!heights.contains(-1) && outsole < midsole && midsole < knit && knit < laces)
  }
}
