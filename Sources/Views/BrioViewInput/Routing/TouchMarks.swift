import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import Foundation

/// Discs that stand for fingers in a recording. Each fades once its finger has lifted.
package struct TouchMarks {
  private static let radius: Double = 22
  private static let fadeTime: Double = 0.35
  /// From the centre of a pinch to each finger, at its start.
  private static let pinchReach: Double = 50

  private var contacts: [Contact] = []

  package mutating func show(_ contact: Contact) {
    contacts.removeAll { $0.isDown || $0.time + Self.fadeTime < contact.time }
    contacts.append(contact)
  }

  package func picture(_ moment: inout Moment) -> Picture {
    var picture = Picture()
    for contact in contacts {
      let age = contact.isDown ? 0 : (moment.time - contact.time) / Self.fadeTime
      guard age < 1 else { continue }
      if !contact.isDown { moment.isMoving = true }
      let radius = Self.radius * (1 + 0.35 * age)
      for centre in Self.fingers(of: contact) {
        let disc = BezierPath(
          ellipseIn: Rect(x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius))
        // Grey inside white, so that it shows on any ground.
        let fill = RGBA(red: 0.5, green: 0.5, blue: 0.5, alpha: 0.45 * (1 - age))
        picture.append(Drawing(Outline(disc), paint: .color(fill)))
        picture.append(
          Drawing(Outline(disc, .stroke(Pen(width: 2))), paint: .color(RGBA.white.faded(by: 0.8 * (1 - age)))))
      }
    }
    return picture
  }

  private static func fingers(of contact: Contact) -> [Point] {
    let centre = Point(contact.location)
    guard let pinch = contact.pinch else { return [centre] }
    let angle = pinch.radians - .pi / 4
    let arm = Point(cos(angle), sin(angle)) * (pinchReach * pinch.scale)
    return [centre + arm, centre - arm]
  }
}
