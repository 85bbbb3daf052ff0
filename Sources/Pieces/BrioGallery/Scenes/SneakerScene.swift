import Brio3D
import BrioKit
import SwiftUI

extension GalleryScene {
  static let sneaker3D = GalleryScene(
    name: "sneaker-3d", title: "3D sneaker",
    summary: "A generated running shoe on a turntable, whose knit and five masks each take a colour of their own.",
    code: """
      let colorway: Sneaker.Colorway = .init(
        base: .white,
        tints: [.indigo, .orange, .white, .black, .white])

      Showpiece(
        Sneaker.runner.node(in: colorway),
        elevation: .degrees(14), hasShadow: true, glows: false)
      """,
    script: """
      2.2 tap 124 695
      4.4 tap 195 695
      5.6 drag 290 350 110 350 0.9
      7.4 tap 266 695
      9.2 tap 337 695
      """, duration: 11.5, posterTime: 0.1, colorScheme: .light,
    model: { Sneaker.runner.node(in: Edition.all[0].colorway) }, content: { GearScreen() })
}

private struct Edition {
  static let all: [Edition] = [
    Edition("Ember", ground: 0xFBE3D4, [0xF4502A, 0x20183A, 0xFFC53D, 0xFAF6EE, 0x20183A, 0xFAF6EE]),
    Edition("Glacier", ground: 0xD9E9F7, [0xF1F4F8, 0x1F4FD8, 0x27C4F0, 0xFFFFFF, 0x14245C, 0x1F4FD8]),
    Edition("Volt", ground: 0xE6EFC8, [0x2A2D33, 0x121316, 0xCDF531, 0xEFF1EA, 0xB6DE1E, 0xCDF531]),
    Edition("Orchid", ground: 0xEDDFF6, [0xB79AF0, 0x4B2597, 0xFF6FA5, 0xFFF1F4, 0xFF6FA5, 0xFFFFFF]),
    Edition("Moss", ground: 0xE3E6D6, [0x5F7F58, 0x263A2B, 0xF29B38, 0xF0E6CF, 0xA5693A, 0xF0E6CF]),
  ]

  let name: String
  let ground: Color
  let colorway: Sneaker.Colorway

  init(_ name: String, ground: UInt32, _ colors: [UInt32]) {
    (self.name, self.ground) = (name, Color(hex: ground))
    colorway = Sneaker.Colorway(base: Color(hex: colors[0]), tints: colors.dropFirst().map(Color.init(hex:)))
  }
}

private struct GearScreen: View {
  private static let ink = Color(hex: 0x16141F)

  @State private var choice: Int = 0
  @Namespace private var space: Namespace.ID

  private var edition: Edition { Edition.all[choice] }

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      VStack(alignment: .leading, spacing: 4) {
        Text("YOUR GEAR").font(.system(size: 12, weight: .bold)).tracking(2.2).opacity(0.5)
        Text("Daily Trainer").font(.system(size: 38, weight: .heavy)).tracking(-0.7)
        Text("Road · 8 mm drop · 238 g").font(.system(size: 16)).opacity(0.55)
      }
      .padding(.top, 78).padding(.horizontal, 28)
      Showpiece(
        Sneaker.runner.node(in: edition.colorway).rotated(by: .degrees(-9), about: [0, 0, 1]),
        elevation: .degrees(14), hasShadow: true, glows: false
      )
      .accessibilityLabel("Daily Trainer in \(edition.name)")
      card
    }
    .background {
      edition.ground.overlay {
        RadialGradient(
          colors: [0.75, 0.45, 0.12, 0].map(Color.white.opacity), center: UnitPoint(x: 0.5, y: 0.4), startRadius: 0,
          endRadius: 280)
      }
    }
    .foregroundStyle(Self.ink)
    .phoneChrome(Self.ink)
  }

  private var card: some View {
    VStack(spacing: 0) {
      HStack(alignment: .firstTextBaseline, spacing: 5) {
        Text("412").font(.system(size: 30, weight: .bold)).tracking(-0.8)
        Text("of 700 km").font(.system(size: 15, weight: .medium)).opacity(0.5)
        Spacer()
        Text("46 runs").font(.system(size: 15, weight: .medium)).opacity(0.5)
      }
      Capsule().opacity(0.08).frame(height: 6)
        .overlay(alignment: .leading) { Capsule().fill(edition.colorway.tints[0]).frame(width: 196) }.padding(.top, 8)
      HStack {
        Text("Colourway").opacity(0.5)
        Spacer()
        Text(edition.name).fontWeight(.semibold).transaction { $0.animation = nil }
      }
      .font(.system(size: 15, weight: .medium)).padding(.top, 24)
      HStack(spacing: 0) {
        ForEach(Edition.all.indices, id: \.self) { index in
          if index > 0 { Spacer() }
          swatch(index)
        }
      }
      .background { Circle().strokeBorder(lineWidth: 2).matchedGeometryEffect(id: choice, in: space, isSource: false) }
      .padding(.top, 12)
      Text("Start a run").font(.system(size: 17, weight: .semibold)).foregroundStyle(.white)
        .frame(maxWidth: .infinity).frame(height: 54).background(Self.ink, in: Capsule()).padding(.top, 24)
    }
    .padding(28).padding(.bottom, 22)
    .background { RoundedRectangle(cornerRadius: 36).fill(.white).padding(.bottom, -40) }
  }

  private func swatch(_ index: Int) -> some View {
    let colorway = Edition.all[index].colorway
    return Button {
      withAnimation(.snappy) { choice = index }
    } label: {
      HStack(spacing: 0) {
        colorway.base
        colorway.tints[1].frame(width: 5)
        colorway.tints[0].frame(width: 13)
      }
      .clipShape(Circle()).rotationEffect(.degrees(45)).overlay { Circle().strokeBorder(.black.opacity(0.08)) }
      .padding(5).frame(width: 50, height: 50).matchedGeometryEffect(id: index, in: space)
    }
    .accessibilityLabel(Edition.all[index].name)
  }
}
