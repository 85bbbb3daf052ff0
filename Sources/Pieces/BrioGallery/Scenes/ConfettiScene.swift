import BrioKit
import SwiftUI

extension GalleryScene {
  static let confetti = GalleryScene(
    name: "confetti", title: "Confetti",
    summary: "Paper flakes that tumble in three dimensions, in three strengths, and finish their fall when it stops.",
    code: """
      results.overlay {
        Confetti(isActive: hasWon, style: .large)
      }
      """,
    script: """
      3.2 tap 84 757
      6.2 tap 163 757
      8.6 tap 324 757
      """, duration: 11.5, posterTime: 2.4
  ) { AwardScreen() }
}

private struct AwardScreen: View {
  private static let styles: [(name: String, style: Confetti.Style)] = [
    ("Small", .small), ("Steady", .regular), ("Large", .large),
  ]
  private static let colors: [Color] = [0xFF5C7A, 0xFFB53D, 0xFFE9A8, 0x3DDC97, 0x4D9DFF, 0xB08CFF].map(
    Color.init(hex:))

  @State private var choice: Int = 2
  @State private var isActive: Bool = true
  @Namespace private var space: Namespace.ID

  var body: some View {
    VStack(spacing: 0) {
      Spacer()
      Rosette(number: "10K").frame(width: 196, height: 196)
      Text("NEW PERSONAL BEST").font(.system(size: 12, weight: .bold)).tracking(2.4).foregroundStyle(
        Color(hex: 0xFFC861)
      ).padding(.top, 40)
      Text("47:12").font(.system(size: 76, weight: .heavy)).tracking(-2)
      Text("1 min 38 s faster than in May").font(.system(size: 17)).foregroundStyle(.white.opacity(0.6))
      Spacer()
      Spacer().frame(height: 110)
    }
    .frame(maxWidth: .infinity)
    .background {
      RadialGradient(
        colors: [Color(hex: 0x33245C), Color(hex: 0x0B0916)], center: UnitPoint(x: 0.5, y: 0.34), startRadius: 0,
        endRadius: 480)
    }
    .overlay { Confetti(isActive: isActive, colors: Self.colors, style: Self.styles[choice].style) }
    .overlay(alignment: .bottom) { controls.padding(.bottom, 61) }
    .foregroundStyle(.white)
    .phoneChrome(.white)
  }

  private var controls: some View {
    HStack(spacing: 12) {
      HStack(spacing: 0) {
        ForEach(Self.styles.indices, id: \.self) { index in
          Button {
            withAnimation(.snappy) { (choice, isActive) = (index, true) }
          } label: {
            Text(Self.styles[index].name).font(.system(size: 15, weight: .semibold)).foregroundStyle(
              index == choice ? .black : .white
            )
            .frame(width: 79, height: 44).matchedGeometryEffect(id: index, in: space)
          }
        }
      }
      .background { Capsule().fill(.white).matchedGeometryEffect(id: choice, in: space, isSource: false) }
      .padding(4)
      .background(Color(hex: 0x27223A), in: Capsule())
      Button {
        isActive.toggle()
      } label: {
        Image(systemName: isActive ? "stop.fill" : "play.fill").font(.system(size: 19)).foregroundStyle(.white).frame(
          width: 52, height: 52
        )
        .background(Color(hex: 0x27223A), in: Circle())
      }
      .accessibilityLabel(isActive ? "Stop" : "Start")
    }
  }
}
