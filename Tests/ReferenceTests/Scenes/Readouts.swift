import SwiftUI

extension Reference {
  static let readouts = [
    Reference("gauge-linear") {
      Gauge(value: 0.4, label: { Text("Fuel") }, currentValueLabel: { Text("40") }).padding(6)
    },
    Reference("gauge-circular") {
      Gauge(value: 0.7, label: { Text("km/h") }, currentValueLabel: { Text("70") }).gaugeStyle(.accessoryCircular)
    },
    Reference("gauge-capacity") {
      Gauge(value: 0.7) { Text("70") }.gaugeStyle(.accessoryCircularCapacity).tint(.green)
    },
    Reference("group-box") { GroupBox("Box") { Text("Inside") }.padding(4) },
    Reference("labeled-content") { LabeledContent("Age", value: "42").padding(6) },
    Reference("content-unavailable") { ContentUnavailableView.search.frame(width: 320, height: 320).scaleEffect(0.3) },
    Reference("links") {
      VStack {
        Link("Site", destination: URL(filePath: "/"))
        ShareLink(item: "Text")
        Toggle("Bold", isOn: .constant(true)).toggleStyle(.button)
      }
    },
    Reference("text-editor") { TextEditor(text: .constant("Lines that wrap\nand break")) },
    Reference("text-dynamic-type") { Text("Aa").dynamicTypeSize(.accessibility5) },
    Reference("text-rounded-heavy") { Text("42").font(.system(size: 60, weight: .heavy, design: .rounded)) },
    Reference("symbols-own-drawings") {
      let names = ["crown", "leaf.fill", "hand.raised", "pawprint.fill", "fork.knife", "goforward.15"]
      LazyVGrid(columns: [GridItem(), GridItem(), GridItem()]) { ForEach(names, id: \.self) { Image(systemName: $0) } }
    },
  ]
}
