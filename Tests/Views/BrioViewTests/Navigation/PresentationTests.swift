import Brio
import Testing

@MainActor @Suite struct PresentationTests {
  private let isShown = Box(false)
  private let log = Log()

  private func sheet(@ViewBuilder _ content: @escaping () -> some View) async throws -> LiveStage {
    let stage = LiveStage(on: .standard) { [isShown, log] in
      Live {
        Button("Under") { log("under") }.sheet(
          isPresented: Bindable(isShown).value, onDismiss: { log("gone") }, content: content)
      }
    }
    try await stage.settle { isShown.value = true }
    return stage
  }

  @Test func sheetCoversWhatIsUnderItUntilItIsDraggedAway() async throws {
    let stage = try await sheet { Color.red.accessibilityIdentifier("content") }
    #expect(stage.frame(of: "content") == CGRect(x: 0, y: 57, width: 390, height: 753))
    try await stage.act("tap 195 428", "drag 200 100 200 200 1")
    #expect(isShown.value && stage.frame(of: "content")?.minY == 57)
    try await stage.act("drag 200 100 200 700 1")
    #expect(!isShown.value && log.entries == ["gone"])
  }

  @Test func sheetRestsAtItsDetents() async throws {
    let stage = try await sheet {
      Color.red.accessibilityIdentifier("content").presentationDetents([.height(200), .height(500)])
        .interactiveDismissDisabled()
    }
    #expect(stage.frame(of: "content")?.minY == 610)
    try await stage.act("drag 200 650 200 400 1")
    #expect(stage.frame(of: "content")?.minY == 310)
    try await stage.act("drag 200 320 200 840 0.3", "tap 200 100")
    #expect(isShown.value && stage.frame(of: "content")?.minY == 610)
  }

  @Test func firstSheetSlidesUp() async throws {
    let stage = LiveStage(on: .standard) { [isShown] in
      Live { Color.clear.sheet(isPresented: Bindable(isShown).value) { Text("A") } }
    }
    try await stage.change { isShown.value = true }
    try await stage.play(to: 0.1)
    let phase = 2 * Double.pi / 0.42 * 0.1
    let shown = try #require(stage.namedViews.first { $0.text == "A" }?.appearance)
    #expect(isClose(shown.frame.midY, 433.5 + 787 * (1 + phase) * exp(-phase), within: 1))
  }

  @Test func sheetsTitleStaysOffTheScreenThatPresentsIt() async throws {
    let stage = LiveStage(on: .standard) {
      NavigationStack { Text("A").sheet(isPresented: .constant(true)) { Text("B").navigationTitle("C") } }
    }
    #expect(stage.texts == ["A", "B"])
  }

  @Test func alertPutsCancelFirstAndClosesAfterAnAction() async throws {
    isShown.value = true
    let stage = LiveStage(on: .standard) { [isShown, log] in
      Live {
        Color.clear.alert("Sure?", isPresented: Bindable(isShown).value) {
          Button("Delete", role: .destructive) { log("delete") }
        }
      }
    }
    #expect(
      try isClose(stage.frame(ofText: "Cancel").midX, 127.5) && isClose(stage.frame(ofText: "Delete").midX, 262.5))
    try await stage.act("tap 20 100")
    #expect(isShown.value)
    try await stage.tap("Delete")
    #expect(!isShown.value && log.entries == ["delete"])
  }

  @Test func olderActionSheetRunsItsButtons() async throws {
    isShown.value = true
    let stage = LiveStage(on: .standard) { [isShown, log] in
      Live {
        Color.clear.actionSheet(isPresented: Bindable(isShown).value) {
          ActionSheet(title: Text("Pick"), buttons: [.cancel(), .default(Text("One")) { log("one") }])
        }
      }
    }
    #expect(try stage.frame(ofText: "Cancel").minY > stage.frame(ofText: "One").maxY)
    try await stage.tap("One")
    #expect(!isShown.value && log.entries == ["one"])
  }

  @Test(arguments: [false, true]) func menuRunsAnItemAndCloses(isContextual: Bool) async throws {
    let stage = LiveStage(on: .standard) { [log] in
      let item = Button("Copy") { log("copy") }
      if isContextual { Text("Open").contextMenu { item } } else { Menu("Open") { item } }
    }
    if isContextual { try await stage.act("down 195 428", "up 195 428") } else { try await stage.tap("Open") }
    try await stage.tap("Copy")
    #expect(log.entries == ["copy"] && stage.texts == ["Open"])
  }

  @Test(arguments: [PresentationAdaptation.automatic, .popover])
  func popoverIsASheetOnAPhoneUnlessItAsksNotToBe(adaptation: PresentationAdaptation) async throws {
    let stage = LiveStage(on: .standard) { [isShown, log] in
      Live {
        block(20, 20).popover(isPresented: Bindable(isShown).value) {
          block(100, 50).accessibilityIdentifier("content").presentationCompactAdaptation(adaptation).onAppear {
            log("appear")
          }
        }
      }
    }
    try await stage.settle { isShown.value = true }
    #expect(stage.frame(of: "content")?.minY == (adaptation == .popover ? 444.5 : 408.5) && log.entries == ["appear"])
  }
}
