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

  private struct Rows: View {
    let log: Log
    var body: some View { ForEach(0..<2000) { Row(number: $0, log: log) } }
  }

  private struct Row: View {
    let number: Int
    let log: Log

    var body: some View {
      log("\(number)")
      return block(10, 50)
    }
  }

  @Test(arguments: 0..<5) func rowsStayLazyHoweverTheirForEachIsWrapped(wrapping: Int) {
    let stage = LiveStage(100, 100) { [log] in
      ScrollView {
        LazyVStack(spacing: 0) {
          switch wrapping {
          case 0: Rows(log: log)
          case 1: Rows(log: log).body.padding(.leading, 5).foregroundStyle(.red)
          case 2: Group { AnyView(Rows(log: log)) }.opacity(0.5)
          case 3:
            Section {
              Rows(log: log)
            } header: {
              block(10, 10)
            }
          default: ForEach(0..<1) { _ in Section { Rows(log: log) } }
          }
        }
      }
    }
    #expect(stage.frames.count >= 2 && (2...20).contains(Set(log.entries).count))
  }

  @Test func sectionsAreMadeOnlyAsTheyComeIntoSight() async throws {
    var proxy: ScrollViewProxy?
    let stage = LiveStage(100, 100) { [log] in
      ScrollViewReader { reader in
        ScrollView {
          LazyVStack(spacing: 0) {
            ForEach(0..<2000) { number in
              Section {
                block(CGFloat(1 + number % 100), 50)
              } header: {
                block(100, 20)
              }.onAppear { log("\(number)") }
            }
          }
        }
        .onAppear { proxy = reader }
      }
    }
    #expect((2...10).contains(log.take().count))
    try await stage.change { proxy?.scrollTo(1542, anchor: .top) }
    #expect(stage.frames.contains([28.5, 20, 43, 50]) && log.entries.count < 20)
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

  @Test func gridIsLaidOutAsAPlainOneAndLoadsMoreOnlyAtItsEnd() async throws {
    let count = Box(30)
    let columns = [GridItem(.fixed(20)), GridItem(), GridItem()]
    @ViewBuilder var content: some View {
      Section {
        ForEach(0..<4) { if $0 != 1 { Color.red.frame(height: CGFloat(20 + $0)) } }
      } header: {
        block(60, 9)
      }
      Section {
        ForEach(0..<count.value, id: \.self) { item in
          Color.blue.frame(height: 42).onAppear { if item == count.value - 1 { count.value += 30 } }
        }
        .padding(1)
      } header: {
        block(70, 9)
      }
    }
    let lazy = LiveStage(100, 300) { Live { ScrollView { LazyVGrid(columns: columns) { content } } } }
    #expect(count.value == 30)
    let first = lazy.frames
    try await lazy.perform("0 scroll 9 9 0 900")
    #expect(count.value == 60)
    count.value = 0
    let plain = LiveStage(100, 300) {
      LazyVGrid(columns: columns) {
        content
        ForEach(0..<30) { _ in Color.blue.frame(height: 42).padding(1) }
      }.frame(height: 300, alignment: .top)
    }
    #expect(first.count == 23 && first.allSatisfy(plain.frames.contains))
  }

  @Test func headerStaysAtTheTopUntilTheNextPushesItOff() async throws {
    let stage = LiveStage(100, 100) {
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: .sectionHeaders) {
          ForEach(0..<9) { part in
            Section {
              ForEach(0..<6) { _ in block(10, 30) }
            } header: {
              block(CGFloat(50 + part), 20)
            }
          }
        }
      }.scrollIndicators(.hidden)
    }
    func headers() -> [[Double]] { stage.frames.filter { $0[2] >= 50 }.map { [$0[2], $0[1]] } }
    try await stage.perform("0 scroll 9 9 0 255")
    #expect(headers() == [[51, 0]])
    try await stage.perform("1 scroll 9 9 0 135")
    #expect(headers() == [[51, -10], [52, 10]])
  }

  @Test func overlappingAndMostlyEmptyRowsStillShow() {
    let cards = LiveStage(100, 300) {
      ScrollView { LazyVStack(spacing: -120) { ForEach(0..<99) { row($0, height: 200) } } }
    }
    #expect(cards.frames.map { $0[1] } == [0, 80, 160, 240, 320])
    let sparse = LiveStage(100, 100) {
      ScrollView { LazyVStack(spacing: 0) { ForEach(0..<9000) { if $0 % 500 == 499 { block(9, 60) } } } }
    }
    #expect(sparse.frames.map { $0[1] }.prefix(2) == [0, 60] && sparse.diagnostics.isEmpty)
  }

  @Test func rowsAddedAboveDoNotMoveWhatShowsAndAnIdOnARowIsFound() async throws {
    let start = Box(50)
    var proxy: ScrollViewProxy?
    let stage = LiveStage(100, 100) {
      ScrollViewReader { reader in
        ScrollView {
          LazyVStack(spacing: 0) { ForEach(start.value..<99, id: \.self) { row($0).id("row \($0)").padding(0) } }
        }.onAppear { proxy = reader }
      }
    }
    try await stage.change { proxy?.scrollTo("row 80", anchor: .top) }
    #expect(stage.frames.first { $0[2] == 81 }?[1] == 0)
    try await stage.change { start.value = 0 }
    #expect(stage.frames.first { $0[2] == 81 }?[1] == 0)
  }

  @Test func sectionsAndRowsInAnyWrappingAreLaidOutAsInAPlainGrid() {
    struct Part: View {
      var body: some View {
        Section {
          ForEach(0..<4) { _ in Color.red.frame(height: 12) }
        } header: {
          block(60, 9)
        }
      }
    }
    @ViewBuilder var content: some View {
      ForEach(0..<2) {
        if $0 > 0 {
          Section {
            ForEach(0..<4) { _ in Color.red.frame(height: 10) }
          } header: {
            block(60, 9)
          }.id($0)
        }
      }
      Part()
      Section {
        ForEach(0..<2) { _ in ForEach(0..<6) { Color.blue.frame(height: $0 == 0 ? 40 : 10) } }
      } header: {
        block(50, 9)
      }
    }
    let grid = LazyVGrid(columns: Array(repeating: GridItem(), count: 3)) { content }
    let (lazy, plain) = (
      LiveStage(100, 600) { ScrollView { grid } }, LiveStage(100, 600) { grid.frame(height: 600, alignment: .top) }
    )
    #expect(Set(lazy.frames) == Set(plain.frames) && lazy.frames.count == 23)
  }

  @Test func tabReachesControlsThatAreNotMadeYet() async throws {
    let stage = LiveStage(100, 100) {
      ScrollView {
        LazyVStack {
          ForEach(0..<30) { item in
            Group { if item % 3 == 0 { Button("Go") { log("\(item)") } } else { Color.red } }.frame(height: 200)
          }
        }
      }
    }
    try await stage.perform(String(repeating: "0 key tab; 0 key space; ", count: 4) + "0 key shift+tab; 0 key space")
    #expect(log.entries == ["0", "3", "6", "9", "6"])
  }
}
