import Brio
import Fixtures
import Fuzzing
import Testing

private func seeds(of target: FuzzTarget) throws -> [[UInt8]] {
  try FileManager.default.contentsOfDirectory(atPath: target.seedFolder.path).sorted().map {
    Array(try Data(contentsOf: target.seedFolder.appending(path: $0)))
  }
}

@Test(arguments: FuzzTarget.allCases) func everySeedIsDrawn(target: FuzzTarget) async throws {
  #expect(try !seeds(of: target).isEmpty)
  for seed in try seeds(of: target) { try await target.run(seed) }
}

@Test(arguments: FuzzTarget.allCases) func damagedFileIsDrawnOrRefusedWithAReason(target: FuzzTarget) async throws {
  var random = SeededRandom(seed: 1)
  let originals = try seeds(of: target)
  for round in 0..<100 {
    var bytes = originals[round % originals.count]
    for _ in 0...round % 3 { bytes.damage(using: &random) }
    do {
      try await target.run(bytes)
    } catch {
      let refusal = try #require(error as? BrioError, "round \(round)")
      #expect(refusal.kind != .outputFailed && !refusal.message.isEmpty, "round \(round): \(refusal)")
    }
  }
}
