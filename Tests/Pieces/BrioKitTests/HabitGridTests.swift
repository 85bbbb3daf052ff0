import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct HabitGridTests {
  private final class Log { var count = 0 }
  private let log = Log()
  /// Noon on Saturday 21 June 2025.
  private let today = Date(timeIntervalSince1970: 1_750_507_200)

  /// Begun 39 days ago, and done on all but the given days before today.
  private func habit(_ title: String = "Run", missing: [Int] = [1, 2, 10, 35]) -> HabitGrid.Habit {
    HabitGrid.Habit(
      title, icon: Image(systemName: "star.fill"), start: today - 39 * 86400,
      completions: (0..<40).filter { !missing.contains($0) }.map { today - Double($0) * 86400 })
  }

  private func grid(
    _ habits: [HabitGrid.Habit], firstWeekday: Int = 2, width: Double = 360, reducesMotion: Bool = false
  ) async throws -> TestStage {
    var calendar = Calendar(identifier: .gregorian)
    (calendar.timeZone, calendar.firstWeekday) = (.gmt, firstWeekday)
    return try await TestStage(
      size: CGSize(width: width, height: width * 1.5),
      settings: StageSettings(colorScheme: .dark, reducesMotion: reducesMotion)
    ) { [calendar] in HabitGrid(habits, today: today, calendar: calendar) { log.count += 1 } }
  }

  private func turn(_ stage: TestStage, _ title: String = "Run", times: Int) async throws {
    for _ in 0..<times {
      try await stage.tap("habit-grid.cell.\(title)")
      try await stage.advance(by: 0.7)
    }
  }

  @Test(arguments: [360.0, 200]) func cellsAreSquaresTwoByThree(width: Double) async throws {
    let stage = try await grid((0..<5).map { habit("\($0)") }, width: width)
    let side = width / 2
    for (index, name) in ((0..<5).map { "habit-grid.cell.\($0)" } + ["habit-grid.add"]).enumerated() {
      let expected = CGRect(x: Double(index % 2) * side, y: Double(index / 2) * side, width: side, height: side)
      #expect(try stage.view(name).frame.isClose(to: expected))
    }
  }

  @Test func ringIsEightPointsWide() async throws {
    let stage = try await grid([habit(missing: [])])
    let ring = try #require(stage.views("habit-grid.ring").first).shownFrame
    let ink = try (-4..<14).map { try stage.color(at: CGPoint(x: ring.minX + Double($0), y: ring.midY)).red }
    #expect(abs(ink.reduce(0) { $0 + Double($1) } - 8) < 0.1)
  }

  @Test func tapsCycleTheFacesFadingOutAndThenIn() async throws {
    let stage = try await grid([habit()])
    let star = try #require(stage.views("habit-grid.ring").first).point(.center)
    try await stage.tap("habit-grid.cell.Run")
    try await stage.advance(to: 0.05)
    #expect(try abs(stage.color(at: star).red - 0.5) < 0.02 && !stage.shows("habit-grid.month"))
    try await stage.advance(to: 0.1)
    #expect(try stage.shows(.black, at: star))
    try await stage.advance(to: 0.15)
    #expect(abs(try stage.view("habit-grid.month").opacity - 0.5) < 0.01)
    try await turn(stage, times: 1)
    #expect(stage.shows("habit-grid.rates") && !stage.shows("habit-grid.month"))
    try await turn(stage, times: 1)
    #expect(try stage.shows(.white, at: star) && !stage.shows("habit-grid.rates"))
  }

  @Test(arguments: [(1, 0.0), (2, 6.0)]) func calendarMarksEachDayInItsColumn(firstWeekday: Int, sunday: Double)
    async throws
  {
    let stage = try await grid([habit()], firstWeekday: firstWeekday)
    try await turn(stage, times: 1)
    for day in 1...30 {
      #expect(stage.shows("Day \(day), \(day > 21 ? "to come" : [11, 19, 20].contains(day) ? "missed" : "done")"))
    }
    let month = try stage.view("habit-grid.month")
    #expect(month.texts.first == "June")
    let first = try stage.view("Day 1, done").point(.center)
    #expect(abs(first.x - month.frame.minX - (sunday + 0.5) * month.frame.width / 7) < 0.01)
  }

  /// Today counts once it is done: 5 of 7, 27 of 30 and 36 of 40; or else 6 of 7, 28 of 30 and 35 of 39.
  @Test(arguments: [([1, 2, 10, 35], [0.71429, 0.9, 0.9]), ([0, 7, 10, 31, 35], [0.85714, 0.93333, 0.89744])])
  func barsShowTheShareOfDaysDone(missing: [Int], rates: [Double]) async throws {
    let stage = try await grid([habit(missing: missing)])
    try await turn(stage, times: 2)
    let face = try stage.view("habit-grid.rates")
    let labels = zip(["Last 7 days", "Last 30 days", "All time"], rates).flatMap {
      [$0, "\(Int(($1 * 100).rounded()))%"]
    }
    #expect(face.texts == labels)
    let widths = stage.views("habit-grid.bar").map(\.shownFrame.width)
    #expect(widths.count == 3 && zip(widths, rates).allSatisfy { abs($0 - $1 * face.frame.width) < 0.01 })
  }

  @Test(arguments: [false, true]) func addCellSweepsFromTheTopAndThenCallsBackOnce(reducesMotion: Bool) async throws {
    let stage = try await grid([], reducesMotion: reducesMotion)
    let ring = try stage.view("habit-grid.ring").shownFrame
    let (right, left) = (CGPoint(x: ring.maxX - 4, y: ring.midY), CGPoint(x: ring.minX + 4, y: ring.midY))
    try await stage.tap("habit-grid.add")
    try await stage.advance(to: 0.25)
    #expect(abs(try stage.color(at: right).red - (reducesMotion ? 0.5 : 1)) < 0.02)
    #expect(abs(try stage.color(at: left).red - (reducesMotion ? 0.5 : 0)) < 0.02)
    try await stage.tap("habit-grid.add")
    try await stage.advance(to: 0.49)
    #expect(try log.count == 0 && stage.shows(.white, at: left))
    try await stage.advance(to: 0.51)
    #expect(log.count == 1)
    try await stage.advance(to: 2)
    #expect(try log.count == 1 && stage.shows(.black, at: right))
    try await stage.longPress("habit-grid.add", for: 0.1)
    try await stage.advance(by: 0.6)
    #expect(log.count == 2)
  }

  @Test func manyHabitsScroll() async throws {
    let stage = try await grid((0..<1000).map { habit("\($0)") })
    #expect(!stage.shows("habit-grid.cell.7"))
    try await stage.drag(CGPoint(x: 180, y: 400), dy: -180)
    #expect(stage.shows("habit-grid.cell.7"))
  }

  @Test(arguments: [Double.nan, .infinity, -1e300, 86400]) func impossibleDatesCountForNothing(offset: Double)
    async throws
  {
    let odd = HabitGrid.Habit(
      String(repeating: "long ", count: 200), id: "Odd", icon: Image(systemName: "star"), start: today + offset,
      completions: [today + offset])
    let stage = try await grid([odd])
    try await turn(stage, "Odd", times: 1)
    #expect(stage.shows("Day 20, before the start") && stage.shows("Day 22, to come"))
    try await turn(stage, "Odd", times: 1)
    #expect(stage.texts.count { $0 == "0%" } == 3)
    #expect(try stage.view("habit-grid.cell.Odd").frame.width == 180 && stage.diagnostics.isEmpty)
  }
}
