import BrioKit
import BrioTesting
import Observation
import SwiftUI
import Testing

@MainActor @Suite struct VerticalPickerTests {
  @Observable final class Model { var selection = 1 }

  private let model = Model()

  private func shown(count: Int = 4, reducesMotion: Bool = false) async throws -> TestStage {
    try await TestStage(settings: StageSettings(reducesMotion: reducesMotion)) { [model] in
      VerticalPicker("Size", selection: Bindable(model).selection, options: Array(0..<count)) { Text("\($0)") }
    }
  }

  private func size(_ stage: TestStage) throws -> CGSize {
    let frame = try stage.view("vertical-picker").shownFrame
    return CGSize(width: (frame.width * 10).rounded() / 10, height: (frame.height * 10).rounded() / 10)
  }

  @Test func touchUnfoldsItOnASpring() async throws {
    let stage = try await shown()
    let (button, caption) = (try stage.view("vertical-picker").frame, try stage.view("Size").frame)
    #expect(button.size == CGSize(width: 60, height: 60) && stage.texts == ["1", "Size"])
    try await stage.fingerDown(on: "vertical-picker")
    try await stage.advance(by: 0.15)
    let (rate, ratio) = (2 * Double.pi / 0.45, 0.92)
    let swing = rate * (1 - ratio * ratio).squareRoot()
    let left = exp(-ratio * rate * 0.15) * (cos(swing * 0.15) + ratio * rate / swing * sin(swing * 0.15))
    #expect(abs(Double(try size(stage).width) - (77 - 17 * left)) < 0.1)
    try await stage.settle()
    #expect(try size(stage) == CGSize(width: 77, height: 261.8))
    #expect(abs(try stage.view("Size").frame.minY - caption.minY - 8.5) < 0.01)
    for (index, option) in stage.views("vertical-picker.option").enumerated() {
      #expect(abs(button.midY - option.frame.midY - 61.6 * CGFloat(index)) < 0.01)
      #expect(option.opacity == (index == 1 ? 1 : 0.85))
    }
    try await stage.fingerUp()
    try await stage.settle()
    #expect(try size(stage).width == 60 && model.selection == 1 && stage.haptics.isEmpty)
  }

  @Test func theSameDragSelectsTheNearestAndLiftingFolds() async throws {
    model.selection = 0
    let stage = try await shown()
    try await stage.fingerDown(on: "vertical-picker")
    for (dy, selection) in [(-30.0, 0), (-2, 1), (-300, 3), (200, 2)] {
      try await stage.moveFinger(dx: 20, dy: dy)
      #expect(model.selection == selection)
    }
    try await stage.fingerUp()
    try await stage.settle()
    #expect(stage.texts == ["2", "Size"])
    #expect(stage.haptics.map(\.feedback) == Array(repeating: .selection, count: 4))
  }

  @Test func tapOpensItAndAnotherPicksOrDismisses() async throws {
    let stage = try await shown()
    try await stage.tap("vertical-picker")
    try await stage.settle()
    #expect(model.selection == 1)
    try await stage.tap("3")
    try await stage.settle()
    #expect(stage.texts == ["3", "Size"])
    try await stage.tap("vertical-picker")
    try await stage.settle()
    try await stage.tap(x: 20, y: 800)
    try await stage.settle()
    #expect(stage.texts == ["3", "Size"])
  }

  @Test func reducedMotionUnfoldsAtOnce() async throws {
    let stage = try await shown(reducesMotion: true)
    try await stage.fingerDown(on: "vertical-picker")
    #expect(try size(stage) == CGSize(width: 77, height: 261.8))
  }

  @Test(arguments: [(0, 1), (1, 0), (40, 39)]) func anyNumberOfOptionsIsInReach(count: Int, last: Int) async throws {
    let stage = try await shown(count: count)
    try await stage.fingerDown(on: "vertical-picker")
    try await stage.moveFinger(to: CGPoint(x: 195, y: 5))
    try await stage.settle()
    #expect(try model.selection == last && stage.view("vertical-picker").frame.minY >= 0)
  }
}
