import BrioGeometry
import BrioPicture
import BrioSVG
import Foundation

extension SVGDocument: Renderable {
  /// Centres the drawing in the size asked for, as large as fits.
  public var frameSource: FrameSource {
    var source = FrameSource(size: CGSize(width: width, height: height)) { [picture, width, height] in
      let frame = Rect(width: Double($0.pixelWidth), height: Double($0.pixelHeight))
      return StillPlayhead(
        picture: Picture(Layer(picture, transform: .placing(Rect(width: width, height: height), in: frame))))
    }
    source.isStill = true
    source.heldBytes = heldBytes
    // An inch is 96 of SVG's units, and 72 of PDF's.
    source.paperScale = hasPhysicalSize ? 0.75 : 1
    return source
  }
}

/// The same picture at every time.
package struct StillPlayhead: Playhead {
  package let picture: Picture

  package init(picture: Picture) {
    self.picture = picture
  }

  package nonisolated(nonsending) func picture(at time: Double) async -> Picture { picture }
}
