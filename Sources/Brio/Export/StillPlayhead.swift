import Foundation

extension SVGDocument: Renderable {
  /// Centres the drawing in the size asked for, as large as fits.
  public var frameSource: FrameSource {
    var source: FrameSource = FrameSource(size: CGSize(width: width, height: height)) { [picture, width, height] in
      let frame: Rect = Rect(width: Double($0.pixelWidth), height: Double($0.pixelHeight))
      return StillPlayhead(
        picture: Picture(Layer(picture, transform: .placing(Rect(width: width, height: height), in: frame))))
    }
    source.isStill = true
    // An inch is 96 of SVG's units, and 72 of PDF's.
    source.paperScale = hasPhysicalSize ? 0.75 : 1
    return source
  }
}

/// The same picture at every time.
struct StillPlayhead: Playhead {
  let picture: Picture

  nonisolated(nonsending) func picture(at time: Double) async -> Picture { picture }
}
