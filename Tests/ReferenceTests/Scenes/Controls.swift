import SwiftUI

extension Reference {
  static let controls = [
    Reference("control-button") { Button("Tap") {} },
    Reference("control-button-prominent") { Button("Tap") {}.buttonStyle(.borderedProminent) },
    Reference("control-button-disabled") { Button("Tap") {}.buttonStyle(.borderedProminent).disabled(true) },
    Reference("control-toggle") {
      VStack {
        Toggle("A", isOn: .constant(true))
        Toggle("B", isOn: .constant(false))
      }.padding(6)
    },
    Reference("control-slider") { Slider(value: .constant(0.75)).tint(.red).padding(6) },
    Reference("control-progress") { ProgressView(value: 0.25).padding(6) },
    Reference("control-text-field") {
      VStack {
        TextField("Prompt", text: .constant(""))
        TextField("Prompt", text: .constant("Typed"))
      }.padding(6)
    },
  ]
}
