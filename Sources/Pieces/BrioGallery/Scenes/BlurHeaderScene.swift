import BrioKit
import SwiftUI

extension GalleryScene {
  static let blurHeader = GalleryScene(
    name: "blur-header", title: "Blur header",
    summary: "A large title shrinks and its button melts away, as the list slides under a progressive blur.",
    code: """
      BlurHeader("Trails", topInset: 54) {
        LazyVStack { ForEach(trails) { TrailCard($0) } }
      } button: {
        Button("Saved") { showsSaved.toggle() }
      }
      """,
    script: """
      0.6 down 250 700
      0.6 glide 250 610 1.1
      1.7 glide 250 240 1.9
      3.7 up 250 240
      4.0 drag 250 680 250 480 0.16
      6.0 drag 250 300 250 620 0.11
      7.5 down 250 330
      7.5 glide 250 600 0.7
      8.3 up 250 600
      """, duration: 9.4, posterTime: 3.16
  ) { TrailsScreen() }
}

private struct Trail {
  let name: String
  let facts: String
  let grade: String
  let picture: PaperRelief

  private static let table: [(String, String, String, UInt32, UInt32)] = [
    ("Ember Ridge", "14.2 km · 980 m up", "HARD", 0x6B1030, 0xFFB347),
    ("Fern Hollow", "6.8 km · 210 m up", "EASY", 0x0B4034, 0xC9F27A),
    ("Rose Lake", "9.1 km · 340 m up", "EASY", 0x5A2A78, 0xFFB3C7),
    ("Lantern Pass", "18.5 km · 1,420 m up", "HARD", 0x0C1650, 0x6FD3FF),
    ("Copper Dunes", "7.4 km · 160 m up", "STEADY", 0x7A2B0E, 0xFFDCA0),
    ("Glass Tarn", "11.0 km · 620 m up", "STEADY", 0x04505E, 0xB5F7E6),
    ("First Light", "12.6 km · 870 m up", "HARD", 0x8F2150, 0xFFE08A),
    ("Owl Wood", "5.2 km · 120 m up", "EASY", 0x1C1A48, 0xB69CFF),
    ("Amber Bay", "8.3 km · 90 m up", "EASY", 0x8A3B00, 0xFFE45C),
    ("High Meadow", "16.9 km · 1,150 m up", "HARD", 0x1D5420, 0xF2F7C4),
  ]
  @MainActor static let all: [Trail] = table.enumerated().map { index, row in
    let picture = PaperRelief(foot: Color(hex: row.3), summit: Color(hex: row.4), seed: Double(index))
    return Trail(name: row.0, facts: row.1, grade: row.2, picture: picture)
  }
}

private struct TrailsScreen: View {
  @State private var isReversed: Bool = false

  var body: some View {
    let trails = isReversed ? Trail.all.reversed() : Trail.all
    BlurHeader("Trails", topInset: 54) {
      VStack(spacing: 10) {
        ForEach(Array(stride(from: 0, to: trails.count, by: 3)), id: \.self) { first in
          TrailCard(trail: trails[first], isWide: true)
          HStack(spacing: 10) {
            ForEach(trails.dropFirst(first + 1).prefix(2), id: \.name) { TrailCard(trail: $0, isWide: false) }
          }
        }
      }
      .padding(.horizontal, 12)
      .padding(.bottom, 30)
    } button: {
      Button {
        withAnimation(.smooth) { isReversed.toggle() }
      } label: {
        Label(isReversed ? "Farthest" : "Nearest", systemImage: "location.fill")
          .font(.system(size: 14, weight: .semibold)).foregroundStyle(.black)
          .padding(.horizontal, 14).frame(height: 36).background(.white, in: Capsule())
      }
    }
    .background(.black)
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
  }
}

private struct TrailCard: View {
  let trail: Trail
  let isWide: Bool

  var body: some View {
    trail.picture
      .frame(height: isWide ? 290 : 236)
      .overlay(alignment: .topLeading) {
        Text(trail.grade).font(.system(size: 10, weight: .bold)).tracking(1).foregroundStyle(.black)
          .padding(.horizontal, 9).frame(height: 22).background(.white, in: Capsule()).padding(14)
      }
      .overlay(alignment: .bottomLeading) {
        VStack(alignment: .leading, spacing: 2) {
          Text(trail.name).font(.system(size: isWide ? 28 : 18, weight: .bold))
          Text(trail.facts).font(.system(size: isWide ? 14 : 12, weight: .medium)).opacity(0.75)
        }
        .padding(isWide ? 18 : 14)
        .padding(.top, 24)
        .frame(maxWidth: .infinity, alignment: .leading)
        .background(LinearGradient(colors: [.clear, .black.opacity(0.45)], startPoint: .top, endPoint: .bottom))
      }
      .clipShape(RoundedRectangle(cornerRadius: 24, style: .continuous))
  }
}
