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

  /// The light crosses x = 100 at 0.5 s, with the 31st birth, whose hue is 0.3: mostly green.
  @Test func trailIsMirroredTintedAndFadesOverASecond() async throws {
    model.position = UnitPoint(x: 0.05, y: 0.15)
    let stage = try await stage()
    try await stage.play(Script("0.25 down 20 60\n0.25 glide 180 60 0.5"))
    var greens: [Double] = []
    for time in [0.75, 1.25, 1.9] {
      try await stage.advance(to: time)
      let colors = try [(100, 59), (299, 59), (100, 340), (299, 340)].map { try stage.color(at: CGPoint(x: $0, y: $1)) }
      #expect(colors.allSatisfy { $0.isClose(to: colors[0]) && $0.green >= max($0.red, $0.blue) })
      greens.append(colors[0].green)
    }
    #expect(greens[0] > 0.95 && (0.1...0.7).contains(greens[1]) && greens[2] == 0)
    #expect(try stage.shows(.white, at: CGPoint(x: 180, y: 60)))
  }

  @Test(arguments: [false, true]) func tiltMovesTheLightUnlessMotionIsReduced(reducesMotion: Bool) async throws {
    let stage = try await stage(reducesMotion: reducesMotion)
    try await stage.tilt(roll: .radians(0.25), pitch: .radians(-3))
    try await stage.advance(by: 0.05)
    #expect(model.position == (reducesMotion ? .center : UnitPoint(x: 0.75, y: 0)))
  }

  @Test func positionThatIsNoNumberDrawsNothing() async throws {
    model.position = UnitPoint(x: .nan, y: .infinity)
    let stage = try await stage()
    try await stage.advance(by: 0.5)
    #expect(try stage.shows(.black, at: CGPoint(x: 200, y: 200)))
  }
}
