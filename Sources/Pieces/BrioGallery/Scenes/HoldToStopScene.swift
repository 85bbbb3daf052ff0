import BrioKit
import SwiftUI

extension GalleryScene {
  static let holdToStop = GalleryScene(
    name: "hold-to-stop", title: "Hold to stop",
    summary: "A button that must be held: a light bar fills a frosted toast, and letting go early cancels.",
    code: """
      HoldToStop("Hold to finish") {
        workout.finish()
      } label: {
        Image(systemName: "stop.fill")
      }
      """,
    script: """
      0.6 down 195 752
      1.3 up 195 752
      2.15 down 195 752
      3.9 up 195 752
      """, duration: 6, posterTime: 2.95
  ) { RunScreen() }
}

private struct RunScreen: View {
  private static let lime = Color(hex: 0xD2FF3C)
  private static let ground = Color(hex: 0x0A0B0E)

  @State private var seconds: Int = 1694
  @State private var isFinished: Bool = false

  var body: some View {
    VStack(spacing: 0) {
      RunMap(tint: Self.lime)
        .overlay {
          LinearGradient(
            stops: [(0, 0.9), (0.2, 0), (0.78, 0), (1, 1)].map {
              Gradient.Stop(color: Self.ground.opacity($0.1), location: $0.0)
            }, startPoint: .top, endPoint: .bottom)
        }
        .overlay(alignment: .top) { status.padding(.top, 60) }
      figures.padding(.horizontal, 28)
      control.frame(height: 84).padding(.top, 34).padding(.bottom, 50)
    }
    .background(Self.ground)
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
    .task(id: isFinished) {
      while !isFinished, (try? await Task.sleep(for: .seconds(1))) != nil { withAnimation(.snappy) { seconds += 1 } }
    }
  }

  private var status: some View {
    HStack(spacing: 8) {
      Circle().fill(isFinished ? Self.lime : Color(hex: 0xFF453A)).frame(width: 8, height: 8)
      Text(isFinished ? "Run saved" : "Morning run").font(.system(size: 15, weight: .semibold))
    }
    .padding(.horizontal, 16)
    .frame(height: 36)
    .background(Color(hex: 0x262A32), in: Capsule())
  }

  private var figures: some View {
    VStack(spacing: 14) {
      Text(String(format: "%ld:%02ld", seconds / 60, seconds % 60))
        .font(.system(size: 84, weight: .bold).monospacedDigit())
        .foregroundStyle(isFinished ? Self.lime : .white)
        .contentTransition(.numericText())
      HStack(spacing: 0) {
        ForEach([("5.42", "KM"), ("5:13", "PER KM"), ("152", "BPM")], id: \.1) { value, unit in
          VStack(spacing: 3) {
            Text(value).font(.system(size: 28, weight: .semibold))
            Text(unit).font(.system(size: 11, weight: .semibold)).tracking(1.2).foregroundStyle(.secondary)
          }
          .frame(maxWidth: .infinity)
        }
      }
    }
  }

  @ViewBuilder private var control: some View {
    if isFinished {
      Button {
        withAnimation(.smooth) { (isFinished, seconds) = (false, 0) }
      } label: {
        Text("Start another").font(.system(size: 18, weight: .semibold)).foregroundStyle(.black)
          .frame(width: 260, height: 60).background(Self.lime, in: Capsule())
      }
      .transition(.scale(scale: 0.8).combined(with: .opacity))
    } else {
      HoldToStop("Hold to finish", toastOffset: CGSize(width: 0, height: -378)) {
        withAnimation(.smooth) { isFinished = true }
      } label: {
        Circle().fill(.white).frame(width: 84, height: 84)
          .overlay { RoundedRectangle(cornerRadius: 6).fill(.black).frame(width: 26, height: 26) }
      }
      .accessibilityLabel("Finish the run")
    }
  }
}
