import BrioPicture

/// Keeps what the current and the previous frame have used, so that memory follows the picture and not the video.
struct FrameCache<Value> {
  private var current: [Fingerprint: Value] = [:]
  private var previous: [Fingerprint: Value] = [:]

  mutating func value(for key: Fingerprint) -> Value? {
    if let value = current[key] { return value }
    current[key] = previous.removeValue(forKey: key)
    return current[key]
  }

  mutating func insert(_ value: Value, for key: Fingerprint) { current[key] = value }

  mutating func endFrame() {
    swap(&current, &previous)
    current.removeAll(keepingCapacity: true)
  }
}

/// Maps fingerprints to indices by open addressing. They are already well mixed, so this is several times faster than
/// a `Dictionary`, which hashes them again; it is consulted for every shape of every frame.
struct FingerprintIndex {
  private var slots: [(key: UInt64, index: Int)]
  private var count: Int = 0

  init(capacity: Int = 16) {
    slots = Array(repeating: (0, -1), count: 4 << (Int.bitWidth - (capacity / 2).leadingZeroBitCount))
  }

  subscript(key: Fingerprint) -> Int? {
    let index: Int = slots[slot(for: key.value)].index
    return index < 0 ? nil : index
  }

  mutating func set(_ index: Int, for key: Fingerprint) {
    if 2 * count >= slots.count {
      let old: [(key: UInt64, index: Int)] = slots
      slots = Array(repeating: (0, -1), count: 2 * old.count)
      for entry in old where entry.index >= 0 { slots[slot(for: entry.key)] = entry }
    }
    let slot: Int = slot(for: key.value)
    if slots[slot].index < 0 { count += 1 }
    slots[slot] = (key.value, index)
  }

  private func slot(for key: UInt64) -> Int {
    let mask: Int = slots.count - 1
    var slot: Int = Int(truncatingIfNeeded: key ^ key >> 32) & mask
    while slots[slot].index >= 0, slots[slot].key != key { slot = (slot + 1) & mask }
    return slot
  }
}
