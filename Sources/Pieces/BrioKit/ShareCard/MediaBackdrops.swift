import SwiftUI

extension CardBackdrop {
  /// Only its pixels are used, so no output has its location or other metadata.
  public init(_ photo: Photo) {
    self.init(size: CGSize(width: photo.width, height: photo.height)) { AnyView(Image(photo).resizable()) }
  }

  /// It loops, without its sound.
  public init(_ video: Video) {
    self.init(size: CGSize(width: video.width, height: video.height)) {
      AnyView(LoopingVideo(video, contentMode: .fill))
    }
  }
}
