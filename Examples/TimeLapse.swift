import SwiftUI

// A day in six seconds: the gallery's looping video. `make gallery-video` renders it, with the gallery's artwork.
#Preview {
  TimelineView(.animation) { timeline in
    let days: Double = 0.36 + timeline.date.timeIntervalSinceReferenceDate / 6
    Landscape(time: days.truncatingRemainder(dividingBy: 1), seed: 4)
  }
}
