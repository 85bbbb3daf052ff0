import Brio
import Testing

@MainActor @Suite struct LazyStackTests {
  let log = Log()

  /// As wide as its number says, so that it can be told from the others.
  private func row(_ number: Int, height: CGFloat = 50) -> some View {
    block(CGFloat(1 + number % 100), height).onAppear { log("+\(number)") }.onDisappear { log("-\(number)") }
  }

  @Test func onlyRowsNearTheWindowAreMade() async throws {
    var size = CGSize.zero
    let stage = LiveStage(100, 100) {
      ScrollView { LazyVStack(alignment: .leading, spacing: 10) { ForEach(0..<100_000) { row($0) } } }
        .scrollIndicators(.hidden).onScrollGeometryChange(for: CGSize.self, of: \.contentSize) { size = $1 }
    }
    #expect(log.take() == ["+0", "+1", "+2"] && size == CGSize(width: 100, height: 5_999_990))
    try await stage.perform("0 scroll 9 9 0 120")
    #expect(log.take() == ["-0", "+3", "+4"] && stage.frames[1] == [0, 0, 3, 50])
  }

  @Test func layoutIsThatOfAPlainStack() async throws {
    @ViewBuilder var content: some View {
      Text("One")
      Text("Two")
      Divider()
      ForEach([1, 1, 2, 3], id: \.self) { if $0 != 2 { row($0, height: CGFloat(10 * $0)) } }
      ForEach(0..<2) { _ in
        block(10, 5)
        block(20, 5)
      }
      Color.red
    }
    let lazy = LiveStage(100, 400) { ScrollView { LazyVStack(alignment: .trailing) { content } } }
    let plain = LiveStage(100, 400) { ScrollView { VStack(alignment: .trailing) { content } } }
    #expect(lazy.frames == plain.frames && lazy.frames.count > 10)
  }

  @Test func rowComesBackWithItsState() async throws {
    struct Growing: View {
      @State var width = 10.0
      var body: some View { block(width, 50).onTapGesture { width = 30 } }
    }
    let stage = LiveStage(100, 100) { ScrollView { LazyVStack { ForEach(0..<100) { _ in Growing() } } } }
    try await stage.perform("0 tap 50 9; 1 scroll 9 9 0 2000; 2 scroll 9 9 0 -2000")
    #expect(stage.frames[0] == [35, 0, 30, 50])
  }

  @Test(arguments: [nil, Animation.easeInOut(duration: 0.5)])
  func scrollToLandsExactlyAmongRowsOfUnknownHeights(animation: Animation?) async throws {
    var proxy: ScrollViewProxy?
    let stage = LiveStage(100, 300) {
      ScrollViewReader { reader in
        ScrollView { LazyVStack(spacing: 0) { ForEach(0..<5000) { row($0, height: CGFloat(20 + $0 * 7 % 60)) } } }
          .onAppear { proxy = reader }
      }
    }
    try await stage.change { withAnimation(animation) { proxy?.scrollTo(3042, anchor: .bottom) } }
    try await stage.play(to: 1)
    #expect(stage.frames.first { $0[2] == 43 } == [28.5, 226, 43, 74] && log.entries.count < 1000)
    // Rows above are made as they come in, and what shows moves by just the amount scrolled.
    for step in 1...20 { try await stage.perform("\(1 + step) scroll 9 9 0 -1") }
    try await stage.perform("30 scroll 9 9 0 -60")
    #expect(stage.frames.first { $0[2] == 43 }?[1] == 306)
  }

  @Test func endIsReachedAmongRowsOfUnknownHeights() async throws {
    let stage = LiveStage(100, 300) {
      ScrollView { LazyVStack(spacing: 0) { ForEach(0..<500) { row($0, height: CGFloat(20 + $0 * 7 % 60)) } } }
        .scrollPosition(.constant(ScrollPosition(edge: .bottom)))
    }
    #expect(stage.frames.last == [0, 267, 100, 33])
  }

  @Test func insertedRowFadesInButOneThatScrollsInDoesNot() async throws {
    let items = Box([1, 2, 3, 4, 5, 6])
    let stage = LiveStage(100, 100) {
      Live {
        ScrollView { LazyVStack(spacing: 0) { ForEach(items.value, id: \.self) { row($0) } } }.scrollIndicators(.hidden)
      }
      .animation(.linear(duration: 1))
    }
    try await stage.change { items.value.insert(9, at: 1) }
    try await stage.play(to: 0.5)
    #expect(stage.opacities == [1, 0.5, 1])
    try await stage.perform("2 scroll 9 9 0 200", until: 2.5)
    #expect(stage.opacities.allSatisfy { $0 == 1 })
  }
}
