import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct FindingTests {
  @Test func viewIsFoundByIdentifierThenLabelThenText() async throws {
    let stage = try await show {
      VStack(spacing: 0) {
        Text("a").frame(width: 50, height: 20).accessibilityLabel("b")
        square().accessibilityLabel(Text("a")).accessibilityIdentifier("b").accessibilityValue("42")
        Text("**c** \(3)").frame(height: 20)
      }
    }
    let view = try stage.view("b")
    #expect(view.frame == CGRect(x: 90, y: 90, width: 20, height: 20))
    #expect(try stage.view("a") == view && view.value == "42" && view.label == "a" && view.identifier == "b")
    #expect(try stage.view("c 3").frame.midY == 120)
    #expect(view.point(.bottomLeading) == CGPoint(x: 90, y: 110))
  }

  @Test func missingAndAmbiguousNamesAreExplained() async throws {
    let stage = try await show {
      Text("Save")
      ForEach(0..<2) { _ in square().accessibilityIdentifier("cell") }
      Text("Save").opacity(0)
    }
    #expect(await failure { try stage.view("Svae") }.hasSuffix(#"Did you mean "Save"? There are "Save", "cell"."#))
    #expect(await failure { try stage.view("cell") }.hasPrefix(#"2 views answer to "cell": "cell" (20x20 at 90,"#))
    #expect(try stage.views("cell").count == 2 && stage.view("Save").isVisible)
  }

  @Test func textsAreThoseThatCanBeSeen() async throws {
    let stage = try await show {
      ZStack {
        Text("plain").shadow(radius: 2).colorInvert().opacity(0.5)
        Text("clear").opacity(0)
        Text("hidden").hidden()
        Text("away").offset(x: 300)
        Text("clipped").offset(y: 60).clipped()
        Color.red.mask { Text("mask") }
        HStack { Text("x") + Text("y") }.textCase(.uppercase).accessibilityIdentifier("row")
      }
    }
    #expect(stage.texts == ["plain", "mask", "XY"])
    #expect(try stage.view("row").texts == ["XY"] && stage.view("plain").opacity == 0.5)
    #expect(stage.shows("plain") && !stage.shows("clear") && !stage.shows("nothing"))
    #expect(await failure { try await stage.tap("away") }.contains("out of sight"))
  }

  @Test func frameFollowsEffectsInsideAndOutsideTheName() async throws {
    let stage = try await show {
      ZStack {
        square().scaleEffect(2).offset(x: 10).accessibilityIdentifier("inside")
        square().accessibilityIdentifier("outside").rotationEffect(.degrees(45)).rotationEffect(.degrees(45)).offset(
          y: 5)
        square().position(x: 30, y: 40).accessibilityIdentifier("placed")
        square().offset(x: 50).background(.red).accessibilityIdentifier("backed")
      }
    }
    let expected = [
      "inside": CGRect(x: 90, y: 80, width: 40, height: 40), "outside": CGRect(x: 90, y: 95, width: 20, height: 20),
      "placed": CGRect(x: 20, y: 30, width: 20, height: 20), "backed": CGRect(x: 90, y: 90, width: 20, height: 20),
    ]
    for (name, frame) in expected {
      let view = try stage.view(name)
      #expect(view.frame.isClose(to: frame) && view.shownFrame.isClose(to: frame), "\(view)")
    }
  }

  @Test func shownFrameAndOpacityAreThoseOfTheMoment() async throws {
    let model = Model()
    let stage = try await show {
      ZStack {
        square().offset(x: model.isOn ? 80 : 0).opacity(model.isOn ? 0.2 : 1).accessibilityIdentifier("moved")
        VStack { square(model.isOn ? 100 : 20) }.padding(5)
          .animation(.linear(duration: 0.5), value: model.isOn).accessibilityIdentifier("grown")
        if model.isOn { square().accessibilityIdentifier("new").transition(.offset(y: 40)) }
      }
    }
    try await stage.change { withAnimation(.linear(duration: 1)) { model.isOn = true } }
    try await stage.advance(by: 0.25)
    let before = stage.bitmap()
    let moved = try stage.view("moved")
    #expect(moved.frame.minX == 170 && moved.shownFrame.isClose(to: CGRect(x: 110, y: 90, width: 20, height: 20)))
    #expect(abs(moved.opacity - 0.8) < 1e-4)
    #expect(try stage.view("grown").shownFrame.isClose(to: CGRect(x: 65, y: 65, width: 70, height: 70)))
    #expect(try stage.view("new").shownFrame.isClose(to: CGRect(x: 90, y: 120, width: 20, height: 20)))
    #expect(stage.bitmap() == before, "Looking changes nothing.")
    try await stage.settle()
    #expect(abs(stage.time - 1) < 0.02)
    #expect(try stage.view("moved").shownFrame.minX == 170)
  }

  @Test func changeFromOutsideIsSeenAtOnce() async throws {
    let model = Model()
    let stage = try await show { Text(model.isOn ? "on" : "off") }
    model.isOn = true
    #expect(stage.texts == ["on"])
  }
}
