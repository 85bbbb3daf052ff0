import BrioPicture

/// Maps fingerprints to indices by open addressing. They are already well mixed, so this is several times faster than
/// a `Dictionary`, which hashes them again; it is consulted for every shape of every frame.
struct FingerprintIndex {
  private var slots: [(key: UInt64, index: Int)]
  private var count: Int = 0

  init(capacity: Int = 16) {
    slots = Array(repeating: (0, -1), count: 4 << (Int.bitWidth - (capacity / 2).leadingZeroBitCount))
  }

  /// Keeps its memory, if that is about what is needed.
  mutating func removeAll(capacity: Int) {
    guard (2 * capacity...16 * capacity + 64).contains(slots.count) else {
      self = Self(capacity: capacity)
      return
    }
    slots.withUnsafeMutableBufferPointer { $0.update(repeating: (0, -1)) }
    count = 0
  }

  @inline(__always)
  subscript(key: Fingerprint) -> Int? {
    let index = slots[slot(for: key.value)].index
    return index < 0 ? nil : index
  }

  mutating func set(_ index: Int, for key: Fingerprint) {
    if 2 * count >= slots.count {
      let old = slots
      slots = Array(repeating: (0, -1), count: 2 * old.count)
      for entry in old where entry.index >= 0 { slots[slot(for: entry.key)] = entry }
    }
    let slot = slot(for: key.value)
    if slots[slot].index < 0 { count += 1 }
    slots[slot] = (key.value, index)
  }

  /// Moves later keys up into the gap, so that each is still found from its home.
  mutating func remove(_ key: Fingerprint) {
    let mask = slots.count - 1
    var gap = slot(for: key.value)
    guard slots[gap].index >= 0 else { return }
    var next = (gap + 1) & mask
    while slots[next].index >= 0 {
      if (next - home(of: slots[next].key)) & mask >= (next - gap) & mask { (slots[gap], gap) = (slots[next], next) }
      next = (next + 1) & mask
    }
    slots[gap].index = -1
    count -= 1
  }

  private func slot(for key: UInt64) -> Int {
    var slot = home(of: key)
    while slots[slot].index >= 0, slots[slot].key != key { slot = (slot + 1) & (slots.count - 1) }
    return slot
  }

  private func home(of key: UInt64) -> Int { Int(truncatingIfNeeded: key ^ key >> 32) & (slots.count - 1) }
}
