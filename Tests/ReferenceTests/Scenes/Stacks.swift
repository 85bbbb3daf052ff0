import SwiftUI

extension Reference {
  static let stacks = [
    Reference("stack-horizontal") { HStack { Trio() } },
    Reference("stack-vertical") { VStack { Trio() } },
    Reference("stack-spacing") { HStack(spacing: 1) { Trio() } },
    Reference("stack-negative-spacing") { HStack(spacing: -8) { Trio().opacity(0.7) } },
    Reference("stack-top") { HStack(alignment: .top) { Trio() } },
    Reference("stack-trailing") { VStack(alignment: .trailing) { Trio() } },
    Reference("stack-depth") {
      ZStack(alignment: .bottomLeading) {
        Block(.red, 70, 70)
        Block(.blue, 40, 40)
      }
    },
    Reference("stack-z-index") {
      ZStack {
        Block(.red, 70, 20).zIndex(1)
        Block(.blue, 20, 70)
      }
    },
    Reference("stack-spacers") {
      HStack(spacing: 0) {
        Block(.red)
        Spacer()
        Block(.green)
        Spacer()
        Spacer()
      }
    },
    Reference("stack-priority") {
      HStack {
        Color.red.frame(minWidth: 10)
        Color.blue.layoutPriority(1)
      }
    },
    Reference("stack-flexibility") {
      HStack {
        Color.red
        Color.green.frame(maxWidth: 10)
        Color.blue
      }
    },
    Reference("stack-baseline") {
      HStack(alignment: .firstTextBaseline) {
        Text("x").font(.system(size: 60))
        Text("x\ny")
      }
    },
    Reference("stack-divider") {
      VStack {
        Block(.red)
        Divider()
        Block(.blue)
      }
    },
  ]
}
