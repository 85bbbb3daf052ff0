import BrioKit
import SwiftUI

extension GalleryScene {
  static let photoFan = GalleryScene(
    name: "photo-fan", title: "Photo fan",
    summary: "The photos taken on a workout pop into a stack; one tap fans them out, and the next picks one.",
    code: """
      @State var photos: [Photo]?  // nil shows a spinner
      @State var chosen: Photo?

      PhotoFan(photos, selection: $chosen) { photo in
        Image(photo).resizable().scaledToFill()
      }
      .task {
        photos = (try? Photo.all(in: roll, takenNear: hike)) ?? []
      }
      """,
    script: """
      2.4 tap 60 692
      3.5 tap 263 692
      4.8 tap 155 692
      6.1 tap 47 692
      7.6 tap 280 84
      """, duration: 10.5, posterTime: 4.4
  ) { ShareScreen() }
}

private struct ShareScreen: View {
  private static let amber = Color(hex: 0xFFC46B)

  @State private var isHike: Bool = true
  @State private var shots: [Int]?
  @State private var chosen: Int?
  @State private var picks: [Int] = []
  @Namespace private var tabs: Namespace.ID

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      HStack(spacing: 0) {
        tab("Sunday hike", isForHike: true)
        tab("Monday run", isForHike: false)
      }
      .padding(3)
      .background(Color(white: 0.12), in: Capsule())
      poster.padding(.vertical, 20)
      ZStack(alignment: .leading) { Text(caption).id(caption).transition(.blurReplace) }
        .font(.system(size: 12, weight: .semibold)).tracking(1.1).foregroundStyle(.secondary)
      PhotoFan(shots, selection: $chosen) { Shore(seed: $0) }
        .padding(.top, shots == [] ? 0 : 12)
      Label("Share poster", systemImage: "square.and.arrow.up").font(.system(size: 17, weight: .semibold))
        .foregroundStyle(.black).frame(maxWidth: .infinity).frame(height: 54).background(Self.amber, in: Capsule())
        .padding(.top, 20)
    }
    .padding(EdgeInsets(top: 64, leading: 24, bottom: 44, trailing: 24))
    .background(Color(hex: 0x0B0B0D))
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
    .task(id: isHike) {
      guard (try? await Task.sleep(for: .seconds(1.1))) != nil else { return }
      withAnimation(.smooth(duration: 0.35)) { shots = isHike ? Array(0..<6) : [] }
    }
  }

  private var caption: String {
    shots.map { $0.isEmpty ? "NO PHOTOS FROM THIS RUN" : "\($0.count) PHOTOS FROM THIS HIKE" } ?? "FINDING PHOTOS"
  }

  private var poster: some View {
    ZStack { if isHike { TrailMap(tint: Self.amber) } else { RunMap(tint: Color(hex: 0x6BD5FF), middle: 0.38) } }
      .overlay {
        if !picks.isEmpty {
          // Each photo fades in over the one before it.
          ZStack {
            ForEach(picks.indices.suffix(2), id: \.self) { [picks] in
              Shore(seed: picks[$0])
            }
          }
          .compositingGroup()
        }
      }
      .onChange(of: chosen) { withAnimation(.easeOut(duration: 0.4)) { picks = chosen.map { picks + [$0] } ?? [] } }
      .overlay {
        Poster(
          title: isHike ? "Six Coves Path" : "Riverside Run",
          figures: isHike ? [("31.4", "km"), ("1,280", "m up"), ("11:06", "h")] : [("5.42", "km"), ("28:17", "min")])
      }
      .clipShape(RoundedRectangle(cornerRadius: 26, style: .continuous))
  }

  private func tab(_ title: String, isForHike: Bool) -> some View {
    Text(title).font(.system(size: 15, weight: .semibold)).foregroundStyle(isHike == isForHike ? .primary : .secondary)
      .frame(maxWidth: .infinity).frame(height: 34)
      .background {
        if isHike == isForHike { Capsule().fill(Color(white: 0.26)).matchedGeometryEffect(id: "tab", in: tabs) }
      }
      .contentShape(Rectangle())
      .onTapGesture {
        if isHike != isForHike {
          withAnimation(.smooth(duration: 0.35)) { (isHike, shots, chosen) = (isForHike, nil, nil) }
        }
      }
  }
}
