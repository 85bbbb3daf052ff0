import BrioActivity
import BrioKit
import SwiftUI

extension GalleryScene {
  static let shareCard = GalleryScene(
    name: "share-card", title: "Share card",
    summary: "One design of a workout, as a story, a square or 3:4, to export as a still or a video.",
    code: """
      let design: CardDesign = CardDesign {
        $0.backdrop = CardBackdrop(photo)
        $0.backdrop?.cutout = .arch
      }
      let card = ShareCard(workout, design: design)
      try await card.video(.story).export(to: url)
      """,
    script: """
      3 tap 159 712
      5.6 tap 231 712
      6.6 tap 195 780
      8.6 tap 303 712
      9.6 tap 305 780
      """, duration: 12.5, posterTime: 5.5
  ) { EditorScreen() }
}

private struct EditorScreen: View {
  private static let aspects: [CardAspect] = [.story, .portrait, .square]
  private static let undergrowth = Ferns(shade: Color(hex: 0x03140F), light: Color(hex: 0x4FBF5A))
  private static let designs: [CardDesign] = [
    CardDesign { ($0.place, $0.goal) = ("High Tarn", 21_100) },
    CardDesign {
      ($0.place, $0.graph, $0.palette, $0.alignment) = ("High Tarn", .route, .light, .center)
      $0.backdrop = CardBackdrop { Ferns(shade: Color(hex: 0x101C66), light: Color(hex: 0x6F9BFF)) }
      $0.backdrop?.cutout = .arch
    },
    CardDesign {
      ($0.place, $0.graph, $0.watermark) = ("High Tarn", .elevation, "TRAIL DIARY")
      $0.backdrop = CardBackdrop { Self.undergrowth }
    },
    CardDesign { ($0.place, $0.graph, $0.palette) = ("High Tarn", .splits, .ocean) },
  ]
  private static let cards: [ShareCard] = designs.map { ShareCard(.ridgeLoop, design: $0) }

  @State private var design: Int = 0
  @State private var aspect: Int = 0

  var body: some View {
    let size = Self.aspects[aspect].size
    VStack(spacing: 0) {
      Text("Share your run").font(.system(size: 17, weight: .semibold)).foregroundStyle(.white).frame(height: 44)
      ZStack {
        Self.cards[design].id(design).transition(
          .asymmetric(insertion: .move(edge: .trailing), removal: .move(edge: .leading)))
      }
      .frame(width: 312, height: 312 * size.height / size.width)
      .clipShape(RoundedRectangle(cornerRadius: 24, style: .continuous))
      .overlay { RoundedRectangle(cornerRadius: 24, style: .continuous).strokeBorder(.white.opacity(0.12)) }
      .frame(maxHeight: .infinity)
      HStack(spacing: 24) { ForEach(Self.designs.indices, id: \.self, content: swatch) }
      SegmentedChoice(["Story", "3:4", "Square"], selection: $aspect).padding(.horizontal, 28).padding(.top, 20)
    }
    .padding(.top, 54).padding(.bottom, 40)
    .background(Color(hex: 0x1A1C21))
    .phoneChrome(.white)
  }

  private func swatch(_ index: Int) -> some View {
    let palette = Self.designs[index].palette
    return Button {
      withAnimation(.smooth(duration: 0.4)) { design = index }
    } label: {
      ZStack {
        if index == 2 {
          Self.undergrowth
        } else {
          palette.background
          Circle().fill(palette.line).frame(width: 14, height: 14)
        }
      }
      .clipShape(Circle()).padding(5)
      .overlay { Circle().strokeBorder(.white.opacity(index == design ? 1 : 0.2), lineWidth: index == design ? 2 : 1) }
      .frame(width: 48, height: 48)
    }
    .accessibilityLabel("Design \(index + 1)")
  }
}
