import Brio
import Testing

@MainActor @Suite struct SafeAreaTests {
  @Test func contentKeepsToTheSafeAreaUnlessItIgnoresIt() {
    let stage = LiveStage(on: .standard) {
      ZStack {
        Color.black
        Color.black.ignoresSafeArea()
        Color.black.ignoresSafeArea(edges: .top)
        Color.black.ignoresSafeArea(.keyboard)
      }
    }
    #expect(stage.frames == [[0, 47, 390, 763], [0, 0, 390, 844], [0, 0, 390, 810], [0, 47, 390, 763]])
  }

  @Test func onlyAnEdgeThatTouchesTheUnsafeAreaReachesIntoIt() {
    let stage = LiveStage(on: .standard) {
      VStack(spacing: 0) {
        Color.clear.frame(height: 100).background(.black)
        Color.clear.background(.black)
      }
    }
    #expect(
      stage.shown.filter { $0.color.alpha > 0 }.map(\.frame) == [
        CGRect(x: 0, y: 0, width: 390, height: 147), CGRect(x: 0, y: 147, width: 390, height: 697),
      ])
  }

  @Test func insetAddsToWhatAReaderSees() {
    var insets = EdgeInsets()
    _ = LiveStage(on: .standard) {
      GeometryReader { proxy in Color.clear.onAppear { insets = proxy.safeAreaInsets } }
        .safeAreaInset(edge: .bottom, spacing: 6) { block(10, 50) }
    }
    #expect(insets == EdgeInsets(top: 47, leading: 0, bottom: 90, trailing: 0))
  }

  @Test func scrollViewStartsInTheSafeAreaAndShowsItsContentBeyond() async throws {
    let stage = LiveStage(on: .standard) { ScrollView { Color.black.frame(height: 2000) }.scrollIndicators(.hidden) }
    #expect([46, 47, 843].map { stage.pixels(390, 844)[9, $0].alpha } == [0, 1, 1])
    try await stage.act("scroll 9 400 0 5000")
    #expect([0, 809, 810].map { stage.pixels(390, 844)[9, $0].alpha } == [1, 1, 0])
  }

  @Test func framesAreRoundedToPixelsOnlyOnADevice() {
    #expect(LiveStage(on: .standard) { block(11, 10) }.frames == [[190, 424, 11, 10]])
    #expect(LiveStage(390, 844) { block(11, 10) }.frames == [[189.5, 417, 11, 10]])
  }

  @Test func rightToLeftMirrorsStacksPaddingAndOffsets() {
    let stage = LiveStage(100, 10) {
      HStack(spacing: 0) {
        block(10, 10).padding(.leading, 5)
        block(20, 10).offset(x: 7)
        Spacer()
      }
      .environment(\.layoutDirection, .rightToLeft)
    }
    #expect(stage.frames == [[85, 0, 10, 10], [58, 0, 20, 10]])
  }

  @Test func scrollViewStartsAtItsAnchor() {
    let stage = LiveStage(100, 100) { ScrollView { block(100, 300) }.defaultScrollAnchor(.bottom) }
    #expect(stage.frames == [[0, -200, 100, 300]])
  }

  @Test(arguments: ["iphone-16-pro-landscape", "iPhone 16 Pro Landscape"])
  func deviceIsFoundByAnySpellingOfItsName(name: String) {
    let device = Device(named: name)
    #expect(device?.size == CGSize(width: 874, height: 402) && device?.safeAreaInsets.leading == 62)
    #expect(Device(named: "iPad Pro 13-inch (M4)")?.size.width == 1032 && Device(named: "iPhone 99") == nil)
  }
}
