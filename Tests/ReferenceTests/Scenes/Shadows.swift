import SwiftUI

extension Reference {
  static let shadows = [
    Reference("shadow-soft") { Flag().compositingGroup().shadow(color: .black, radius: 6) },
    Reference("shadow-hard") { Star().fill(.yellow).padding(8).shadow(color: .blue, radius: 0, x: 6, y: 6) },
    Reference("shadow-each-view") { Pair().shadow(color: .black, radius: 0, x: -5, y: -5) },
    Reference("shadow-of-group") { Pair().compositingGroup().shadow(color: .black, radius: 0, x: -5, y: -5) },
    Reference("shadow-translucent") { Block(.red.opacity(0.5), 48, 48).shadow(color: .black, radius: 0, x: 12, y: 12) },
    Reference("shadow-text") { Text("Ab").font(.system(size: 48)).shadow(color: .red, radius: 2, y: 4) },
  ]
}
