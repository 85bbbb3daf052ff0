/// Memory for plain values that kernels point to.
final class Arena {
  private var blocks: [UnsafeMutableRawBufferPointer] = []
  private var used: Int = 0
  private let firstBlock: Int

  /// - Parameter firstBlock: In bytes.
  init(firstBlock: Int) { self.firstBlock = firstBlock }

  deinit { for block in blocks { block.deallocate() } }

  func allocate<Value>(_ type: Value.Type, count: Int) -> UnsafeMutablePointer<Value> {
    let size = (MemoryLayout<Value>.stride * count + 63) & ~63
    if blocks.isEmpty || used + size > blocks[blocks.count - 1].count {
      blocks.append(.allocate(byteCount: max(size, blocks.last.map { 2 * $0.count } ?? firstBlock), alignment: 64))
      used = 0
    }
    defer { used += size }
    return (blocks[blocks.count - 1].baseAddress.unsafelyUnwrapped + used).bindMemory(to: type, capacity: count)
  }

  func store<Value>(_ value: Value) -> UnsafePointer<Value> {
    let address = allocate(Value.self, count: 1)
    address.initialize(to: value)
    return UnsafePointer(address)
  }

  func store<Value>(all values: [Value]) -> UnsafePointer<Value> {
    let address = allocate(Value.self, count: values.count)
    address.initialize(from: values, count: values.count)
    return UnsafePointer(address)
  }

  /// Keeps the largest block, so that later frames allocate nothing.
  func reset() {
    while blocks.count > 1 { blocks.removeFirst().deallocate() }
    used = 0
  }
}

/// Cache-line-aligned memory for plain values, which starts as zeros and grows on request.
struct ScratchBuffer<Element: BitwiseCopyable>: ~Copyable {
  private(set) var start: UnsafeMutablePointer<Element> = .allocate(capacity: 1)
  private var capacity: Int = 0

  deinit { start.deallocate() }

  /// Keeps the contents.
  mutating func reserve(_ count: Int) {
    guard count > capacity else { return }
    let larger = max(count, capacity + capacity / 2)
    let stride = MemoryLayout<Element>.stride
    let memory: UnsafeMutableRawPointer = .allocate(byteCount: larger * stride, alignment: 64)
    memory.copyMemory(from: start, byteCount: capacity * stride)
    (memory + capacity * stride).initializeMemory(as: UInt8.self, repeating: 0, count: (larger - capacity) * stride)
    start.deallocate()
    start = memory.bindMemory(to: Element.self, capacity: larger)
    capacity = larger
  }
}
