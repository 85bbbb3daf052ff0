import SwiftUI

/// Gives its content the seconds since it appeared, frame by frame, until it is over. With reduced motion it is over at
/// once.
struct Entrance<Content: View>: View {
  let duration: Double
  @ViewBuilder let content: (Double) -> Content

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var start: Double = CACurrentMediaTime()
  @State private var isOver: Bool = false

  var body: some View {
    let rests = isOver || reducesMotion
    TimelineView(.animation(paused: rests)) { _ in content(rests ? duration : CACurrentMediaTime() - start) }
      .task { isOver = (try? await Task.sleep(for: .seconds(duration))) != nil }
  }
}

extension Double {
  /// For an age in seconds: from 0 to 1 over a stretch of it, with a cubic ease-out.
  func eased(from start: Double, over duration: Double) -> Double {
    1 - pow(1 - Swift.min(Swift.max((self - start) / duration, 0), 1), 3)
  }
}
