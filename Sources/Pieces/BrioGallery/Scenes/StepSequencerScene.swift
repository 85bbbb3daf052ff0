import BrioKit
import SwiftUI

extension GalleryScene {
  static let stepSequencer = GalleryScene(
    name: "step-sequencer", title: "Step sequencer",
    summary: "Tap in a tune and play it: each note flashes and sounds as the line reaches it, in the video too.",
    code: """
      StepSequencer(
        notes: $notes, isPlaying: $isPlaying,
        sounds: scale.map { Sound.note($0, timbre: .marimba) },
        tempo: 90
      )
      """,
    // The taps fall on the tune's own beats, and it stops just after the first chord of the fourth bar.
    script: """
      0.667 tap 259 191
      1.0   tap 302 257
      1.333 tap 345 323
      2.0   tap 195 768
      3.4   tap 302 587
      3.8   tap 216 653
      5.6   tap 259 422
      6.0   tap 345 521
      7.0   tap 259 521
      8.4   tap 302 191
      10.1  tap 195 768
      """, duration: 11.5, posterTime: 8.73
  ) { LoopScreen() }
}

private struct LoopScreen: View {
  /// F major ninth, which holds A minor seventh too.
  private static let scale: [String] = ["F3", "A3", "C4", "E4", "G4", "A4", "C5", "E5"]
  private static let sounds: [Sound] = scale.enumerated().map { column, name in
    column < 4
      ? Sound.note(Sound.Pitch(name), duration: column < 2 ? 1.6 : 0.9, timbre: .keys, volume: column < 2 ? 0.6 : 0.4)
      : Sound.note(Sound.Pitch(name), duration: 0.9, timbre: .marimba, volume: 0.6)
  }

  @State private var notes = Set(
    [(0, 0), (2, 3), (3, 6), (6, 6), (1, 8), (4, 8), (5, 10), (3, 11), (2, 14)].map {
      StepSequencer.Note(column: $0.0, step: $0.1)
    })
  @State private var isPlaying: Bool = false
  @State private var tempo: Int = 90
  @State private var beat: Int = 0

  var body: some View {
    VStack(spacing: 0) {
      header.padding(.top, 68)
      HStack(spacing: 0) {
        ForEach(Self.scale, id: \.self) { Text($0).frame(maxWidth: .infinity) }
      }
      .font(.system(size: 11, weight: .semibold))
      .foregroundStyle(.secondary)
      .frame(height: 50, alignment: .bottom)
      .padding(.bottom, 8)
      StepSequencer(
        notes: $notes, isPlaying: $isPlaying, sounds: Self.sounds, tempo: Double(tempo), onStep: { beat = $0 / 4 }
      )
      .overlay(alignment: .bottom) { controls.frame(height: 76) }
      .padding(.bottom, 38)
    }
    .padding(.horizontal, 23)
    .foregroundStyle(Color(hex: 0xDCEBFF))
    .background(
      LinearGradient(colors: [Color(hex: 0x0B1E45), Color(hex: 0x050B1C)], startPoint: .top, endPoint: .bottom)
    )
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
  }

  private var header: some View {
    HStack {
      VStack(alignment: .leading, spacing: 1) {
        Text("Night ferry").font(.system(size: 28, weight: .bold)).foregroundStyle(.white)
        Text("Keys and marimba").font(.system(size: 14, weight: .medium)).foregroundStyle(.secondary)
      }
      Spacer()
      HStack(spacing: 7) {
        ForEach(0..<4) { Circle().frame(width: 7, height: 7).opacity(isPlaying && beat == $0 ? 1 : 0.22) }
      }
      .padding(.horizontal, 14)
      .frame(height: 32)
      .background(.white.opacity(0.07), in: Capsule())
    }
    .frame(height: 52)
  }

  private var controls: some View {
    HStack {
      HStack(spacing: 0) {
        tempoButton("minus", change: -5)
        VStack(spacing: 0) {
          Text("\(tempo)").font(.system(size: 16, weight: .bold).monospacedDigit())
          Text("BPM").font(.system(size: 8, weight: .bold)).tracking(0.8).foregroundStyle(.secondary)
        }
        .frame(width: 36)
        tempoButton("plus", change: 5)
      }
      .background(.white.opacity(0.07), in: Capsule())
      Spacer()
      Button {
        notes = []
      } label: {
        Text("Clear").font(.system(size: 15, weight: .semibold)).frame(width: 112, height: 44)
          .background(.white.opacity(0.07), in: Capsule())
      }
    }
    .buttonStyle(.plain)
  }

  private func tempoButton(_ symbol: String, change: Int) -> some View {
    Button {
      tempo = min(max(tempo + change, 40), 200)
    } label: {
      Image(systemName: symbol).font(.system(size: 12, weight: .bold)).frame(width: 38, height: 44)
        .contentShape(Rectangle())
    }
  }
}
