import BrioKit
import SwiftUI

extension GalleryScene {
  static let kineticPoster = GalleryScene(
    name: "kinetic-poster", title: "Kinetic poster",
    summary: "An eight-second loop of heavy type and one huge flipping disc, all worked out from a single clock.",
    code: """
      KineticPoster(
        headline: "NO TIME", lead: "TO",
        words: ["STOP.", "THINK.", "EXIST."],
        captions: smallPrint, note: "SERIES 01")
      """, duration: 8, posterTime: 5.65, colorScheme: .light
  ) {
    KineticPoster(
      captions: [
        "A STUDY OF SPEED\nIN TWO COLOURS", "ONE DISC, ONE CLOCK,\nEIGHT SECONDS", "EVERY FRAME IS A\nFUNCTION OF TIME",
        "THEN IT ALL\nBEGINS AGAIN",
      ], note: "SERIES\nNO. 01\nOF 08")
  }
}
