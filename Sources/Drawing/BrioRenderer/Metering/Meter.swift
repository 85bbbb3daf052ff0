import BrioPicture

/// Counts a frame's work and memory, each piece before it is done.
///
/// What comes from a cache is charged as if it were made again, so the verdict on a frame is the same in any sequence.
struct Meter {
  struct Cost {
    var work: Double = 0
    var bytes: Double = 0

    static func += (sum: inout Cost, other: Cost) {
      sum.work += other.work
      sum.bytes += other.bytes
    }
  }

  /// What a part of a frame has taken.
  struct Bill {
    /// Its memory lasts until the frame ends.
    var lasting = Cost()
    /// The most that it held at once besides.
    var peak: Double = 0
    /// Decoded images last too, and count once however many parts show them.
    var images: [Fingerprint: Cost] = [:]
  }

  /// What `close` needs to return to the enclosing part.
  struct Opening {
    fileprivate let bill: Bill
    fileprivate let held: Double
    fileprivate let base: Double
  }

  let allowance: Allowance
  /// Once it is set, nothing more is drawn.
  private(set) var excess: Allowance.Excess?
  private(set) var total = Cost()
  /// Of shapes that have been rasterised for a plan that is not yet finished, and so not yet billed.
  var unbilled = Cost()
  private var bill = Bill()
  private var images: Set<Fingerprint> = []
  private var held: Double = 0
  /// What was held when the current part began.
  private var base: Double = 0
  private var peak: Double = 0

  init(_ allowance: Allowance) { self.allowance = allowance }

  var isSpent: Bool { excess != nil }
  var bytesInUse: Double { held + total.bytes + unbilled.bytes }
  var left: Cost {
    Cost(work: allowance.work - total.work - unbilled.work, bytes: allowance.bytes - bytesInUse)
  }

  mutating func spend(_ work: Double, keeping bytes: Double = 0) {
    bill.lasting += Cost(work: work, bytes: bytes)
    total += Cost(work: work, bytes: bytes)
    check()
  }

  /// Until the current part is closed.
  mutating func hold(_ bytes: Double) {
    borrow(bytes)
    held += bytes
  }

  /// For a moment.
  mutating func borrow(_ bytes: Double) {
    bill.peak = max(bill.peak, held + bytes - base)
    peak = max(peak, held + bytes)
    check()
  }

  /// Gives up early if work that is sure to come will be too much.
  mutating func foresee(_ work: Double) {
    if work > left.work { refuse(.work) }
  }

  mutating func refuse(_ cause: Allowance.Excess) { excess = excess ?? cause }

  mutating func add(image key: Fingerprint, _ cost: Cost) {
    bill.images[key] = cost
    if images.insert(key).inserted { total += cost }
    check()
  }

  /// Charges for a part that an earlier frame or surface has made.
  mutating func add(_ part: Bill) {
    spend(part.lasting.work, keeping: part.lasting.bytes)
    borrow(part.peak)
    for (key, cost) in part.images { add(image: key, cost) }
  }

  mutating func open() -> Opening {
    defer { (bill, base) = (Bill(), held) }
    return Opening(bill: bill, held: held, base: base)
  }

  mutating func close(_ opening: Opening) -> Bill {
    let part = bill
    (bill, held, base) = (opening.bill, opening.held, opening.base)
    bill.lasting += part.lasting
    bill.images.merge(part.images) { first, _ in first }
    borrow(part.peak)
    return part
  }

  private mutating func check() {
    if peak + total.bytes > allowance.bytes || left.bytes < 0 { refuse(.memory) }
    if left.work < 0 { refuse(.work) }
  }
}
