import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct HoldToStopTests {
  private final class Log { var count = 0 }
  private let log = Log()

  private func pressed(_ title: String = "Hold", duration: Double = 1.5, reducesMotion: Bool = false) async throws
    -> TestStage
  {
    let stage = try await TestStage(settings: StageSettings(colorScheme: .dark, reducesMotion: reducesMotion)) {
      HoldToStop(title, duration: duration, action: { log.count += 1 }, label: { Text("Stop") })
    }
    #expect(!stage.shows("hold-to-stop.toast"))
    try await stage.fingerDown(on: "Stop")
    return stage
  }

  @Test(arguments: [(false, 286.0), (true, 260.0)])
  func toastAppearsFromALargerScale(reducesMotion: Bool, firstWidth: Double) async throws {
    let stage = try await pressed(reducesMotion: reducesMotion)
    try await stage.advance(by: 0.001)
    let width = try stage.view("hold-to-stop.toast").shownFrame.width
    #expect(abs(width - firstWidth) < 0.5)
    try await stage.advance(by: 0.15)
    let toast = try stage.view("hold-to-stop.toast")
    #expect(abs(toast.shownFrame.width - 260) < 0.01 && abs(toast.shownFrame.height - 60) < 0.01)
    #expect(toast.opacity > 0.999)
  }

  @Test func barFillsFromTheLeftAndTheLabelReadsOnBothSides() async throws {
    let stage = try await pressed("████████████")
    try await stage.advance(by: 0.75)
    let bar = try stage.view("hold-to-stop.bar").shownFrame
    #expect(abs(bar.minX - 65) < 0.01 && abs(bar.width - 130) < 0.01)
    #expect(try stage.color(at: CGPoint(x: 189, y: bar.midY)).red < 0.1)
    #expect(try stage.color(at: CGPoint(x: 201, y: bar.midY)).red > 0.9)
  }

  @Test(arguments: [1.5, .nan, .infinity, -1]) func holdingToTheEndFiresOnce(duration: Double) async throws {
    let stage = try await pressed(duration: duration)
    try await stage.advance(by: 1.49)
    #expect(log.count == 0)
    try await stage.advance(by: 0.02)
    #expect(log.count == 1)
    try await stage.advance(by: 3)
    try await stage.fingerUp()
    #expect(log.count == 1 && !stage.shows("hold-to-stop.toast"))
    #expect(stage.haptics.map(\.feedback) == [.success])
  }

  @Test func earlyReleaseCancelsAndTheNextPressStartsEmpty() async throws {
    let stage = try await pressed()
    try await stage.advance(by: 1.4)
    try await stage.fingerUp()
    try await stage.advance(by: 0.05)
    try await stage.fingerDown(on: "Stop")
    try await stage.advance(by: 0.3)
    #expect(abs(try stage.view("hold-to-stop.bar").shownFrame.width - 52) < 0.01)
    try await stage.fingerUp()
    try await stage.advance(by: 2)
    #expect(log.count == 0 && !stage.shows("hold-to-stop.toast"))
  }

  @Test(arguments: ["", String(repeating: "very long ", count: 200)])
  func anyTitleKeepsTheToastItsSize(title: String) async throws {
    let stage = try await pressed(title)
    try await stage.advance(by: 0.5)
    #expect(try stage.view("hold-to-stop.toast").frame.size == CGSize(width: 260, height: 60))
  }
}
