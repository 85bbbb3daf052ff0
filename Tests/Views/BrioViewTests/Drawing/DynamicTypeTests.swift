import Brio
import Testing

@MainActor struct DynamicTypeTests {
  private struct Scaled: View {
    @ScaledMetric var width = 17.0
    @ScaledMetric(relativeTo: .largeTitle) var height = 34.0
    var body: some View { block(width, height) }
  }

  private func size(of view: some View) async throws -> [Double] {
    let stage = LiveStage(600, 600) { view.hidden().background(Color.red) }
    try await stage.play(to: 0)
    return Array(try #require(stage.frames.first)[2...])
  }

  @Test func textStylesHaveTheLineHeightsOfIOS() async throws {
    for (typeSize, height) in [(DynamicTypeSize.xSmall, 19.0), (.large, 22), (.xxxLarge, 29), (.accessibility5, 62)] {
      #expect(try await size(of: Text("A").dynamicTypeSize(typeSize))[1] == height)
    }
  }

  @Test func aFontOfAGivenSizeStaysAsItIs() async throws {
    let text = Text("Fixed").font(.system(size: 20))
    #expect(try await size(of: text.dynamicTypeSize(.accessibility3)) == size(of: text))
  }

  @Test func scaledMetricsFollowTheirStyleWithinARange() async throws {
    #expect(try await size(of: Scaled().environment(\.sizeCategory, .accessibilityMedium)) == [28, 44])
    #expect(try await size(of: Scaled().dynamicTypeSize(...(.xLarge)).dynamicTypeSize(.accessibility5)) == [19, 36])
  }

  @Test func tighteningKeepsTheEndOfTextThatNearlyFits() async throws {
    let text = Text("Nearly fits").lineLimit(1)
    let width = try await size(of: text)[0] * 0.97
    let stage = LiveStage { text.allowsTightening(true).background(Color.red).frame(width: width) }
    try await stage.play(to: 0)
    #expect(isClose(stage.frames[0][3], 22 * 0.97, within: 0.05))
  }
}
