/// What drawing may take.
package struct Allowance: Sendable {
  /// What there was too little of.
  package enum Excess: Error {
    case work, memory
  }

  /// In pixels of flat colour.
  package var work: Double
  /// The most that is held at once.
  package var bytes: Double

  package init(work: Double, bytes: Double) { (self.work, self.bytes) = (work, bytes) }

  package static var unlimited: Allowance { Allowance(work: .infinity, bytes: .infinity) }

  /// Takes away work that is done, and memory that stays in use.
  package mutating func spend(work: Double = 0, bytes: Double = 0) throws(Excess) {
    self.work -= work
    self.bytes -= bytes
    if self.bytes < 0 { throw .memory }
    if self.work < 0 { throw .work }
  }
}
