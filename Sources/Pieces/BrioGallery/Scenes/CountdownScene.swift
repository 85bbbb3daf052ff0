import BrioKit
import SwiftUI

extension GalleryScene {
  static let countdown = GalleryScene(
    name: "countdown", title: "Countdown",
    summary: "Three, two, one slide through a frosted capsule with a haptic each; a tap skips them.",
    code: """
      if isStarting {
        Countdown { workout.start() }
      }
      """,
    script: """
      0.6 tap 195 762
      5.8 tap 195 762
      6.6 tap 195 762
      7.9 tap 195 330
      """, duration: 9.5, posterTime: 2.1
  ) { StartScreen() }
}

private struct StartScreen: View {
  private enum Phase {
    case ready, counting, running
  }

  private static let coral = Color(hex: 0xFF6B3D)
  private static let ground = Color(hex: 0x0A0B0E)

  @State private var phase: Phase = .ready
  @State private var seconds: Int = 0

  var body: some View {
    VStack(alignment: .leading, spacing: 0) {
      RunMap(tint: Self.coral)
        .overlay {
          LinearGradient(
            stops: [(0, 0.9), (0.18, 0), (0.82, 0), (1, 1)].map {
              Gradient.Stop(color: Self.ground.opacity($0.1), location: $0.0)
            },
            startPoint: .top, endPoint: .bottom)
        }
        .overlay {
          if phase == .counting {
            Countdown { withAnimation(.smooth) { phase = .running } }.tint(Self.coral).offset(y: 20).transition(
              .identity)
          }
        }
      HStack(alignment: .lastTextBaseline) {
        VStack(alignment: .leading, spacing: 4) {
          Text("Old town loop").font(.system(size: 28, weight: .bold))
          Text("5.4 km · 42 m of climb").font(.system(size: 16)).foregroundStyle(.secondary)
        }
        Spacer()
        Text(String(format: "%ld:%02ld", seconds / 60, seconds % 60)).font(
          .system(size: 44, weight: .bold).monospacedDigit()
        )
        .foregroundStyle(phase == .running ? Self.coral : .white.opacity(0.25)).contentTransition(.numericText())
      }
      .padding(.horizontal, 24).padding(.top, 8)
      button.padding(.horizontal, 24).padding(.top, 28).padding(.bottom, 52)
    }
    .background(Self.ground)
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
    .task(id: phase) {
      while phase == .running, (try? await Task.sleep(for: .seconds(1))) != nil {
        withAnimation(.snappy) { seconds += 1 }
      }
    }
  }

  private var button: some View {
    Button {
      withAnimation(.smooth(duration: 0.3)) { (phase, seconds) = (phase == .ready ? .counting : .ready, 0) }
    } label: {
      Text(phase == .ready ? "Start run" : phase == .counting ? "Cancel" : "End run").font(
        .system(size: 18, weight: .semibold)
      )
      .contentTransition(.identity)
      .foregroundStyle(phase == .ready ? .black : .white).frame(maxWidth: .infinity, minHeight: 60)
      .background(phase == .ready ? Self.coral : Color(hex: 0x262A32), in: Capsule())
    }
    .buttonStyle(.plain)
  }
}
