import BrioTesting
import SwiftUI
import Testing

private struct Lamp: View {
  @State private var isOn = false

  var body: some View {
    Capsule()
      .fill(isOn ? .green : .gray)
      .frame(width: 80, height: 40)
      .overlay { Circle().fill(.white).padding(4).offset(x: isOn ? 20 : -20).accessibilityIdentifier("knob") }
      .onTapGesture { withAnimation(.linear(duration: 0.5)) { isOn.toggle() } }
  }
}

@MainActor @Test func knobSlidesAcross() async throws {
  let stage = try await TestStage(size: CGSize(width: 100, height: 60)) { Lamp() }
  try await stage.tap("knob")
  try await stage.advance(by: 0.25)
  #expect(abs(try stage.view("knob").shownFrame.midX - 50) < 0.01)
  // Compared with __Snapshots__/ToggleTests/half-way.png. BRIO_RECORD=1 stores it anew.
  try stage.expectSnapshot("half-way")
}
