import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The bars that show a scroll view's position while the viewer moves it.
struct ScrollIndicators {
  private static let thickness: CGFloat = 3
  private static let margin: CGFloat = 3
  private static let shortestLength: CGFloat = 36
  private static let lingerTime: Double = 0.5
  private static let fadeTime: Double = 0.25

  var axes: [Axis] = []
  var color: RGBA = .black
  var lastMove: Double = -.infinity

  @MainActor
  func picture(of scrollView: ScrollElement, in frame: CGRect, _ moment: inout Moment) -> Picture {
    let strength = min(1 - (moment.time - lastMove - Self.lingerTime) / Self.fadeTime, 1)
    var picture = Picture()
    for axis in axes where strength > 0 && scrollView[axis].limit > 0 {
      moment.isMoving = true
      let track = scrollView[axis]
      let room = frame.size[axis] - 2 * Self.margin
      let usual = min(max(room * track.viewport / (track.viewport + track.limit), Self.shortestLength), room)
      let length = max(usual - abs(track.offset - track.clamped(track.offset)), 2 * Self.thickness)
      let corner = axis.point(
        along: frame.origin[axis] + Self.margin + (room - length) * track.clamped(track.offset) / track.limit,
        across: frame.origin[axis.other] + frame.size[axis.other] - Self.margin - Self.thickness)
      let bar = Capsule().path(in: CGRect(origin: corner, size: axis.size(along: length, across: Self.thickness)))
      picture.append(Drawing(Outline(bar.bezier), paint: .color(color.faded(by: 0.35 * strength))))
    }
    return picture
  }
}
