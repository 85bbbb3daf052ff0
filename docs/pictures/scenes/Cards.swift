import BrioActivity
import BrioKit
import SwiftUI

#Preview {
  let designs: [(caption: String, design: CardDesign)] = [
    ("dark\nroute-3d", CardDesign()),
    (
      "light, arch\nroute",
      CardDesign {
        ($0.palette, $0.graph, $0.alignment) = (.light, .route, .center)
        $0.backdrop = CardBackdrop { Vista(land: .peaks, light: .dawn) }
        $0.backdrop?.cutout = .arch
      }
    ),
    ("ember\nheart-rate", CardDesign { ($0.palette, $0.graph) = (.ember, .heartRate) }),
    ("ocean\nsplits", CardDesign { ($0.palette, $0.graph, $0.goal) = (.ocean, .splits, 21_100) }),
    ("forest\nelevation", CardDesign { ($0.palette, $0.graph) = (.forest, .elevation) }),
    (
      "full-bleed\nnone",
      CardDesign {
        $0.graph = .empty
        $0.backdrop = CardBackdrop { Vista(land: .forest, light: .dusk) }
      }
    ),
  ]
  HStack(spacing: 6) {
    ForEach(designs, id: \.caption) { card in
      Tile(caption: card.caption, size: CGSize(width: 144, height: 256)) { ShareCard(.ridgeLoop, design: card.design) }
    }
  }
  .multilineTextAlignment(.center)
}
