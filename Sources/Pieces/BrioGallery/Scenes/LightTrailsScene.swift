import BrioKit
import SwiftUI

extension GalleryScene {
  static let lightTrails = GalleryScene(
    name: "light-trails", title: "Light trails",
    summary: "A finger, or the tilt of a controller, paints with light that is mirrored four ways.",
    code: "LightTrails()", script: lightTrailsScript, duration: 10, posterTime: 3.3
  ) {
    LightTrails().overlay(alignment: .bottom) {
      Text("DRAG OR TILT TO PAINT").font(.system(size: 11, weight: .semibold)).tracking(2.4).foregroundStyle(
        .white.opacity(0.45)
      )
      .padding(.bottom, 48).allowsHitTesting(false)
    }
    .phoneChrome(.white)
  }

  /// A finger draws a rosette, and then tilting draws a figure of eight.
  private static var lightTrailsScript: String {
    let moves = stride(from: 0.0, through: 5, by: 1.0 / 60).map { time in
      let reach = min(time * 1.5, 1)
      let x = 195 + reach * (104 * cos(2.6 * time) + 52 * cos(8.3 * time))
      let y = 422 - reach * (230 * sin(2.6 * time) + 64 * sin(8.3 * time))
      return "\(0.3 + time) \(time == 0 ? "down" : "move") \(x) \(y)"
    }
    let tilts = stride(from: 0.0, through: 4, by: 1.0 / 60).map { time in
      let reach = sin(.pi * time / 4).squareRoot()
      return "\(5.7 + time) tilt \(0.38 * reach * sin(4.8 * time)) \(0.33 * reach * sin(2.4 * time + 0.6))"
    }
    return (moves + ["5.3 glide 195 422 0.4", "5.7 up 195 422"] + tilts).joined(separator: "\n")
  }
}
