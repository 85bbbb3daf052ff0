import SwiftUI

extension Reference {
  static let symbols = [
    Reference("symbol-fill") {
      HStack {
        Image(systemName: "heart")
        Image(systemName: "heart.fill")
      }.font(.title)
    },
    Reference("symbol-weight") { Image(systemName: "checkmark").font(.system(size: 56, weight: .black)) },
    Reference("symbol-slash") { Image(systemName: "bell.slash").font(.system(size: 56)) },
    Reference("symbol-palette") {
      Image(systemName: "plus.circle.fill").font(.system(size: 56)).symbolRenderingMode(.palette).foregroundStyle(
        .yellow, .blue)
    },
    Reference("symbol-variable-value") {
      Image(systemName: "speaker.wave.3.fill", variableValue: 0.5).font(.system(size: 48))
    },
    Reference("symbol-resizable") { Image(systemName: "star.fill").resizable().frame(width: 88, height: 44) },
    Reference("symbol-label") { Label("Star", systemImage: "star") },
  ]
}
