import SwiftUI

extension Reference {
  static let masks = [
    Reference("mask-shape") { Swatches().mask { Star() } },
    Reference("mask-gradient") {
      Swatches().mask { LinearGradient(colors: [.black, .clear], startPoint: .top, endPoint: .bottom) }
    },
    Reference("mask-text") { Swatches().mask { Text("Ab").font(.system(size: 64, weight: .black)) } },
    Reference("mask-alignment") {
      Swatches().mask(alignment: .bottomTrailing) { Circle().frame(width: 60, height: 60) }
    },
    Reference("clip-shape") { Swatches().clipShape(Circle()) },
    Reference("clip-even-odd") { Swatches().clipShape(Star(), style: FillStyle(eoFill: true)) },
    Reference("clip-bounds") { Flag().rotationEffect(.degrees(45)).clipped() },
    Reference("clip-nested") { Swatches().clipShape(Circle()).offset(x: 30).clipShape(Circle()) },
  ]
}
