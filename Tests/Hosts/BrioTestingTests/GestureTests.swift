import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct GestureTests {
  let model = Model()

  @Test func tapReachesAButtonByItsText() async throws {
    let stage = try await show {
      Text("\(model.log.count)")
      Button("Add") { model.log.append("add") }
    }
    try await stage.tap("Add")
    #expect(stage.texts == ["1", "Add"] && stage.time == 0)
    try await stage.tap(x: 5, y: 5)
    try await stage.tap(stage.view("Add"))
    #expect(model.log.count == 2)
  }

  @Test func doubleTapAndLongPressAreToldApart() async throws {
    let stage = try await show {
      square().onTapGesture(count: 2) { model.log.append("double") }
        .onLongPressGesture { model.log.append("long") }.accessibilityIdentifier("pad")
    }
    try await stage.longPress("pad", for: 0.4)
    try await stage.advance(by: 1)
    try await stage.doubleTap("pad")
    try await stage.longPress("pad")
    #expect(model.log == ["double", "long"])
  }

  @Test func dragEndsAtRestAndFlickAtItsSpeed() async throws {
    let stage = try await show {
      square().accessibilityIdentifier("pad").gesture(
        DragGesture().onEnded {
          model.numbers = [$0.translation.width, $0.translation.height, $0.velocity.width, $0.velocity.height]
            .map { Double($0).rounded() }
        })
    }
    try await stage.drag("pad", dx: 60, dy: -30)
    #expect(model.numbers == [60, -30, 0, 0] && abs(stage.time - 0.65) < 1e-9)
    try await stage.drag("pad", to: CGPoint(x: 20, y: 100), over: 0)
    #expect(model.numbers == [-80, 0, 0, 0])
    try await stage.flick("pad", vx: 300, vy: -1200)
    #expect(model.numbers == [30, -120, 300, -1200])
  }

  @Test func gestureCanBeLookedIntoAsItGoes() async throws {
    struct Knob: View {
      @GestureState var shift = CGSize.zero
      var body: some View {
        square().offset(shift).gesture(DragGesture().updating($shift) { value, shift, _ in shift = value.translation })
      }
    }
    let stage = try await show { Knob().accessibilityIdentifier("knob") }
    try await stage.fingerDown(on: "knob")
    try await stage.moveFinger(dx: 30)
    try await stage.moveFinger(dy: 40)
    #expect(try stage.view("knob").frame.origin == CGPoint(x: 120, y: 130))
    try await stage.fingerUp()
    #expect(try stage.view("knob").frame.origin == CGPoint(x: 90, y: 90))
  }

  @Test func scrollingBringsRowsIntoSight() async throws {
    let stage = try await show {
      ScrollView {
        VStack(spacing: 0) {
          ForEach(0..<20, id: \.self) { row in Button("Row \(row)") { model.log.append("\(row)") }.frame(height: 50) }
        }
      }
      .frame(height: 100).accessibilityIdentifier("list")
    }
    #expect(stage.texts == ["Row 0", "Row 1"])
    #expect(await failure { try await stage.tap("Row 2") }.contains("out of sight"))
    try await stage.scroll("list", dy: 200)
    try await stage.settle()
    #expect(try stage.view("list").texts == ["Row 4", "Row 5"] && stage.view("Row 4").frame.midY == 75)
    try await stage.tap("Row 5")
    #expect(model.log == ["5"])
  }

  @Test func pinchGivesItsScaleAndRotation() async throws {
    let stage = try await show {
      square().accessibilityIdentifier("pad")
        .simultaneousGesture(MagnifyGesture().onEnded { model.numbers.append($0.magnification) })
        .simultaneousGesture(RotateGesture().onEnded { model.numbers.append($0.rotation.radians) })
    }
    try await stage.pinch("pad", scale: 2, rotation: .radians(0.5))
    #expect(model.numbers.sorted() == [0.5, 2])
  }

  @Test func hoverBeginsAndEnds() async throws {
    let stage = try await show { Text("Here").onHover { model.log.append("\($0)") } }
    try await stage.hover(over: "Here")
    try await stage.endHover()
    #expect(model.log == ["true", "false"])
  }

  @Test func textIsTypedEditedAndPasted() async throws {
    let stage = try await show {
      TextField("Name", text: Bindable(model).text).onSubmit { model.log.append(model.text) }
        .accessibilityIdentifier("field")
    }
    #expect(stage.texts == ["Name"])
    try await stage.tap("field")
    try await stage.type("Zoëy")
    try await stage.press("backspace")
    try await stage.paste(" B")
    try await stage.settle()
    #expect(stage.texts == ["Zoë B"])
    try await stage.press("Return")
    #expect(model.log == ["Zoë B"])
  }

  @Test func tiltAndSizeReachTheScene() async throws {
    struct Level: View {
      @Environment(\.tilt) var tilt
      var body: some View { square().offset(x: 100 * tilt.roll, y: 100 * tilt.pitch) }
    }
    let stage = try await show { Level().accessibilityIdentifier("bubble") }
    try await stage.tilt(roll: .radians(0.25), pitch: .radians(-0.5))
    try await stage.resize(to: CGSize(width: 300, height: 400))
    #expect(try stage.view("bubble").point(.center) == CGPoint(x: 175, y: 150))
    #expect(stage.size == CGSize(width: 300, height: 400) && stage.bitmap().height == 400)
  }

  @Test func scriptCountsFromNow() async throws {
    let stage = try await show { square().onTapGesture { UISelectionFeedbackGenerator().selectionChanged() } }
    let script = try Script("0.25 tap 100 100\n1 tap 100 100")
    try await stage.advance(by: 2)
    try await stage.play(script)
    stage.schedule(script)
    try await stage.advance(by: 0.5)
    #expect(stage.haptics.map(\.time) == [2.25, 3, 3.25])
  }
}
