import BrioKit
import BrioTesting
import Observation
import SwiftUI
import Testing

@MainActor @Suite struct AccessCodeFieldTests {
  @Observable final class Model {
    var code = ""
    var completed: [String] = []
  }

  private let model = Model()

  private func shown(length: Int = 6, reducesMotion: Bool = false) async throws -> TestStage {
    try await TestStage(settings: StageSettings(reducesMotion: reducesMotion)) { [model] in
      AccessCodeField(code: Bindable(model).code, length: length, colors: [.red]) { model.completed.append($0) }
        .frame(width: 300)
    }
  }

  private func cells(_ stage: TestStage) -> String { stage.views("access-code.cell").flatMap(\.texts).joined() }

  @Test func typingIsInUpperCaseAndTheSixthCharacterEndsIt() async throws {
    let stage = try await shown()
    #expect(cells(stage) == "000000")
    #expect(stage.views("access-code.cell").allSatisfy { $0.frame.size == CGSize(width: 50, height: 60) })
    try await stage.tap("access-code")
    for character in "ab-x" { try await stage.type(String(character)) }
    try await stage.press("backspace")
    #expect(model.code == "AB" && model.completed.isEmpty)
    for character in "c123zz" { try await stage.type(String(character)) }
    try await stage.press("backspace")
    try await stage.advance(by: 1)
    #expect(cells(stage) == "ABC123" && model.completed == ["ABC123"] && !stage.shows("access-code.cursor"))
    try await stage.tap("access-code")
    try await stage.type("q")
    #expect(model.code == "Q")
  }

  @Test func cursorFadesOutAndIn() async throws {
    let stage = try await shown()
    try await stage.tap("access-code")
    for opacity in [0.5, 0, 0.5, 1] {
      try await stage.advance(by: 0.3)
      #expect(abs(try #require(stage.views("access-code.cursor").first).opacity - opacity) < 0.01)
    }
  }

  @Test(arguments: [(" ab-12 cd 99\n", "AB12CD"), ("x1", "X1"), ("!?", "Z")])
  func longPressOffersPaste(clipboard: String, code: String) async throws {
    model.code = "Z"
    let stage = try await shown()
    try await stage.change { UIPasteboard.general.string = clipboard }
    try await stage.fingerDown(on: "access-code")
    try await stage.advance(by: 0.39)
    #expect(stage.views("Paste").isEmpty)
    try await stage.advance(by: 0.06)
    #expect(stage.shows("Paste"))
    try await stage.fingerUp()
    try await stage.advance(by: 0.5)
    try await stage.tap("Paste")
    #expect(model.code == code && model.completed == (code.count == 6 ? [code] : []) && !stage.shows("Paste"))
  }

  @Test func ellipsesSwingWithinTheirBoundsUnderAFadingMask() async throws {
    let stage = try await shown()
    let first = stage.views("access-code.ellipse").map(\.shownFrame)
    #expect(first.count == 51 && first.allSatisfy { (50...150).contains($0.width) && (40...120).contains($0.height) })
    for _ in 0..<6 {
      try await stage.advance(by: 1)
      for (now, start) in zip(stage.views("access-code.ellipse").map(\.shownFrame), first) {
        #expect(abs(now.midX - 195) <= 150 && abs(now.midY - 422) <= 50 && now != start)
      }
    }
    #expect(try stage.color(at: CGPoint(x: 188, y: 396)).red > 2 * stage.color(at: CGPoint(x: 188, y: 448)).red)
  }

  @Test func reducedMotionIsStill() async throws {
    let stage = try await shown(reducesMotion: true)
    try await stage.settle()
    try await stage.tap("access-code")
    try await stage.advance(by: 0.6)
    #expect(try stage.view("access-code.cursor").opacity == 1)
  }

  @Test(arguments: [(-1, 1), (4, 4), (Int.max, 32)]) func anyLengthAndCodeFit(length: Int, count: Int) async throws {
    model.code = String(repeating: "é ", count: 5000)
    let stage = try await shown(length: length)
    #expect(cells(stage) == String(repeating: "É", count: count) && model.completed.isEmpty)
    #expect(abs(try stage.view("access-code").frame.width - 300) < 0.01)
  }
}
