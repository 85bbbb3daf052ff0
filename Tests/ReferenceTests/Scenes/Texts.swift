import SwiftUI

extension Reference {
  static let text = [
    Reference("text-styles") {
      VStack {
        Text("Title").font(.title)
        Text("Body")
        Text("Caption").font(.caption)
      }
    },
    Reference("text-weights") {
      VStack { ForEach([Font.Weight.thin, .regular, .black], id: \.self) { Text("Weight").fontWeight($0) } }
    },
    Reference("text-designs") {
      VStack { ForEach([Font.Design.serif, .rounded, .monospaced], id: \.self) { Text("Design").fontDesign($0) } }
    },
    Reference("text-markdown") { Text("**bold** *italic* `code` ~~gone~~") },
    Reference("text-wrapping") { Text("Words wrap at the edge of a frame") },
    Reference("text-trailing") { Text("One\nand two\nthree").multilineTextAlignment(.trailing) },
    Reference("text-truncation") { Text("Begin a long line and end").lineLimit(1).truncationMode(.middle) },
    Reference("text-scale-factor") { Text("Shrinks until it fits").lineLimit(1).minimumScaleFactor(0.3) },
    Reference("text-line-spacing") { Text("One\nTwo").lineSpacing(24) },
    Reference("text-tracking") { Text("Wide").tracking(8) },
    Reference("text-underline") { Text("Typing").font(.title).underline(color: .red) },
    Reference("text-baseline-offset") { Text("x\(Text("2").baselineOffset(10).foregroundStyle(.red))").font(.title) },
    Reference("text-gradient") {
      Text("Ab").font(.system(size: 60)).foregroundStyle(
        .linearGradient(colors: [.red, .blue], startPoint: .leading, endPoint: .trailing))
    },
    Reference("text-right-to-left") { Text("سلام 12\nשלום").font(.title2) },
    Reference("text-emoji") { Text("🙂👍🏽").font(.largeTitle) },
  ]
}
