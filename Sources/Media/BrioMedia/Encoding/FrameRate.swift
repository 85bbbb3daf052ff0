/// A frame rate as the exact fraction that files store.
package struct FrameRate: Hashable, Sendable {
  package static let range: ClosedRange<Double> = 0.01...1000

  package let frames: Int
  package let seconds: Int

  /// The rate must lie in `range`. It is kept to three decimals, except that 23.976, 29.97 and their multiples are
  /// taken for the broadcast rates that they abbreviate, such as 30000/1001.
  package init(_ rate: Double) {
    let nominal = Int((rate * 1.001).rounded())
    if nominal >= 24, nominal.isMultiple(of: 6), abs(rate * 1.001 / Double(nominal) - 1) < 0.0002 {
      (frames, seconds) = (nominal * 1000, 1001)
      return
    }
    let thousandths = Int((rate * 1000).rounded())
    let divisor = (1...1000).last { 1000.isMultiple(of: $0) && thousandths.isMultiple(of: $0) } ?? 1
    (frames, seconds) = (thousandths / divisor, 1000 / divisor)
  }

  /// How long one frame lasts in whole ticks. Its start and end are rounded, so that errors do not add up.
  func ticks(ofFrame index: Int, perSecond: Int) -> Int {
    func start(_ index: Int) -> Int { (2 * index * seconds * perSecond + frames) / (2 * frames) }
    return start(index + 1) - start(index)
  }
}
