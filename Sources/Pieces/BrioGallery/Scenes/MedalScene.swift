import Brio3D
import BrioKit
import SwiftUI

extension GalleryScene {
  static let medal3D = GalleryScene(
    name: "medal-3d", title: "3D medal",
    summary: "A medal of metal and enamel, struck from any artwork and engraved on its back, which a drag spins.",
    code: """
      let medal = Medal(
        initials: "AK", date: finish
      ) { Image("summit").resizable() }

      Showpiece(medal.node, isEarned: hasFinished)
      """,
    script: """
      4.0 drag 110 380 270 380 0.3
      6.2 tap 195 745
      8.4 tap 305 745
      9.8 tap 85 745
      10.5 tap 346 84
      """, duration: 13.5, posterTime: 0.15, model: { Award.all[0].medal.node },
    content: { AwardsScreen() })
}

@MainActor private struct Award {
  static let all: [Award] = [
    Award(
      name: "Summit Club", detail: "10,000 m climbed in one season", status: "EARNED 14 SEPTEMBER",
      tint: Color(hex: 0xF6C667), glow: Color(hex: 0x22366E), earned: 779_544_000,
      ribbon: [0x14306E, 0x14306E, 0xF1E6CC, 0xC8202F, 0xC8202F, 0xC8202F, 0xF1E6CC, 0x14306E, 0x14306E]
    ) { MedalArtwork.Summit() },
    Award(
      name: "Marathon", detail: "42.2 km in 3:41:08", status: "EARNED 12 OCTOBER", tint: Color(hex: 0xFF8FB1),
      glow: Color(hex: 0x47246B), earned: 781_963_200,
      ribbon: [0x17171F, 0x17171F, 0x4338CA, 0x9B2FC9, 0xE0245E, 0x17171F, 0x17171F]
    ) { MedalArtwork.Distance(figure: "42.2", name: "CITY MARATHON") },
    Award(
      name: "Ultra", detail: "Run 100 km in one go", status: "NOT YET EARNED", tint: Color(hex: 0x9AA0AE),
      glow: Color(hex: 0x2B2E38), earned: nil, ribbon: [0x555555, 0x555555, 0xDDDDDD, 0x555555, 0x555555]
    ) { MedalArtwork.Distance(figure: "100", name: "ULTRA DISTANCE", hasSilverRim: true) },
  ]

  let name: String
  let detail: String
  let status: String
  let tint: Color
  let glow: Color
  let isEarned: Bool
  let medal: Medal
  let thumbnail: Bitmap

  init(
    name: String, detail: String, status: String, tint: Color, glow: Color, earned: TimeInterval?, ribbon: [UInt32],
    artwork: () -> some View
  ) {
    (self.name, self.detail, self.status, self.tint, self.glow) = (name, detail, status, tint, glow)
    isEarned = earned != nil
    medal = Medal(
      initials: isEarned ? "AK" : "", date: earned.map(Date.init(timeIntervalSinceReferenceDate:)),
      ribbon: ribbon.map(Color.init(hex:)), artwork: artwork)
    thumbnail = Bitmap(size: CGSize(width: 400, height: 400), scale: 0.5) { artwork().background(.black) }
  }
}

private struct AwardsScreen: View {
  @State private var choice: Int = 0
  @State private var isOutdoors: Bool = false

  private var award: Award { Award.all[choice] }

  var body: some View {
    VStack(spacing: 0) {
      header.padding(.top, 64).padding(.horizontal, 24)
      ZStack {
        Showpiece(
          award.medal.node, isEarned: award.isEarned, elevation: .degrees(isOutdoors ? 14 : 0), hasShadow: isOutdoors
        )
        .accessibilityLabel("\(award.name) medal")
        .id([choice, isOutdoors ? 1 : 0])
        .transition(.asymmetric(insertion: .scale(scale: 0.85), removal: .identity))
      }
      .padding(.vertical, 6)
      VStack(spacing: 6) {
        Text(award.status).font(.system(size: 12, weight: .bold)).tracking(2.2).foregroundStyle(award.tint)
        Text(award.name).font(.system(size: 36, weight: .bold)).tracking(-0.8)
        Text(award.detail).font(.system(size: 16)).opacity(0.62)
      }
      .padding(.top, 14)
      .transaction { $0.animation = nil }
      HStack(spacing: 10) { ForEach(Award.all.indices, id: \.self, content: tile) }.padding(.top, 26).padding(
        .bottom, 46)
    }
    .background { backdrop }
    .foregroundStyle(.white)
    .phoneChrome(.white)
  }

  private var header: some View {
    HStack(spacing: 10) {
      Text("Medals").font(.system(size: 22, weight: .bold))
      Text("2 of 3").font(.system(size: 15, weight: .medium)).opacity(0.55).padding(.top, 4)
      Spacer()
      Button {
        withAnimation(.smooth(duration: 0.4)) { isOutdoors.toggle() }
      } label: {
        Image(systemName: "photo").font(.system(size: 16)).foregroundStyle(isOutdoors ? .black : .white)
          .frame(width: 40, height: 40).background(.white.opacity(isOutdoors ? 1 : 0.1), in: Circle())
      }
      .accessibilityLabel("Show on a photo")
    }
  }

  private var backdrop: some View {
    ZStack {
      RadialGradient(
        colors: [award.glow, award.glow.mix(with: Color(hex: 0x07080E), by: 0.7), Color(hex: 0x07080E)],
        center: UnitPoint(x: 0.5, y: 0.44), startRadius: 0, endRadius: 420)
      if isOutdoors {
        Vista(land: .dunes, light: .dawn, seed: 2).padding(.top, -130).overlay {
          LinearGradient(
            colors: [0.45, 0.2, 0.04, 0, 0, 0.08, 0.55, 0.76, 0.85].map(Color.black.opacity), startPoint: .top,
            endPoint: .bottom)
        }
      }
    }
  }

  private func tile(_ index: Int) -> some View {
    let award = Award.all[index]
    return Button {
      withAnimation(.smooth(duration: 0.4)) { choice = index }
    } label: {
      VStack(spacing: 8) {
        Image(award.thumbnail).resizable().frame(width: 54, height: 54).clipShape(Circle())
          .grayscale(award.isEarned ? 0 : 1).opacity(award.isEarned ? 1 : 0.45)
        Text(award.name).font(.system(size: 12, weight: .semibold)).foregroundStyle(
          .white.opacity(index == choice ? 1 : 0.55))
      }
      .frame(width: 104, height: 106)
      .background(.white.opacity(index == choice ? 0.12 : 0.04), in: RoundedRectangle(cornerRadius: 22))
      .overlay {
        RoundedRectangle(cornerRadius: 22).strokeBorder(award.tint.opacity(index == choice ? 0.8 : 0), lineWidth: 1.5)
      }
    }
  }
}
