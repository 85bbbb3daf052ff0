import BrioWindow
import SwiftUI

/// A ball to drag, which springs home when it is let go.
struct Ball: View {
  @State private var offset: CGSize = .zero

  var body: some View {
    Circle()
      .fill(.orange.gradient)
      .frame(width: 96, height: 96)
      .shadow(radius: 12, y: 6)
      .offset(offset)
      .gesture(
        DragGesture()
          .onChanged { offset = $0.translation }
          .onEnded { _ in withAnimation(.bouncy) { offset = .zero } })
  }
}

@main struct WindowedApp {
  static func main() async throws {
    try await Stage(size: CGSize(width: 480, height: 360)) { Ball() }
      .play(title: "Drag the ball", options: PlayOptions(hasControls: false))
  }
}
