import BrioActivity
import BrioKit
import BrioTesting
import SwiftUI
import Testing

private let palette = CardPalette(
  background: .black, text: Color(red: 0, green: 0, blue: 1), line: Color(red: 0, green: 1, blue: 0),
  marker: Color(red: 1, green: 0, blue: 0))

/// Where a camera at (0, 250, 450) with a 42 mm lens shows a place, in a view of 400 by 400.
private func projected(_ x: Double, _ y: Double, _ z: Double, zoom: Double = 1) -> CGPoint {
  let distance = hypot(250.0, 450)
  let scale = zoom * 400 * 42 / 24 / (distance - (250 * y + 450 * z) / distance)
  return CGPoint(x: 200 + x * scale, y: 200 - (450 * y - 250 * z) / distance * scale)
}

@MainActor private func stage(_ workout: Workout, still: Bool = false) async throws -> TestStage {
  let route = try #require(workout.route(hidingEnds: 0))
  return try await TestStage(size: CGSize(width: 400, height: 400), settings: StageSettings(reducesMotion: still)) {
    Route3D(route, palette: palette).background(.black)
  }
}

extension TestStage {
  fileprivate func showsLine(at point: CGPoint) throws -> Bool { try color(at: point).green > 0.8 }
  fileprivate func showsDot(at point: CGPoint) throws -> Bool { try color(at: point).red > 0.95 }
}

@MainActor @Suite struct Route3DTests {
  private let eastward = run(through: [(0, 0, nil), (2000, 0, nil)])

  /// At latitude 60 a degree of longitude is half as long, and over 180 it changes sign.
  @Test(arguments: [10, 179.99])
  func aSquareOnTheGroundIsASquareOf200Units(longitude: Double) async throws {
    let square = run(
      through: [(0, 0, 5), (2000, 0, 5), (2000, 2000, 5), (0, 2000, 5), (0, 0, 5)], longitude: longitude)
    let stage = try await stage(square, still: true)
    for (x, z) in [(100.0, 0.0), (-100, 0), (0, 100), (0, -100)] {
      #expect(try stage.showsLine(at: projected(x, 0, z)))
    }
    #expect(try !stage.showsLine(at: projected(0, 0, 0)))
    #expect(!stage.isMoving)
  }

  @Test func aMountainIs80UnitsHighWithLabelsOnStems() async throws {
    let stage = try await stage(run(through: [(0, 0, 100), (2000, 0, 2100)]), still: true)
    #expect(try stage.showsLine(at: projected(50, 60, 0)))
    for (x, y) in [(-100.0, 18.0), (100, 98)] {
      let foot = projected(x, y, 0)
      #expect(try stage.color(at: CGPoint(x: foot.x, y: foot.y - 2)).blue > 0.95)
    }
  }

  @Test func labelsRiseWithAQuinticEaseAndAFlatRouteHasNone() async throws {
    func highestLabelRow(_ stage: TestStage) -> Int? {
      let bitmap = stage.bitmap()
      return (0..<400).first { y in (0..<400).contains { bitmap[$0, y].blue > 0.5 } }
    }
    #expect(highestLabelRow(try await stage(eastward, still: true)) == nil)
    // The summit is on the axis, so the turn does not move it.
    let stage = try await stage(run(through: [(0, 0, 0), (1000, 0, 900), (2000, 0, 0)]))
    try await stage.advance(to: 0.44)
    let early = try #require(highestLabelRow(stage))
    try await stage.advance(to: 2.2)
    let risen = Double(early - (try #require(highestLabelRow(stage))))
    #expect(abs(risen - (projected(0, 98 - 18 * pow(0.8, 5), 0).y - projected(0, 98, 0).y)) < 1.5)
  }

  @Test func itTurnsOnceIn14SecondsWhileTheDotRuns50UnitsASecond() async throws {
    let stage = try await stage(eastward)
    for time in [1.0, 3.5, 7] {
      try await stage.advance(to: time)
      let (angle, along) = (2 * Double.pi * time / 14, (50 * time).truncatingRemainder(dividingBy: 200) - 100)
      #expect(try stage.showsDot(at: projected(along * cos(angle), 1.5, -along * sin(angle))))
    }
  }

  @Test func curtainsFadeAndNeverAddUp() async throws {
    let once = try await stage(eastward, still: true)
    let twice = try await stage(run(through: [(0, 0, nil), (2000, 0, nil), (2000, 8, nil), (0, 8, nil)]), still: true)
    let levels = try [-4.0, -10, -19].map { try once.color(at: projected(0, $0, 0)).green }
    #expect(levels[0] > levels[1] && levels[1] > 0.05 && levels[2] == 0)
    #expect(abs(try twice.color(at: projected(0, -4, 0)).green - levels[0]) < 0.04)
  }

  @Test func aPinchZooms() async throws {
    let stage = try await stage(eastward, still: true)
    try await stage.pinch(CGPoint(x: 200, y: 100), scale: 1.4)
    #expect(try stage.showsLine(at: projected(98, 0, 0, zoom: 1.4)))
    #expect(try !stage.showsLine(at: projected(104, 0, 0, zoom: 1.4)))
  }

  @Test func onePointAndDueNorthAreDrawn() async throws {
    #expect(try await stage(run(through: [(0, 0, 7)]), still: true).showsDot(at: projected(0, 0, 0)))
    let north = try await stage(run(through: [(0, 0, nil), (0, 900, nil)]), still: true)
    #expect(try north.showsLine(at: projected(0, 0, -95)) && north.showsDot(at: projected(0, 1.5, 100)))
  }
}
