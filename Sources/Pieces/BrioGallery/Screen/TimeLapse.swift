import CGalleryMedia
import SwiftUI

/// The gallery's looping video, of a day passing over a lake. `Examples/TimeLapse.swift` makes it.
struct TimeLapse: View {
  private static let video = Result {
    try Video(data: Data(bytes: brio_time_lapse(), count: brio_time_lapse_size()))
  }

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool

  var body: some View {
    switch Self.video {
    case .success(let video): LoopingVideo(video, contentMode: .fill, isPlaying: !reducesMotion)
    case .failure(let error): Text(verbatim: "\(error)").font(.footnote).padding()
    }
  }
}
