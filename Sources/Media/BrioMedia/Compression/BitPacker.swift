/// Packs bits into bytes, the lowest first. Its memory must have eight bytes to spare.
struct BitPacker {
  let start: UnsafeMutablePointer<UInt8>
  private var byteCount: Int = 0
  private var pending: Int = 0
  private var pendingCount: Int = 0

  init(start: UnsafeMutablePointer<UInt8>) { self.start = start }

  @inline(__always)
  mutating func add(_ value: Int, count: Int) {
    pending |= value &<< pendingCount
    pendingCount &+= count
    UnsafeMutableRawPointer(start + byteCount).storeBytes(of: pending.littleEndian, as: Int.self)
    byteCount &+= pendingCount >> 3
    pending &>>= pendingCount & ~7
    pendingCount &= 7
  }

  @inline(__always)
  mutating func add(_ symbol: HuffmanCode.Symbol, in code: HuffmanCode) {
    let length = code.lengths[symbol.index]
    add(code.words[symbol.index] | symbol.extra &<< length, count: length &+ symbol.extraCount)
  }

  mutating func takeWholeBytes() -> UnsafeBufferPointer<UInt8> {
    defer { byteCount = 0 }
    return UnsafeBufferPointer(start: start, count: byteCount)
  }
}
