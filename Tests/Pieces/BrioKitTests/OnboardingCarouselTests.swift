import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct OnboardingCarouselTests {
  @Observable final class Model { var page = 0 }

  private let model = Model()
  private let middle = CGPoint(x: 195, y: 300)
  private static let pages = [
    OnboardingPage(
      "One **bold**", colors: [Color(red: 1, green: 0, blue: 0)], cards: [Color.red, Color.red, Color.red]),
    OnboardingPage("Two", colors: [Color(red: 0, green: 0, blue: 1)], cards: [Color.red, Color.red, Color.red]),
    OnboardingPage("Three", icons: [Image(systemName: "star")]),
  ]

  private func show(_ pages: [OnboardingPage] = pages, interval: Double = 4, reducesMotion: Bool = false) async throws
    -> TestStage
  {
    try await TestStage(frameRate: 20, settings: StageSettings(reducesMotion: reducesMotion)) {
      OnboardingCarousel(pages, selection: Bindable(model).page, interval: interval)
    }
  }

  private func part(_ name: String, _ stage: TestStage) throws -> FoundView {
    try stage.view("onboarding-carousel." + name)
  }

  @Test func pagesTurnEveryFourSecondsButNotDuringADrag() async throws {
    let stage = try await show()
    #expect(stage.texts == ["One bold"])
    for (time, page) in [(3.99, 0), (4.01, 1), (8.01, 2), (12.01, 0)] {
      try await stage.advance(to: time)
      #expect(model.page == page)
    }
    try await stage.fingerDown(on: middle)
    try await stage.moveFinger(dx: -40, dy: 0)
    try await stage.advance(by: 10)
    try await stage.fingerUp()
    try await stage.advance(by: 3.99)
    #expect(model.page == 0)
    try await stage.advance(by: 0.02)
    #expect(model.page == 1)
  }

  @Test func cardsShrinkAndShiftByTheirLeftEdge() async throws {
    let stage = try await show()
    let width = 0.45 * 390
    for index in 0..<3 {
      let left = 16 + Double(index) * (width + 16)
      let (u, frame) = (left / 390, try part("card.0.\(index)", stage).shownFrame)
      #expect(abs(frame.width - width * (1 - 0.3 * u)) < 0.01 && abs(frame.height / frame.width - 2.052) < 1e-6)
      #expect(abs(frame.midX - (left + width / 2 - 60 * u * u)) < 0.01)
    }
    #expect(!stage.shows("onboarding-carousel.card.1.0"))
  }

  @Test func fewCardsAreCentredOnAWideStage() async throws {
    let stage = try await show()
    try await stage.resize(to: CGSize(width: 1200, height: 500))
    #expect(abs(try part("card.0.1", stage).shownFrame.midX - 600) < 15)
  }

  @Test func dragSnapsToThePredictedEndOnePageAtMost() async throws {
    let stage = try await show(interval: .infinity)
    try await stage.drag(middle, dx: -150, dy: 0)
    #expect(model.page == 0)
    try await stage.flick(middle, vx: -1000, vy: 0)
    #expect(model.page == 1)
    try await stage.change { model.page = 0 }
    try await stage.flick(middle, vx: -9000, vy: 0)
    #expect(model.page == 1)
    try await stage.advance(by: 30)
    #expect(try model.page == 1 && abs(part("card.1.0", stage).shownFrame.minX - 17) < 0.1)
  }

  @Test func headlineShrinksAwayAndTheBackgroundCrossFades() async throws {
    let stage = try await show()
    let width = try part("headline.0", stage).shownFrame.width
    try await stage.advance(to: 4.15)
    let leaving = try part("headline.0", stage)
    #expect(
      (0.1...0.9).contains(leaving.opacity)
        && abs(leaving.shownFrame.width / width - 0.9 - 0.1 * leaving.opacity) < 0.01)
    try await stage.advance(to: 4.75)
    let half = try stage.color(at: CGPoint(x: 195, y: 20))
    #expect(abs(half.red - half.blue) < 0.03 && half.red > 0.3)
    try await stage.advance(to: 5.5)
    #expect(try stage.color(at: CGPoint(x: 195, y: 20)).red < 0.01 && stage.texts == ["Two"])
  }

  @Test(arguments: [false, true]) func marqueesTakeTwentySecondsInAlternateDirections(reducesMotion: Bool) async throws
  {
    model.page = 99
    let stage = try await show(interval: .nan, reducesMotion: reducesMotion)
    let before = try (0..<4).map { try part("marquee.\($0)", stage).shownFrame }
    try await stage.advance(by: 5)
    for (row, direction) in [-1.0, 1, -1, 1].enumerated() {
      let travel = try part("marquee.\(row)", stage).shownFrame.minX - before[row].minX
      #expect(abs(travel - (reducesMotion ? 0 : direction * before[row].width / 8)) < 0.01)
    }
    #expect(stage.isMoving != reducesMotion)
  }

  @Test(arguments: [0, 1, 30]) func anyNumberOfPagesCanBeShownAndDragged(count: Int) async throws {
    let long = OnboardingPage(String(repeating: "very long ", count: 100), cards: [])
    let stage = try await show(Array(repeating: long, count: count))
    try await stage.flick(middle, vx: -3000, vy: 0)
    try await stage.advance(by: 5)
    #expect(model.page == (count > 1 ? 2 : 0) && stage.diagnostics.isEmpty)
  }
}
