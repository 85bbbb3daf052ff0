import BrioKit
import SwiftUI

extension GalleryScene {
  static let pullToRefresh = GalleryScene(
    name: "pull-to-refresh", title: "Pull to refresh",
    summary: "A pull reveals a caption, fires once, and holds the list under a spinner until the work ends.",
    code: """
      PullToRefresh {
        await report.reload()
      } content: {
        ForEach(report.beaches) { BeachRow($0) }
      }
      """,
    script: """
      0.5 drag 220 700 220 560 0.16
      1.8 drag 220 400 220 600 0.14
      3.0 down 220 300
      3.0 glide 220 490 0.6
      3.8 up 220 490
      4.6 down 220 280
      4.6 glide 220 670 1.3
      6.0 up 220 670
      """, duration: 9.6, posterTime: 5.42, colorScheme: .light
  ) { SurfScreen() }
}

private struct SurfScreen: View {
  private static let paper = Color(hex: 0xF6F2EA)
  private static let ink = Color(hex: 0x10263F)
  private static let blue = Color(hex: 0x1463E6)
  private static let beaches: [String] = [
    "Gull Rock", "Long Strand", "The Cauldron", "Pilot’s Cove", "North Jetty", "Saltpan Reef", "Kelp Gardens",
    "Lighthouse Left", "Driftwood Bay",
  ]

  @State private var reports: Int = 0
  @State private var isScrolled: Bool = false

  var body: some View {
    VStack(spacing: 0) {
      header
      PullToRefresh("Pull for the latest swell") {
        try? await Task.sleep(for: .seconds(2))
        withAnimation(.smooth(duration: 0.8)) { reports += 1 }
      } content: {
        hero.padding(.bottom, 8)
        ForEach(Self.beaches.indices, id: \.self, content: row).padding(.horizontal, 24)
        Color.clear.frame(height: 30)
      }
      .tint(Self.blue)
      .onScrollGeometryChange(for: Bool.self, of: { $0.contentOffset.y > 4 }, action: { isScrolled = $1 })
      .overlay(alignment: .top) { Self.ink.opacity(isScrolled ? 0.16 : 0).frame(height: 0.5) }
    }
    .contentTransition(.numericText())
    .foregroundStyle(Self.ink)
    .background(Self.paper)
    .environment(\.colorScheme, .light)
    .phoneChrome(Self.ink)
  }

  private var header: some View {
    HStack(alignment: .firstTextBaseline) {
      Text("Surf report").font(.system(size: 30, weight: .bold, design: .serif))
      Spacer()
      Text(reports == 0 ? "3 hours ago" : "Just now").font(.system(size: 13, weight: .semibold))
        .foregroundStyle(reports == 0 ? Self.ink.opacity(0.5) : Self.blue)
        .contentTransition(.opacity)
    }
    .padding(.horizontal, 24)
    .padding(.top, 60)
    .padding(.bottom, 8)
  }

  private var hero: some View {
    let isUp = !reports.isMultiple(of: 2)
    return ZStack(alignment: .topLeading) {
      LinearGradient(colors: [Color(hex: 0xFFE3B8), Color(hex: 0xFFB99A)], startPoint: .top, endPoint: .center)
      Circle().fill(Color(hex: 0xFF6B3D)).frame(width: 84, height: 84).offset(x: 236, y: isUp ? 30 : 92)
      ForEach(Array([0x8FD0F0, 0x4BA3F0, 0x1463E6, 0x103C94].enumerated()), id: \.offset) { layer, color in
        Swell(
          animatableData: AnimatablePair((isUp ? 11 : 4) + Double(layer), 2.1 * Double(layer) + 1.5 * Double(reports))
        )
        .fill(Color(hex: UInt32(color))).padding(.top, 146 + 19 * CGFloat(layer))
      }
      VStack(alignment: .leading, spacing: 0) {
        Text("WEST POINT · YOUR BREAK").font(.system(size: 11, weight: .bold)).tracking(1.2).opacity(0.65)
        Text(isUp ? "2.4 m" : "0.9 m").font(.system(size: 60, weight: .bold, design: .serif)).frame(height: 72)
        Spacer()
        HStack(spacing: 22) {
          Label(isUp ? "14 s" : "8 s", systemImage: "timer")
          Label(isUp ? "6 kn offshore" : "12 kn onshore", systemImage: "wind")
          Label("16°", systemImage: "drop.fill")
        }
        .font(.system(size: 14, weight: .semibold))
        .foregroundStyle(.white)
      }
      .padding(.horizontal, 22)
      .padding(.top, 22)
      .padding(.bottom, 18)
    }
    .frame(height: 268)
    .clipShape(RoundedRectangle(cornerRadius: 26, style: .continuous))
    .padding(.horizontal, 16)
    .padding(.top, 6)
  }

  private func row(_ index: Int) -> some View {
    func height(_ hour: Int) -> Double {
      let tide = sin(0.55 * Double(hour) + 1.9 * Double(index) + 2.2 * Double(reports))
      return reports.isMultiple(of: 2) ? 0.9 + 0.5 * tide : 1.6 + 0.8 * tide
    }
    return HStack(spacing: 16) {
      VStack(alignment: .leading, spacing: 3) {
        Text(Self.beaches[index]).font(.system(size: 17, weight: .semibold))
        Text("\(3 + 4 * index + index % 3) km away").font(.system(size: 13)).opacity(0.55)
      }
      Spacer()
      HStack(alignment: .bottom, spacing: 3) {
        ForEach(0..<9) { hour in
          Capsule().fill(Self.blue.opacity(hour == 8 ? 1 : 0.24)).frame(width: 5, height: 3 + 12 * height(hour))
        }
      }
      .frame(height: 32, alignment: .bottom)
      Text(String(format: "%.1f m", height(8))).font(.system(size: 19, weight: .bold, design: .serif))
        .frame(width: 58, alignment: .trailing)
    }
    .frame(height: 70)
    .overlay(alignment: .bottom) { Self.ink.opacity(0.1).frame(height: 0.5) }
  }
}

private struct Swell: Shape {
  /// The height and the phase.
  var animatableData: AnimatablePair<Double, Double>

  func path(in rect: CGRect) -> Path {
    let crest = stride(from: rect.minX, through: rect.maxX + 3, by: 3).map { x in
      let angle = x / 30 + animatableData.second
      return CGPoint(x: x, y: rect.minY + animatableData.first * sin(angle + 0.45 * cos(angle)))
    }
    return Path { $0.addLines(crest + [CGPoint(x: rect.maxX + 3, y: rect.maxY), CGPoint(x: rect.minX, y: rect.maxY)]) }
  }
}
