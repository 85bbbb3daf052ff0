import BrioKit
import BrioTesting
import Observation
import SwiftUI
import Testing

@MainActor @Suite struct GoalPickerTests {
  @Observable final class Model {
    var goals = [
      GoalType("Open", prompt: "Just go", color: .white),
      GoalType(
        "Distance", prompt: "How far?", color: .red, value: 5, in: 1...8, step: 0.1, format: .number(decimals: 1)),
      GoalType("Time", prompt: "How long?", color: .blue, value: 90, step: 5, format: .clock),
    ]
    var selection = "Distance"
    var isPresented = true
    var confirmed: [GoalType] = []
  }

  private let model = Model()

  private func shown(reducesMotion: Bool = false) async throws -> TestStage {
    try await TestStage(settings: StageSettings(reducesMotion: reducesMotion)) { [model] in
      GoalPicker(
        isPresented: Bindable(model).isPresented, goals: Bindable(model).goals, selection: Bindable(model).selection,
        onConfirm: { model.confirmed.append($0) },
        backdrop: {
          HStack(spacing: 0) {
            Color.white
            Color.black
          }
        })
    }
  }

  private func choose(_ name: String, on stage: TestStage) async throws {
    try await stage.tap(try #require(stage.views("goal-picker.pill").first { $0.texts == [name] }))
    try await stage.advance(by: 1.5)
  }

  @Test func dragChangesOneStepForEachEightPointsPastTheDeadZone() async throws {
    let stage = try await shown()
    try await stage.fingerDown(on: "goal-picker.readout")
    for (dx, value) in [(-17.0, 5.0), (-2, 5.1), (-24, 5.4), (70, 4.8)] {
      try await stage.moveFinger(dx: dx, dy: 0)
      #expect(model.goals[1].value == value)
    }
    try await stage.fingerUp()
    #expect(model.goals[1].value == 4.8)
    #expect(stage.haptics.map(\.feedback) == Array(repeating: .selection, count: 4 + 6))
    try await stage.doubleTap("goal-picker.readout")
    #expect(model.goals[1].value == 5)
  }

  @Test func quickTapsOnTheButtonsStepAndStopAtTheRange() async throws {
    model.goals[1].value = 7.7
    let stage = try await shown()
    for _ in 0..<3 { try await stage.doubleTap("Increase") }
    #expect(model.goals[1].value == 8 && stage.haptics.count == 3)
    try await stage.tap("Decrease")
    #expect(try stage.view("goal-picker.readout").value == "7.9")
  }

  @Test func eachTypeComesToTheCentreAndRemembersItsValue() async throws {
    let stage = try await shown()
    try await stage.tap("Increase")
    try await choose("Time", on: stage)
    #expect(stage.texts.contains("How long?") && !stage.texts.contains("How far?"))
    let pill = try #require(stage.views("goal-picker.pill").last)
    #expect(abs(pill.frame.midX - 195) < 0.5)
    let readout = try stage.view("goal-picker.readout")
    #expect(readout.value == "1:30" && abs(readout.frame.height - 73) < 0.01)
    try await choose("Distance", on: stage)
    try await stage.tap("Confirm")
    #expect(model.confirmed.map(\.value) == [5.1] && !model.isPresented)
  }

  @Test func openCollapsesThePanelWithItsOpacityLeading() async throws {
    let stage = try await shown()
    #expect(try stage.view("goal-picker.panel").frame.height == 140)
    try await stage.tap("Open")
    try await stage.advance(by: 0.1)
    let panel = try stage.view("goal-picker.panel")
    let share = Double(panel.shownFrame.height) / 140
    #expect(share > 0.3 && share < 0.8 && abs(panel.opacity - pow(share, 3)) < 0.01)
    try await stage.settle()
    #expect(!stage.shows("goal-picker.panel"))
    try await stage.tap("Confirm")
    #expect(model.confirmed.map(\.id) == ["Open"] && model.confirmed[0].value == nil)
  }

  @Test func chevronsPulseInTurn() async throws {
    let stage = try await shown()
    #expect(stage.views("goal-picker.chevron").count == 10)
    for (turn, opacity) in [(1.0, 0.2), (2, 1)] {
      for index in 0..<5 {
        try await stage.advance(to: 0.8 * turn + 0.16 * Double(index))
        let chevrons = stage.views("goal-picker.chevron")
        #expect(abs(chevrons[index].opacity - opacity) < 0.005 && abs(chevrons[index + 5].opacity - opacity) < 0.005)
      }
    }
  }

  @Test func reducedMotionIsStillAndTheBlurredBackdropDismisses() async throws {
    let stage = try await shown(reducesMotion: true)
    try await stage.settle()
    #expect(stage.views("goal-picker.chevron").allSatisfy { $0.opacity == 1 })
    #expect(try stage.color(at: CGPoint(x: 198, y: 200)).red > 0.15)
    try await stage.tap(x: 195, y: 200)
    try await stage.settle()
    #expect(try stage.color(at: CGPoint(x: 198, y: 200)).red == 0)
    #expect(!model.isPresented && model.confirmed.isEmpty)
  }

  @Test(arguments: [(Double.nan, "-1000000000"), (.infinity, "1000000000"), (-3, "-3")])
  func anyValueFitsThePanel(value: Double, text: String) async throws {
    let long = String(repeating: "long ", count: 200)
    model.goals = [
      GoalType(long, prompt: long, color: .red, value: 0, unit: long, in: -.infinity ... .infinity, step: .nan)
    ]
    model.goals[0].value = value
    let stage = try await shown()
    let readout = try stage.view("goal-picker.readout")
    #expect(try readout.value == text && stage.view("goal-picker.panel").frame.contains(readout.frame))
    #expect(try stage.view("goal-picker").frame.width == 374)
    try await stage.tap("Confirm")
    #expect(model.confirmed.map(\.value) == [Double(text)])
  }

  @Test func noGoalsConfirmsNothing() async throws {
    model.goals = []
    let stage = try await shown()
    try await stage.tap("Confirm")
    #expect(model.confirmed.isEmpty && model.isPresented)
  }
}
