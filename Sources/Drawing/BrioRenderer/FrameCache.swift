import BrioPicture

/// Keeps what the current and the previous frame have used, so that memory follows the picture and not the video.
struct FrameCache<Value> {
  private struct Frame {
    var entries: [(value: Value, bytes: Double)] = []
    var positions = FingerprintIndex()
  }

  private var current = Frame()
  private var previous = Frame()
  private(set) var bytes: Double = 0

  mutating func value(for key: Fingerprint) -> Value? {
    if let position = current.positions[key] { return current.entries[position].value }
    guard let position = previous.positions[key] else { return nil }
    current.positions.set(current.entries.count, for: key)
    current.entries.append(previous.entries[position])
    return previous.entries[position].value
  }

  mutating func insert(_ value: Value, bytes size: Double, for key: Fingerprint) {
    bytes += size
    if let position = current.positions[key] {
      current.entries[position] = (value, size)
      return
    }
    current.positions.set(current.entries.count, for: key)
    current.entries.append((value, size))
  }

  mutating func endFrame() {
    guard !current.entries.isEmpty || !previous.entries.isEmpty else { return }
    swap(&current, &previous)
    current.entries.removeAll(keepingCapacity: true)
    current.positions.removeAll(capacity: previous.entries.count)
    bytes = previous.entries.reduce(0) { $0 + $1.bytes }
  }
}
