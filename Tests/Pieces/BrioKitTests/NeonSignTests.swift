import BrioKit
import BrioTesting
import SwiftUI
import Testing

@MainActor @Suite struct NeonSignTests {
  private func stage(seed: UInt64 = 0, isOn: Bool = true, floats: Bool = false, reducesMotion: Bool = false)
    async throws -> TestStage
  {
    try await TestStage(
      size: CGSize(width: 200, height: 200), frameRate: 1,
      settings: StageSettings(colorScheme: .dark, reducesMotion: reducesMotion)
    ) {
      NeonSign(color: Color(red: 1, green: 0, blue: 0), isOn: isOn, floats: floats, seed: seed) {
        Rectangle().frame(width: 60, height: 10)
      }
    }
  }

  /// The sign's opacity at each two-thousandth of a second.
  private func opacities(of stage: TestStage, until end: Double) async throws -> [Double] {
    var found: [Double] = []
    for time in stride(from: 0.0001, to: end, by: 0.0005) {
      try await stage.advance(to: time)
      found.append(try stage.view("neon-sign").opacity)
    }
    return found
  }

  @Test func flickersEightTimesAndThenHumsWithDropOuts() async throws {
    let found = try await opacities(of: stage(), until: 4)
    let changes = found.indices.dropFirst().filter { (found[$0] > 0.5) != (found[$0 - 1] > 0.5) }
    let lengths = zip([0] + changes, changes).map { Double($1 - $0) * 0.0005 }
    #expect(found[..<changes[15]].allSatisfy { $0 == 1 || abs($0 - 0.2) < 1e-9 })
    #expect(abs(lengths[0] - 0.07) < 0.001 && abs(lengths[15] - 0.05) < 0.001 && lengths[5] > lengths[10])
    for (index, length) in lengths.enumerated().dropFirst(16) {
      #expect((index.isMultiple(of: 2) ? 0.029...0.401 : 0.009...0.031).contains(length))
    }
    let lit = found[changes[15]...].filter { $0 > 0.5 }
    #expect(lengths.count > 30 && abs((lit.min() ?? 0) - 0.8) < 0.005 && (lit.max() ?? 0) > 0.995)
  }

  @Test func seedDecidesTheFlicker() async throws {
    let runs = [
      try await opacities(of: stage(seed: 1), until: 1.6), try await opacities(of: stage(seed: 1), until: 1.6),
      try await opacities(of: stage(seed: 2), until: 1.6),
    ]
    #expect(runs[0] == runs[1] && runs[0] != runs[2])
  }

  @Test func floatsSevenPointsEveryTwoSeconds() async throws {
    let stage = try await stage(floats: true)
    for (time, top) in [(1.0, 88.0), (2, 95), (3, 88)] {
      try await stage.advance(to: time)
      #expect(abs(try stage.view("neon-sign").shownFrame.minY - top) < 0.01)
    }
  }

  @Test func reducedMotionIsLitAndStillAndOffIsDim() async throws {
    let calm = try await stage(floats: true, reducesMotion: true)
    let glow = try calm.color(at: CGPoint(x: 100, y: 115))
    #expect(try calm.shows(.white, at: CGPoint(x: 100, y: 100)) && glow.red > 0.15 && glow.green == 0 && !calm.isMoving)
    let off = try await stage(isOn: false)
    #expect(
      try off.shows(.black, at: CGPoint(x: 100, y: 115)) && off.shows(Color(white: 0.2), at: CGPoint(x: 100, y: 100)))
  }
}
