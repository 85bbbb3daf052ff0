import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// How a view is shown at this moment, partway through any animations.
package struct Appearance {
  /// What holds its frame, after all transforms.
  package let frame: CGRect
  /// What the bounds of clips and masks leave of that.
  package let unclippedFrame: CGRect
  package let opacity: Double
}

extension Element {
  /// A marker is drawn in the element's place and then looked for in the stage's picture. That way every effect,
  /// transition and scroll view has its say, and none of them needs to know.
  package final var appearance: Appearance? {
    var moment = Moment(time: graph.time)
    let marker = Outline(rect: Rect(presentedFrame(&moment)))
    let root = lineage.reduce(self) { $1 }
    let picture = withStandIn(Picture(Drawing(marker, paint: .color(.black)))) {
      graph.clock.run { graph.drawing { root.picture(&moment) } }
    }
    return picture.find(marker).map {
      Appearance(
        frame: CGRect($0.frame), unclippedFrame: $0.unclipped.isEmpty ? .null : CGRect($0.unclipped),
        opacity: $0.opacity)
    }
  }
}

extension Picture {
  fileprivate func find(_ marker: Outline) -> (frame: Rect, unclipped: Rect, opacity: Double)? {
    // A rotated rectangle's bounds would grow at each step, so the corners are only mapped at the end.
    func search(_ picture: Picture, _ toStage: Homography, _ window: Rect, _ opacity: Double) -> (Rect, Rect, Double)? {
      for item in picture.items.reversed() {
        switch item.content {
        case .drawing(let drawing):
          guard drawing.outline === marker else { continue }
          let frame = Homography(drawing.transform).then(toStage).apply(marker.bounds)
          return (frame, frame.intersection(window), opacity * drawing.opacity)
        case .layer(let layer):
          let inner = (layer.projection ?? Homography(.identity)).then(Homography(layer.transform))
            .then(toStage)
          var kept = window
          if let clip = layer.clip, !clip.isInverted { kept = kept.intersection(inner.apply(clip.outline.bounds)) }
          if let mask = layer.mask, !mask.isInverted { kept = kept.intersection(inner.apply(mask.picture.bounds)) }
          for part in [layer.content, layer.mask?.picture ?? Picture()] {
            if let found = search(part, inner, kept, opacity * layer.opacity) { return found }
          }
        }
      }
      return nil
    }
    return search(self, Homography(.identity), .everything, 1)
  }
}
