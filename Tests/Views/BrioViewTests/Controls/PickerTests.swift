import Brio
import Testing

@MainActor struct PickerTests {
  /// 12:30 on Saturday 31 January 2026, in UTC.
  private static let start = Date(timeIntervalSince1970: 1_769_862_600)
  private static let day: Double = 86400

  private func picker(_ choice: Box<Int>) -> some View {
    Live { Picker("Count", selection: Bindable(choice).value) { ForEach(0..<10) { Text("Item \($0)") } } }
  }

  private func datePicker(_ date: Box<Date>, until end: Date = .distantFuture, _ parts: DatePickerComponents)
    -> some View
  {
    Live { DatePicker("When", selection: Bindable(date).value, in: ...end, displayedComponents: parts).labelsHidden() }
  }

  @Test func aSegmentStandsForItsTagBeforeItsIdentifier() async throws {
    let choice = Box(0)
    let stage = LiveStage {
      Live {
        Picker("", selection: Bindable(choice).value) {
          Text("None").tag(0).padding(1)
          ForEach(1..<4) { Text("\($0)").tag(10 * $0) }
        }
        .pickerStyle(.segmented)
      }
    }
    try await stage.perform("0.1 tap 125 100", until: 2)
    #expect(choice.value == 20)
    #expect(stage.frames.contains([0, 84, 200, 32]))
  }

  @Test func aPlainRangeStandsForItsOffsetsAndAnIdentifiedOneForItsNumbers() async throws {
    let (plain, identified) = (Box(0), Box(0))
    let stage = LiveStage {
      VStack(spacing: 0) {
        Picker("", selection: Bindable(plain).value) { ForEach(5..<7) { Text("\($0)") } }
        Picker("", selection: Bindable(identified).value) { ForEach(5..<7, id: \.self) { Text("\($0)") } }
      }
      .pickerStyle(.segmented)
    }
    try await stage.perform("0.1 tap 150 84; 1 tap 150 116", until: 2)
    #expect(plain.value == 1 && identified.value == 6)
  }

  @Test func anOptionalSelectionTakesNilAndPlainTags() async throws {
    let choice = Box(String?.none)
    let stage = LiveStage {
      Live {
        Picker("", selection: Bindable(choice).value) {
          Text("None").tag(String?.none)
          ForEach(["A"], id: \.self) { Text($0) }
        }
        .pickerStyle(.segmented)
      }
    }
    try await stage.perform("0.1 tap 150 100", until: 1)
    #expect(choice.value == "A")
    try await stage.perform("2 tap 50 100", until: 3)
    #expect(choice.value == nil)
  }

  @Test func aWheelTurnsARowForEach32PointsAndStopsAtItsEnd() async throws {
    let choice = Box(1)
    let stage = LiveStage(200, 216) { picker(choice).pickerStyle(.wheel) }
    try await stage.perform("0.1 down 100 200; 0.3 move 100 104; 0.6 up 100 104", until: 2)
    #expect(choice.value == 4)
    try await stage.perform("3 tap 100 76", until: 4)
    #expect(choice.value == 3)
    try await stage.perform("5 down 100 5; 5.3 move 100 210; 5.6 up 100 210", until: 7)
    #expect(choice.value == 0)
  }

  @Test func aDayOfTheCalendarKeepsTheTime() async throws {
    let date = Box(Self.start)
    let stage = LiveStage(350, 308) { datePicker(date, .date).datePickerStyle(.graphical) }
    // The month starts on a Thursday, so the second week's Monday is the 5th.
    try await stage.perform("0.1 tap 75 140", until: 1)
    #expect(date.value == Self.start - 26 * Self.day)
  }

  @Test func aCalendarStaysWithinItsRange() async throws {
    let date = Box(Self.start - 26 * Self.day)
    let stage = LiveStage(350, 308) { datePicker(date, until: date.value, .date).datePickerStyle(.graphical) }
    try await stage.perform("0.1 tap 125 140", until: 1)
    #expect(date.value == Self.start - 26 * Self.day)
  }

  @Test func theMonthWheelTakesTheLastDayOfAShorterMonth() async throws {
    let date = Box(Self.start)
    let stage = LiveStage(320, 216) { datePicker(date, .date).datePickerStyle(.wheel) }
    try await stage.perform("0.1 tap 80 140", until: 1)
    #expect(date.value == Self.start + 28 * Self.day)
  }

  @Test func theCompactTimeOpensWheels() async throws {
    let date = Box(Self.start)
    let stage = LiveStage(390, 844) { datePicker(date, .hourAndMinute).frame(maxHeight: .infinity, alignment: .top) }
    // The wheels are 200 points high, just under the plate's 34, and the minutes are the middle one.
    try await stage.perform("0.1 tap 195 17; 1 tap 191 172", until: 2)
    #expect(date.value == Self.start + 60)
  }

  @Test func aMenuSetsTheSelection() async throws {
    let choice = Box(0)
    let stage = LiveStage(390, 844) { picker(choice).frame(maxHeight: .infinity, alignment: .top) }
    // The items are 44 points high, and start just under the picker's 34.
    try await stage.perform("0.1 tap 195 17; 1 tap 195 150", until: 2)
    #expect(choice.value == 2)
  }

  @Test func inlineOptionsAreRowsOfAList() async throws {
    let choice = Box(0)
    let stage = LiveStage(390, 844) { List { picker(choice).pickerStyle(.inline).labelsHidden() }.listStyle(.plain) }
    try await stage.perform("0.1 tap 195 154", until: 1)
    #expect(choice.value == 3)
  }

  @Test func aLinkPushesTheOptionsAndComesBack() async throws {
    let choice = Box(0)
    let stage = LiveStage(390, 844) { NavigationStack { picker(choice).pickerStyle(.navigationLink) } }
    // Under a bar of 44 points and a margin of 35, the rows are 44 points high.
    try await stage.perform("0.1 tap 30 422; 2 tap 195 189; 4 tap 195 233", until: 5)
    #expect(choice.value == 2)
  }

  @Test func theColourGridStartsWithWhite() async throws {
    let color = Box(Color.red)
    let stage = LiveStage(390, 844) { Live { ColorPicker("Ink", selection: Bindable(color).value) } }
    try await stage.perform("0.1 tap 376 422; 2 tap 30 400", until: 3)
    #expect(color.value == Color(white: 1))
  }
}
