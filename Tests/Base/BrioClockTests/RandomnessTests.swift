import SwiftUI
import Testing

@MainActor
struct RandomnessTests {
  @Test func generatorIsSplitMix64() {
    let numbers = Recorder(seed: 1_234_567).clock.run { (0..<2).map { _ in UInt64.random(in: .min ... .max) } }
    #expect(numbers == [6_457_827_717_110_365_317, 3_203_168_211_198_807_973])
  }

  @Test func everyKindOfChanceDependsOnlyOnTheSeed() {
    func draws(seed: UInt64) -> [String] {
      Recorder(seed: seed).clock.run {
        var deck = Array(0..<50)
        deck.shuffle()
        let values: [Any] = [
          Double.random(in: 0...1), CGFloat.random(in: 0..<1), Float.random(in: 0...1), Int.random(in: 0..<1 << 40),
          (0..<40).map { _ in Bool.random() }, (0..<1 << 40).randomElement()!, (0..<50).shuffled(), deck, UUID(),
          arc4random(), arc4random_uniform(1 << 30), drand48(),
        ]
        return values.map { "\($0)" }
      }
    }
    #expect(draws(seed: 1) == draws(seed: 1))
    #expect(zip(draws(seed: 1), draws(seed: 2)).allSatisfy { $0 != $1 })
  }

  @Test func drand48FollowsThePOSIXFormula() {
    let number = Recorder().clock.run {
      srand48(5)
      return drand48()
    }
    let state: UInt64 = (5 << 16 | 0x330E) * 0x5_DEEC_E66D + 0xB
    #expect(number == Double(state % (1 << 48)) / 0x1p48)
  }

  @Test func identifiersAreVersion4() {
    let text = Recorder().clock.run { UUID().uuidString }
    #expect(text.wholeMatch(of: /.{14}4.{4}[89AB].{16}/) != nil)
  }
}
