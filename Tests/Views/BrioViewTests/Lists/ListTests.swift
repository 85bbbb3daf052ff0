import Brio
import Testing

@MainActor @Suite struct ListTests {
  private let names = Box(["A", "B", "C"])
  private let log = Log()

  private var editable: LiveStage {
    LiveStage(on: .standard) { [names] in
      Live {
        EditButton()
        List {
          ForEach(names.value, id: \.self) { Text($0) }
            .onDelete { names.value.remove(atOffsets: $0) }.onMove { names.value.move(fromOffsets: $0, toOffset: $1) }
        }
      }
    }
  }

  @Test func rowsAre44PointsHighAndGroupsAre35Apart() throws {
    let stage = LiveStage(on: .standard) {
      List {
        Text("A")
        Text("B")
        Section { Text("C") }
      }
    }
    let frames = try ["A", "B", "C"].map(stage.frame(ofText:))
    // The first starts 35 below the inset of 47.
    #expect(frames.map(\.midY) == [104, 148, 227] && frames[0].minX == 36)
  }

  @Test func listOfAHundredThousandMakesOnlyAScreenOfRows() async throws {
    let stage = LiveStage(on: .standard) { [log] in
      List(0..<100_000) { number in Text("\(number)").onAppear { log("row") } }
    }
    #expect((17...25).contains(log.take().count))
    try await stage.act("scroll 200 400 0 44000")
    #expect(stage.texts.contains("1,005") && log.entries.count < 60)
  }

  @Test(arguments: [false, true]) func swipeDeletesItsOwnRow(isFull: Bool) async throws {
    let stage = editable
    let y = try stage.frame(ofText: "B").midY
    try await stage.act("drag 350 \(y) \(isFull ? 30 : 260) \(y) 0.5")
    if !isFull {
      #expect(names.value.count == 3)
      try await stage.act("tap 340 \(y)")
    }
    #expect(names.value == ["A", "C"])
  }

  @Test func handleMovesARowWhileTheListIsEdited() async throws {
    let stage = editable
    try await stage.tap("Edit")
    let y = try stage.frame(ofText: "A").midY
    try await stage.act("drag 350 \(y) 350 \(y + 90) 0.5")
    #expect(names.value == ["B", "C", "A"])
  }

  @Test func tapAnywhereInARowPressesItsButtonAndSelectsIt() async throws {
    let selection = Box<String?>(nil)
    let stage = LiveStage(on: .standard) { [log] in
      List(["A", "B"], id: \.self, selection: Bindable(selection).value) { name in Button(name) { log(name) } }
    }
    try await stage.act("tap 300 \(try stage.frame(ofText: "B").midY)")
    #expect(log.entries == ["B"] && selection.value == "B")
  }

  @Test func pullRefreshesOnce() async throws {
    let stage = LiveStage(on: .standard) { [log] in List { Text("A") }.refreshable { log("refresh") } }
    try await stage.act("drag 200 200 200 260 0.5")
    #expect(log.entries.isEmpty)
    try await stage.act("drag 200 200 200 600 0.5")
    #expect(log.entries == ["refresh"])
  }

  @Test func disclosureGroupShowsItsRowsWhenTapped() async throws {
    let stage = LiveStage(on: .standard) { List { DisclosureGroup("More") { Text("Inner") } } }
    #expect(stage.texts == ["More"])
    try await stage.tap("More")
    #expect(try stage.frame(ofText: "Inner").midY - stage.frame(ofText: "More").midY == 44)
  }
}
