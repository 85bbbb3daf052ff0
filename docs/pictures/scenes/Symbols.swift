import SwiftUI

#Preview {
  let names = ["heart", "bell", "person"]
  let suffixes = ["", ".fill", ".slash", ".circle", ".square.fill", ".seal", ".shield.fill", ".badge.plus"]
  Grid(horizontalSpacing: 0, verticalSpacing: 12) {
    ForEach(names, id: \.self) { name in
      GridRow {
        ForEach(suffixes, id: \.self) { Image(systemName: name + $0).font(.system(size: 30)) }
      }
    }
    GridRow {
      ForEach(suffixes, id: \.self) { Text($0).font(.system(size: 12, design: .monospaced)).frame(width: 96) }
    }
  }
}
