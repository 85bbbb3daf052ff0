import BrioActivity
import Foundation
import Testing

@Suite struct GlitchTests {
  /// 1 km in 250 s, at 500 m.
  private let level = (0...100).map { point(north: Double($0) * 10, at: $0 * 5 / 2, elevation: 500) }

  @Test(arguments: [1, 3]) func staleFixesAtEitherEndAreLeftOut(count: Int) throws {
    let (before, after) = (
      (-count..<0).map { point(north: -9000, at: $0) }, (1...count).map { point(north: 9000, at: 250 + $0) }
    )
    let run = try workout(gpx(before + level + after))
    #expect(isClose(run.distance, 1000) && run.elapsedTime == Double(250 + 2 * count) && run.diagnostics.isEmpty)
  }

  @Test func aLeapBetweenTwoTrueStretchesIsNamed() throws {
    let run = try workout(gpx(level + (1...100).map { point(north: 10_000 + Double($0) * 4, at: 250 + $0) }))
    #expect(run.diagnostics.count == 1 && run.diagnostics[0].message.contains("leaps 9 km"))
  }

  @Test(arguments: [(-1_700_000_000, 1), (-1_700_000_000, 300), (600_000_000, 1)])
  func aTimeYearsFromTheRestIsLeftOut(seconds: Int, count: Int) throws {
    let strays = (0..<count).map { point(north: 0, at: seconds + $0) }
    for run in [try workout(gpx(strays + level)), try workout(gpx(strays, level))] {
      #expect(run.elapsedTime == 250 && run.start?.timeIntervalSince1970 == 1_700_000_000)
    }
  }

  @Test func tracksOfDifferentYearsKeepTheirTimes() throws {
    let later = (0...100).map { point(north: Double($0) * 10, at: 100_000_000 + $0 * 5 / 2) }
    #expect(try workout(gpx(level, later)).movingTime == 500)
  }

  @Test(arguments: [0..<3, 40..<45, 100..<101]) func zerosThatNoOneCouldReachAreLeftOut(zeros: Range<Int>) throws {
    let run = try workout(
      gpx(level.indices.map { zeros.contains($0) ? level[$0].replacing(">500.0<", with: ">0<") : level[$0] }))
    #expect(run.elevationRange == 500...500 && run.elevationGain == 0)
  }

  @Test func aClimbFromTheSeaStartsAtZero() throws {
    let hike = try workout(
      gpx((0...50).map { point(north: Double($0) * 60, at: $0 * 60, elevation: max(Double($0 - 5) * 20, 0)) }))
    #expect(hike.elevationRange == 0...900)
  }

  /// gpxpy and fitdecode count such readings too.
  @Test func secondReadingWithinOneTickIsKept() throws {
    let run = try workout(gpx(Array(level[...40] + level[40...])))
    #expect(isClose(run.distance, 1000) && run.movingTime == 250 && run.segments.map(\.count) == [102])
  }

  @Test func repeatedSamplesCountOnce() throws {
    let run = try workout(gpx(Array(level[...40]), Array(level[...70]), level + level.suffix(9)))
    #expect(isClose(run.distance, 1000) && run.movingTime == 250 && run.segments.map(\.count) == [101])
  }
}
