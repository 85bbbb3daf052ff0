import BrioActivity
import BrioKit
import BrioTesting
import Fixtures
import SwiftUI
import Testing

private let (red, green, blue) = (
  Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 1, blue: 0), Color(red: 0, green: 0, blue: 1)
)
/// 4 km in 1,000 s, up 300 m.
private let hill = run(through: [(0, 0, 100), (2000, 0, 400), (2000, 2000, 400)])

@MainActor private func stage(
  _ workout: Workout = hill, height: Double = 640, still: Bool = true, _ change: (inout CardDesign) -> Void = { _ in }
) async throws -> TestStage {
  let card = ShareCard(workout, design: CardDesign(change))
  return try await TestStage(size: CGSize(width: 360, height: height), settings: StageSettings(reducesMotion: still)) {
    card
  }
}

private func warnings(_ workout: Workout, _ change: (inout CardDesign) -> Void = { _ in }) -> String {
  ShareCard(workout, design: CardDesign(change)).diagnostics.map(\.message).joined()
}

@MainActor @Suite struct ShareCardTests {
  @Test func itShowsTheWorkoutsFiguresInEitherUnits() async throws {
    let metric = try await stage { $0.place = "Oslo" }.texts
    for text in ["Test run", "Oslo", "1 June 2024", "4.00 km", "16:40", "4:10 /km"] { #expect(metric.contains(text)) }
    let imperial = try await stage {
      ($0.units, $0.statistics, $0.showsDate, $0.privacy) = (.imperial, [.pace, .distance], false, 0)
    }
    #expect(imperial.texts.filter { $0.contains(where: \.isNumber) } == ["328 ft", "1,312 ft", "6:42 /mi", "2.49 mi"])
  }

  @Test(arguments: [("Berlin Marathon 2024-09-29", true), ("Route 2019-12-15 3:50pm", false), ("03-OCT-10 #2", false)])
  func aDateDoesNotCostAPersonTheirTitle(title: String, isKept: Bool) async throws {
    #expect(try await stage(run(through: [(0, 0, nil), (900, 0, nil)], title: title)).texts.contains(title) == isKept)
  }

  @Test func theDistanceCountsUpAndThenTheCardRests() async throws {
    let stage = try await stage(still: false) { $0.graph = .route }
    try await stage.advance(to: 1.1)
    #expect(stage.texts.contains("3.50 km"))
    try await stage.settle()
    #expect(stage.texts.contains("4.00 km") && stage.time < 3.1)
  }

  @Test(arguments: [(16_000.0, 0.25, "25%"), (1_999, 1, "200%")])
  func theGoalBarShowsTheShareDone(goal: Double, filled: Double, label: String) async throws {
    let stage = try await stage { $0.goal = goal * 0.9999 }
    #expect(abs(try stage.view("goal").frame.width - 308 * filled) < 0.5)
    #expect(stage.texts.contains(label))
  }

  @Test(
    arguments: [
      String(repeating: "A very long title ", count: 40), String(repeating: "W", count: 300), "🏃‍♀️ Run 🎉",
      "جري الصباح على طول الكورنيش مع الأصدقاء قبل شروق الشمس", "皇居の周りを走る朝のランニング、桜が満開でとても綺麗でした",
    ], [360.0, 640])
  func anyTitleFitsAboveTheGraph(title: String, height: Double) async throws {
    let stage = try await stage(height: height) { ($0.title, $0.statistics) = (title, Statistic.allCases) }
    let frame = try stage.view("title").frame
    #expect(frame.minX >= 21 && frame.maxX <= 339 && frame.minY >= 21)
    #expect(try frame.maxY < stage.view("graph").frame.minY && stage.view("elevation-gain").frame.maxY < height - 21)
    #expect(stage.diagnostics.isEmpty)
  }

  @Test func textFollowsTheAlignment() async throws {
    #expect(abs(try await stage { $0.alignment = .center }.view("title").frame.midX - 180) < 1)
    #expect(abs(try await stage { $0.alignment = .trailing }.view("distance").frame.maxX - 334) < 1)
  }

  @Test(arguments: [CardGraph.route, .route3D, .elevation]) func nothingNearHomeShows(graph: CardGraph) async throws {
    func picture(side: Double, privacy: Double) async throws -> Bitmap {
      // Halfway, a detour from home to a summit or a pit.
      let lap: [(east: Double, north: Double, up: Double?)] = [
        (0, 0, 100), (0, 1500, 200), (1500, 0, 150), (0, 0, 100),
      ]
      let workout = run(through: lap + [(-120 * side, -120, 100 + 400 * side)] + lap)
      return try await stage(workout) { ($0.privacy, $0.statistics, $0.graph) = (privacy, [], graph) }.bitmap()
    }
    func largestChange(privacy: Double) async throws -> Int {
      let summit = try await picture(side: 1, privacy: privacy).withUnsafeBytes { $0.map(Int.init) }
      return difference(summit, try await picture(side: -1, privacy: privacy).withUnsafeBytes { $0.map(Int.init) })
    }
    // A cut is found to within a millimetre, which can tip the rounding of a level.
    #expect(try await largestChange(privacy: 200) <= 2)
    #expect(try await largestChange(privacy: 0) > 100)
  }

  @Test func withoutATimeZoneThereIsNoDateAndNoTimeOfDay() async throws {
    var indoor = Workout([TrackPoint(time: 0)], sport: .cycling, start: Date(timeIntervalSince1970: 1_717_225_200))
    #expect(try await stage(indoor).texts == ["Ride"] && warnings(indoor).contains("--time-zone"))
    #expect(warnings(indoor) { $0.showsDate = false }.isEmpty)
    indoor.timeZone = TimeZone(identifier: "Pacific/Honolulu")
    #expect(try await stage(indoor).texts == ["Evening ride", "31 May 2024"] && warnings(indoor).isEmpty)
  }

  @Test func whatCannotBeShownIsNamed() async throws {
    let short = run(through: [(0, 0, nil), (380, 0, nil)])
    #expect(warnings(short).contains("to hide 200 m") && warnings(short) { $0.privacy = 0 }.isEmpty)
    #expect(warnings(hill) { $0.graph = .heartRate }.contains("heart-rate"))
    #expect(warnings(hill) { $0.statistics = [.calories] }.contains("calories"))
    #expect(warnings(hill) { $0.goal = .nan }.contains("goal"))
    await #expect(throws: BrioError.self) { try await ShareCard(short).still().bitmap(options: .init(isStrict: true)) }
  }

  @Test func anIndoorWorkoutHasAGraphButNoRoute() async throws {
    let indoor = Workout((0...60).map { TrackPoint(time: Double($0) * 10, heartRate: 100 + Double($0)) })
    #expect(warnings(indoor).isEmpty)
    #expect(try await stage(indoor).texts.contains("Heart rate"))
    #expect(try await stage(Workout([])).texts == ["Workout"])
  }

  @Test func aDevicesNameGivesWayToTheTimeOfDay() async throws {
    let workout = run(through: [(0, 0, nil), (900, 0, nil)], longitude: 170, title: "2024-06-01 07:00:00")
    #expect(try await stage(workout).texts.contains("Evening run"))
  }

  @Test(arguments: CardCutout.allCases)
  func aCutOutShowsTheBackdropOnlyInItsShape(cutout: CardCutout) async throws {
    let stage = try await stage {
      ($0.graph, $0.backdrop) = (.empty, CardBackdrop { red })
      $0.backdrop?.cutout = cutout
    }
    let area = try stage.view("cutout")
    #expect(try stage.shows(red, at: area.point(.center)))
    #expect(try !stage.shows(red, at: area.point(UnitPoint(x: 0.01, y: 0.01))))
  }

  @Test func aFullBleedBackdropLiesUnderScrimsAndCanBeZoomedAndPushed() async throws {
    let stage = try await stage {
      $0.graph = .empty
      $0.backdrop = CardBackdrop { HStack(spacing: 0) { ForEach([red, green, blue], id: \.self) { $0 } } }
      $0.backdrop?.zoom = 3
      $0.backdrop?.offset = CGSize(width: 5, height: Double.nan)
    }
    let levels = try [2.0, 300, 638].map { try stage.color(at: CGPoint(x: 355, y: $0)).red }
    #expect(levels[1] > 0.85 && levels[0] < 0.45 && levels[2] < 0.25)
  }

  @Test(arguments: CardAspect.allCases)
  func anOverlayIsClearAroundItsContent(aspect: CardAspect) async throws {
    let card = ShareCard(hill, design: CardDesign { $0.isTransparent = true })
    let bitmap = try await card.still(aspect).bitmap(options: RenderOptions(scale: 0.25))
    #expect(bitmap.width == 270 && bitmap.height == ["story": 480, "square": 270, "portrait": 360][aspect.name])
    #expect(bitmap[3, 3].alpha == 0 && (0..<270).contains { bitmap[$0, bitmap.height / 2].alpha > 0.5 })
  }

  @Test func aPhotosPaletteHasItsHues() async throws {
    let photo = try await TestStage(size: CGSize(width: 64, height: 64)) {
      Color(red: 0.1, green: 0.2, blue: 0.5).overlay { red.frame(width: 14, height: 14) }
    }
    let palette = CardPalette(matching: photo.bitmap())
    let (ground, line) = (palette.background.resolve(in: .init()), palette.line.resolve(in: .init()))
    #expect(ground.blue > 2 * ground.red && ground.blue < 0.2 && line.red > 0.99 && line.green == line.blue)
  }
}
