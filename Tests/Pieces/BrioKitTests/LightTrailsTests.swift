import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct LightTrailsTests {
  @Observable final class Model { var position = UnitPoint.center }
  private let model = Model()

  private func stage(reducesMotion: Bool = false) async throws -> TestStage {
    try await TestStage(size: CGSize(width: 400, height: 400), settings: StageSettings(reducesMotion: reducesMotion)) {
      LightTrails(position: Bindable(model).position)
    }
  }

  /// The finger stays for one birth, the 31st, whose hue is 0.3.
  @Test func spotIsMirroredTintedAndFadesOverASecond() async throws {
    let stage = try await stage()
    try await stage.play(Script("0.495 down 100.5 60.5\n0.505 move 200 200"))
    for (time, strength) in [(0.75, 0.75), (1.25, 0.25), (1.5, 0)] {
      try await stage.advance(to: time)
      let expected = RGBA(red: 0.27 * strength, green: 0.75 * strength, blue: 0.15 * strength)
      for (x, y) in [(100, 60), (299, 60), (100, 339), (299, 339)] {
        #expect(try stage.color(at: CGPoint(x: x, y: y)).isClose(to: expected))
      }
    }
    #expect(try stage.shows(.white, at: CGPoint(x: 200, y: 200)))
  }

  @Test(arguments: [false, true]) func tiltMovesTheLightUnlessMotionIsReduced(reducesMotion: Bool) async throws {
    let stage = try await stage(reducesMotion: reducesMotion)
    try await stage.tilt(roll: .radians(0.25), pitch: .radians(-3))
    #expect(model.position == (reducesMotion ? .center : UnitPoint(x: 0.75, y: 0)))
  }

  @Test func positionThatIsNoNumberDrawsNothing() async throws {
    model.position = UnitPoint(x: .nan, y: .infinity)
    let stage = try await stage()
    try await stage.advance(by: 0.5)
    #expect(try stage.shows(.black, at: CGPoint(x: 200, y: 200)))
  }
}
